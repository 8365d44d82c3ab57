import type { ReactNode } from 'react';
import { attempt } from '../../browser/notices';
import type { BodyTemplate, PlatformMotion } from '../../scene/model/types';
import { MATTER } from '../../scene/model/unit-systems';
import { Checkbox } from '../kit/Checkbox';
import { useUnits } from '../use-units';
import { Amount, Note, Row, Scalar, Vector } from './fields';
import styles from './Inspector.module.css';
import { sharedValue, type Subject } from './subject';

interface BehaviourProps {
  readonly of: Subject<BodyTemplate>;
}

/** It travels, so that ticking the box shows what a path is. */
const NEW_MOTION: PlatformMotion = { travel: [200, 0], period: 4, spin: 0 };

function isDriven(body: BodyTemplate): boolean {
  return body.static && body.motion !== undefined;
}

const IN_USE: Readonly<Record<string, (body: BodyTemplate) => unknown>> = {
  'Fixed rotation': (body) => body.fixedRotation,
  'One-way': (body) => body.oneWay,
  Conveyor: (body) => body.surfaceSpeed,
  Moving: isDriven,
};

/** The names of those that any of the bodies has. */
export function behavioursInUse(bodies: readonly BodyTemplate[]): string[] {
  return Object.keys(IN_USE).filter((name) => bodies.some(IN_USE[name]!));
}

export function SurfaceSpeedField({ of }: BehaviourProps): ReactNode {
  const units = useUnits();
  return (
    <Row>
      <Amount
        of={of}
        label="Surface speed"
        kind="surfaceSpeed"
        read={({ surfaceSpeed = 0 }) => surfaceSpeed}
        write={(speed) => ({ surfaceSpeed: speed || undefined })}
      />
      <p className={styles.besideField}>
        {units === MATTER ? 'A conveyor, in px per step.' : 'A conveyor. Negative runs left.'}
      </p>
    </Row>
  );
}

/** A body that has lost its motion by the time of the edit is left without. */
function motionOf(of: Subject<BodyTemplate>): Subject<PlatformMotion> {
  return {
    items: of.items.map(({ motion }) => motion!),
    update: (label, change) =>
      of.update(label, ({ motion }) => ({ motion: motion && { ...motion, ...change(motion) } })),
  };
}

export function PlatformFields({ of }: BehaviourProps): ReactNode {
  const units = useUnits();
  const driven = sharedValue(of, isDriven);
  const drive = (on: boolean): Promise<void> =>
    of.update('moving platform', ({ motion = NEW_MOTION }) =>
      on ? { static: true, motion } : { motion: undefined },
    );
  return (
    <>
      <Checkbox
        label="Moving platform"
        tooltip="A static body that travels or turns, and carries its riders"
        checked={driven}
        onChange={(on) => attempt(drive(on))}
      />
      {driven && (
        <>
          <Row>
            <Vector of={motionOf(of)} field="travel" label="Travel" kind="coordinate" />
            <Scalar of={motionOf(of)} field="period" label="Period" kind="roundTrip" />
            <Scalar of={motionOf(of)} field="spin" label="Turning" kind="turning" />
          </Row>
          <Note>
            It goes there and back in one period.
            {units === MATTER && ' Turning is in rad per step.'}
          </Note>
        </>
      )}
    </>
  );
}
