import { type ReactNode, useMemo } from 'react';
import { poseUnapply } from '../../geometry/pose';
import { shapeProperties } from '../../geometry/shape';
import type { Vec } from '../../geometry/types';
import { anchorPoint } from '../../scene/view/placement';
import { stableSprings } from '../../scene/model/springs';
import { type View, viewBody } from '../../scene/view/view';
import { attempt } from '../../browser/notices';
import { frameStore } from '../../editor/state';
import { Callout } from '../kit/Callout';
import { numberToText } from '../kit/number-text';
import { Select } from '../kit/Select';
import { Note, Row, Scalar, Section, Vector } from './fields';
import { type AnyJoint, sharedValue, type Subject } from './subject';
import { UNITS } from './units';

const TITLES = { pin: 'Pin', rod: 'Rod', spring: 'Spring' };

/** No body has an empty id. */
const WORLD = '';

interface JointFieldsProps {
  readonly of: Subject<AnyJoint>;
  readonly view: View;
}

/** A pin, or an end on the world, stays where it is. Any other end goes to the body's centre. */
function movedAnchor(joint: AnyJoint, end: 'a' | 'b', id: string): Vec {
  const { view } = frameStore.getState();
  const point = anchorPoint(view, joint[end], end === 'a' ? joint.anchorA : joint.anchorB);
  const body = viewBody(view, id);
  if (!body) return point;
  return joint.type === 'pin' ? poseUnapply(body, point) : shapeProperties(body.shape).centroid;
}

function Ends({ of, view: { bodies } }: JointFieldsProps): ReactNode {
  const options = useMemo(() => bodies.map(({ id }) => ({ value: id, label: id })), [bodies]);
  const moveA = (a: string): Promise<void> =>
    of.update('joint end', (joint) => ({ a, anchorA: movedAnchor(joint, 'a', a) }));
  const moveB = (b: string): Promise<void> =>
    of.update('joint end', (joint) => ({
      b: b === WORLD ? undefined : b,
      anchorB: movedAnchor(joint, 'b', b),
    }));
  return (
    <Row>
      <Select
        label="Body A"
        options={options}
        value={sharedValue(of, ({ a }) => a)}
        onChange={(a) => attempt(moveA(a))}
      />
      <Vector of={of} field="anchorA" label="Anchor A" unit={UNITS.coordinate} />
      <Select
        label="Body B"
        options={[{ value: WORLD, label: 'The world' }, ...options]}
        value={sharedValue(of, ({ b }) => b ?? WORLD)}
        onChange={(b) => attempt(moveB(b))}
      />
      <Vector of={of} field="anchorB" label="Anchor B" unit={UNITS.coordinate} />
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
  const type = sharedValue(of, (joint) => joint.type);
  return (
    <Section title={of.items.length === 1 ? TITLES[type!] : 'Joints'}>
      {of.items.every((joint) => joint.type !== 'pin') && (
        <Row>
          <Scalar
            of={of}
            field="length"
            label={type === 'spring' ? 'Rest length' : 'Length'}
            unit={UNITS.length}
          />
          {type === 'spring' && (
            <>
              <Scalar of={of} field="stiffness" label="Stiffness" unit={UNITS.stiffness} />
              <Scalar of={of} field="damping" label="Damping" unit={UNITS.damping} />
            </>
          )}
        </Row>
      )}
      <ClampWarning of={of} view={view} />
      <Ends of={of} view={view} />
      <Note>An anchor is measured from the position of its body, and turns with it.</Note>
    </Section>
  );
}
