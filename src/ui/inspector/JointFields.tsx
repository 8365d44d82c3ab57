import { type ReactNode, useMemo } from 'react';
import { attempt } from '../../browser/notices';
import { poseUnapply } from '../../geometry/pose';
import { shapeProperties } from '../../geometry/shape';
import type { Vec } from '../../geometry/types';
import { stableSprings } from '../../scene/model/springs';
import type { Joint } from '../../scene/model/types';
import { MATTER } from '../../scene/model/unit-systems';
import { anchorPoint } from '../../scene/view/placement';
import { type View, viewBody } from '../../scene/view/view';
import { Callout } from '../kit/Callout';
import { Checkbox } from '../kit/Checkbox';
import { numberToText } from '../kit/number-text';
import { Select } from '../kit/Select';
import { useEditor } from '../page-context';
import { useUnits } from '../use-units';
import { anchorShift } from './centre';
import { Note, Row, Scalar, Section, Vector } from './fields';
import { AxisField, DriveFields } from './JointDriveFields';
import { MatterJointFields } from './MatterFields';
import { PulleyFields } from './PulleyFields';
import { sharedValue, someOf, type Subject } from './subject';

/** Each type's own fields. Rest poses are not among them: they follow from where bodies are put. */
const JOINTS: {
  readonly [J in Joint as J['type']]: {
    readonly title: string;
    readonly fields: (of: Subject<J>) => ReactNode;
  };
} = {
  pin: { title: 'Pin', fields: (of) => <DriveFields of={of} /> },
  weld: { title: 'Weld', fields: () => null },
  slider: {
    title: 'Slider',
    fields: (of) => (
      <>
        <AxisField of={of} />
        <DriveFields of={of} />
      </>
    ),
  },
  rod: {
    title: 'Rod',
    fields: (of) => (
      <Row>
        <Scalar of={of} field="length" label="Length" kind="length" />
      </Row>
    ),
  },
  rope: {
    title: 'Rope',
    fields: (of) => (
      <>
        <Row>
          <Scalar of={of} field="length" label="Length" kind="length" />
        </Row>
        <PulleyFields of={of} />
      </>
    ),
  },
  spring: {
    title: 'Spring',
    fields: (of) => (
      <Row>
        <Scalar of={of} field="length" label="Rest length" kind="length" />
        <Scalar of={of} field="stiffness" label="Stiffness" kind="stiffness" />
        <Scalar of={of} field="damping" label="Damping" kind="damping" />
      </Row>
    ),
  },
};

/** No body has an empty id. */
const WORLD = '';

interface JointFieldsProps {
  readonly of: Subject<Joint>;
  readonly view: View;
}

/** The end of a rod, a rope or a spring goes to the body's centre. Any other stays where it is. */
function movedAnchor(view: View, joint: Joint, end: 'a' | 'b', id: string): Vec {
  const point = anchorPoint(view, joint[end], end === 'a' ? joint.anchorA : joint.anchorB);
  const body = viewBody(view, id);
  if (!body) return point;
  return 'length' in joint ? shapeProperties(body.shape).centroid : poseUnapply(body, point);
}

function Ends({ of, view: { bodies } }: JointFieldsProps): ReactNode {
  const editor = useEditor();
  const options = useMemo(() => bodies.map(({ id }) => ({ value: id, label: id })), [bodies]);
  const moveA = (a: string): Promise<void> =>
    of.update('joint end', (joint) => ({
      a,
      anchorA: movedAnchor(editor.live.getState().view, joint, 'a', a),
    }));
  const moveB = (b: string): Promise<void> =>
    of.update('joint end', (joint) => ({
      b: b === WORLD ? undefined : b,
      anchorB: movedAnchor(editor.live.getState().view, joint, 'b', b),
    }));
  const shiftOn = (id: string | undefined): Vec =>
    anchorShift(id === undefined ? undefined : viewBody(editor.live.getState().view, id));
  const anchor = (end: 'a' | 'b', name: 'A' | 'B'): ReactNode => (
    <Vector
      of={of}
      field={`anchor${name}`}
      label={`Anchor ${name}`}
      kind="coordinate"
      shift={(joint) => shiftOn(joint[end])}
    />
  );
  return (
    <Row>
      <Select
        label="Body A"
        options={options}
        value={sharedValue(of, ({ a }) => a)}
        onChange={(a) => attempt(moveA(a))}
      />
      {anchor('a', 'A')}
      <Select
        label="Body B"
        options={[{ value: WORLD, label: 'The world' }, ...options]}
        value={sharedValue(of, ({ b }) => b ?? WORLD)}
        onChange={(b) => attempt(moveB(b))}
      />
      {anchor('b', 'B')}
    </Row>
  );
}

function ClampWarning({ of, view }: JointFieldsProps): ReactNode {
  const asked = new Map(of.items.map((joint) => [joint.id, joint]));
  const { substeps } = view.settings.world;
  const clamped = stableSprings(view.joints, (id) => viewBody(view, id), substeps).filter(
    ({ id, stiffness, damping }) => {
      const joint = asked.get(id);
      return (
        joint?.type === 'spring' && (joint.stiffness !== stiffness || joint.damping !== damping)
      );
    },
  );
  const [first] = clamped;
  if (!first) return null;
  return (
    <Callout kind="warning">
      To stay stable, {first.id} is clamped to {numberToText(first.stiffness)} N/m and{' '}
      {numberToText(first.damping)} N·s/m.
      {clamped.length > 1 && ` In all, ${clamped.length} of these springs are clamped.`} More
      substeps or heavier bodies allow more.
    </Callout>
  );
}

function Collide({ of }: Pick<JointFieldsProps, 'of'>): ReactNode {
  if (of.items.every(({ b }) => b === undefined)) return null;
  return (
    <Checkbox
      label="Its bodies collide"
      checked={sharedValue(of, ({ collide }) => collide ?? true)}
      onChange={(on) => attempt(of.update('collide', () => ({ collide: on ? undefined : false })))}
    />
  );
}

export function JointFields({ of, view }: JointFieldsProps): ReactNode {
  const inMatter = useUnits() === MATTER;
  const type = sharedValue(of, (joint) => joint.type);
  // Joints of several types share a length at most, which is all that a rod has.
  const like = type ?? (of.items.every((joint) => 'length' in joint) ? 'rod' : null);
  const fields = like && (JOINTS[like].fields as (joints: Subject<Joint>) => ReactNode);
  const constraints = someOf(of, (joint) => joint.type === 'pin' || joint.type === 'rod');
  return (
    <>
      <Section title={of.items.length === 1 ? JOINTS[type!].title : 'Joints'}>
        {fields?.(of)}
        {inMatter && type === 'spring' && (
          <Note>
            A Matter.js constraint has no such stiffness. The Matter.js export writes this spring.
          </Note>
        )}
        <ClampWarning of={of} view={view} />
        <Collide of={of} />
        <Ends of={of} view={view} />
        <Note>An anchor is measured from the centre of its body, and turns with it.</Note>
      </Section>
      {constraints && <MatterJointFields of={constraints} />}
    </>
  );
}
