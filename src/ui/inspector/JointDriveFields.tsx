import type { ReactNode } from 'react';
import { attempt } from '../../browser/notices';
import { ENGINES } from '../../engines/catalogue';
import { vecRotate } from '../../geometry/vec';
import type { Limits } from '../../scene/joints/kind';
import type { Pin, Slider } from '../../scene/model/types';
import { MATTER } from '../../scene/model/unit-systems';
import { EngineCaveat } from '../EngineCaveat';
import { Checkbox } from '../kit/Checkbox';
import { useEditor, useWork } from '../page-context';
import { useUnits } from '../use-units';
import { Amount, Note, Row } from './fields';
import styles from './Inspector.module.css';
import { KeysField } from './KeysField';
import { partOf, sharedValue, someOf, type Subject } from './subject';
import { type Driven, switchMotor } from './switch-motor';

type Having<Field extends keyof Driven> = Driven & Required<Pick<Driven, Field>>;

interface DriveProps {
  /** All of one type. */
  readonly of: Subject<Driven>;
}

const DRIVES = {
  pin: {
    speed: 'turning',
    matterSpeed: MATTER.spin,
    strength: ['maxTorque', 'Max torque', 'torque'],
    way: 'turns body A clockwise',
    limit: 'angle',
    newLimits: [-Math.PI / 4, Math.PI / 4],
    limitsNote: 'Limits count clockwise, from the angle at which they were switched on.',
  },
  slider: {
    speed: 'surfaceSpeed',
    matterSpeed: MATTER.speed,
    strength: ['maxForce', 'Max force', 'force'],
    way: 'moves body A along the axis',
    limit: 'coordinate',
    newLimits: [-100, 100],
    limitsNote: 'Limits count along the axis, from where the slider was made.',
  },
} as const;

function WheelCaveat({ of }: DriveProps): ReactNode {
  const caveat = useWork(({ scene, settings }) => {
    const turned = new Set(of.items.flatMap(({ type, a }) => (type === 'pin' ? a : [])));
    const wheel = scene.bodies.some(({ id, shape }) => shape.type === 'circle' && turned.has(id));
    return wheel ? ENGINES[settings.world.engine].caveats?.wheels : undefined;
  });
  return <EngineCaveat caveat={caveat} className={styles.caveat} />;
}

function MotorFields({ of }: DriveProps): ReactNode {
  const editor = useEditor();
  const inMatter = useUnits() === MATTER;
  const { speed, matterSpeed, strength, way } = DRIVES[of.items[0]!.type];
  const [field, label, kind] = strength;
  const driven = someOf(of, (joint): joint is Having<'motor'> => joint.motor !== undefined);
  const motors = driven && partOf(driven, 'motor');
  const sameKeys = motors && sharedValue(motors, ({ keys }) => keys?.join()) !== null;
  const keys = sameKeys ? motors.items[0]!.keys : undefined;
  return (
    <>
      <Checkbox
        label="Motor"
        checked={sharedValue(of, ({ motor }) => motor !== undefined)}
        onChange={(on) => attempt(switchMotor(editor, of, on))}
      />
      {motors && (
        <>
          <Row>
            <Amount
              of={motors}
              label="Speed"
              kind={speed}
              read={(motor) => motor.speed}
              write={(value) => ({ speed: value })}
            />
            <Amount
              of={motors}
              label={label}
              kind={kind}
              read={(motor) => ('maxTorque' in motor ? motor.maxTorque : motor.maxForce)}
              write={(value) => ({ [field]: value })}
            />
            <KeysField
              keys={keys}
              onChange={(next) => motors.update('keys', () => ({ keys: next }))}
            />
          </Row>
          <Note>
            A positive speed{inMatter && `, in ${matterSpeed.symbol},`} {way}.{' '}
            {sameKeys ? 'With keys, it coasts unless one is held.' : 'These motors’ keys differ.'}
          </Note>
          <WheelCaveat of={of} />
        </>
      )}
    </>
  );
}

function LimitFields({ of }: DriveProps): ReactNode {
  const { limit, newLimits, limitsNote } = DRIVES[of.items[0]!.type];
  const limited = someOf(of, (joint): joint is Having<'limits'> => joint.limits !== undefined);
  const toggle = (on: boolean): Promise<void> =>
    of.update('limits', ({ limits }) => ({ limits: on ? (limits ?? newLimits) : undefined }));
  // One that is typed past the other takes it along, so that they can be typed in either order.
  const withLimit = ([min, max]: Limits, which: number, value: number): Limits =>
    which === 0 ? [value, Math.max(value, max)] : [Math.min(min, value), value];
  return (
    <>
      <Checkbox
        label="Limits"
        checked={sharedValue(of, ({ limits }) => limits !== undefined)}
        onChange={(on) => attempt(toggle(on))}
      />
      {limited && (
        <>
          <Row>
            {['Lower limit', 'Upper limit'].map((label, which) => (
              <Amount
                key={label}
                of={limited}
                label={label}
                kind={limit}
                read={({ limits }) => limits[which]!}
                write={(value, { limits }) => ({ limits: withLimit(limits, which, value) })}
              />
            ))}
          </Row>
          <Note>{limitsNote}</Note>
        </>
      )}
    </>
  );
}

export function DriveFields({ of }: { readonly of: Subject<Pin> | Subject<Slider> }): ReactNode {
  return (
    <>
      <MotorFields of={of as Subject<Driven>} />
      <LimitFields of={of as Subject<Driven>} />
    </>
  );
}

export function AxisField({ of }: { readonly of: Subject<Slider> }): ReactNode {
  return (
    <>
      <Row>
        <Amount
          of={of}
          label="Axis"
          kind="angle"
          read={({ axis: [x, y] }) => Math.atan2(y, x)}
          write={(angle) => ({ axis: vecRotate([1, 0], angle) })}
        />
      </Row>
      <Note>The axis counts clockwise from the right, and turns with body B.</Note>
    </>
  );
}
