import { type ReactNode, useMemo } from 'react';
import { attempt } from '../../browser/notices';
import { poseUnapply } from '../../geometry/pose';
import { shapeProperties } from '../../geometry/shape';
import type { Vec } from '../../geometry/types';
import type { JointBase } from '../../scene/joints/kind';
import { jointKind } from '../../scene/joints/kinds';
import { stableSprings } from '../../scene/model/springs';
import type { Joint } from '../../scene/model/types';
import { MATTER } from '../../scene/model/unit-systems';
import { anchorPoint } from '../../scene/view/placement';
import { type View, viewBody } from '../../scene/view/view';
import { Callout } from '../kit/Callout';
import { numberToText } from '../kit/number-text';
import { Select } from '../kit/Select';
import { useEditor } from '../page-context';
import { useUnits } from '../use-units';
import { anchorShift } from './centre';
import { Note, Row, Scalar, Section, Vector } from './fields';
import { type AnyJoint, sharedValue, type Subject } from './subject';
import type { FieldKind } from './units';

type OwnField = Exclude<keyof AnyJoint, keyof JointBase | 'type'>;
type Input = readonly [label: string, kind: FieldKind];

const LENGTH: Input = ['Length', 'length'];

const JOINTS: {
  readonly [J in Joint as J['type']]: {
    readonly title: string;
    readonly inputs: Readonly<Record<keyof J & OwnField, Input>>;
  };
} = {
  pin: { title: 'Pin', inputs: {} },
  rod: { title: 'Rod', inputs: { length: LENGTH } },
  spring: {
    title: 'Spring',
    inputs: {
      length: ['Rest length', 'length'],
      stiffness: ['Stiffness', 'stiffness'],
      damping: ['Damping', 'damping'],
    },
  },
};

/** No body has an empty id. */
const WORLD = '';

interface JointFieldsProps {
  readonly of: Subject<AnyJoint>;
  readonly view: View;
}

/** A pin, or an end on the world, stays where it is. Any other end goes to the body's centre. */
function movedAnchor(view: View, joint: AnyJoint, end: 'a' | 'b', id: string): Vec {
  const point = anchorPoint(view, joint[end], end === 'a' ? joint.anchorA : joint.anchorB);
  const body = viewBody(view, id);
  if (!body) return point;
  return jointKind(joint).coincident
    ? poseUnapply(body, point)
    : shapeProperties(body.shape).centroid;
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
      return joint && (joint.stiffness !== stiffness || joint.damping !== damping);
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

export function JointFields({ of, view }: JointFieldsProps): ReactNode {
  const inMatter = useUnits() === MATTER;
  const type = sharedValue(of, (joint) => joint.type);
  const mixed = of.items.every((joint) => 'length' in joint) ? { length: LENGTH } : {};
  const inputs = Object.entries<Input>(type ? JOINTS[type].inputs : mixed);
  return (
    <Section title={of.items.length === 1 ? JOINTS[type!].title : 'Joints'}>
      {inputs.length > 0 && (
        <Row>
          {inputs.map(([field, [label, kind]]) => (
            <Scalar key={field} of={of} field={field as OwnField} label={label} kind={kind} />
          ))}
        </Row>
      )}
      {inMatter && type === 'spring' && (
        <Note>
          A Matter.js constraint has no such stiffness. The Matter.js export writes this spring.
        </Note>
      )}
      <ClampWarning of={of} view={view} />
      <Ends of={of} view={view} />
      <Note>An anchor is measured from the centre of its body, and turns with it.</Note>
    </Section>
  );
}
