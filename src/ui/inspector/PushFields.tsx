import type { ReactNode } from 'react';
import { attempt } from '../../browser/notices';
import type { Vec } from '../../geometry/types';
import { vecAdd, vecDistance, vecSub } from '../../geometry/vec';
import type { Push } from '../../scene/model/forces';
import { bodyCentroid } from '../../scene/model/materials';
import type { Body } from '../../scene/model/types';
import { STEPS_PER_SECOND } from '../../scene/model/units';
import type { View } from '../../scene/view/view';
import { Checkbox } from '../kit/Checkbox';
import { useEditor } from '../page-context';
import { Amount, Fold, Note, Row, Scalar, Vector } from './fields';
import styles from './Inspector.module.css';
import { KeysField } from './KeysField';
import type { Subject } from './subject';
import { switchThruster } from './switch-thruster';

interface PushProps {
  /** One push. */
  readonly of: Subject<Push>;
  readonly body: Body;
  readonly view: View;
}

/** s */
const NEW_PERIOD = 2;
const NEW_DURATION = 1;

/** Its anchor as the screen has it: from the centre of mass. */
function offsetOf(of: Subject<Push>, body: Body): Subject<{ offset: Vec }> {
  const centroid = bodyCentroid(body);
  const read = ({ anchor = centroid }: Push): { offset: Vec } => ({
    offset: vecSub(anchor, centroid),
  });
  return {
    items: of.items.map(read),
    update: (label, change) =>
      of.update(label, (push) => {
        const anchor = vecAdd(change(read(push)).offset!, centroid);
        return { anchor: vecDistance(anchor, centroid) < 1e-9 ? undefined : anchor };
      }),
  };
}

/** Why it does less than its numbers say, if it does. */
function idleReason(
  { torque, anchor, from, until = Infinity }: Push,
  body: Body,
  now: number,
): string | undefined {
  if (body.static) return 'This body is static, so the push has no effect.';
  if (until <= from) return 'It stops before it starts, so it never acts.';
  if (now >= until) return 'It has stopped. Restart to see it act.';
  if (now < from) return 'It has not started yet.';
  if (body.fixedRotation && (torque !== 0 || anchor))
    return 'This body never turns, so the torque and the anchor have no effect.';
  return undefined;
}

function TimingFields({ of, now }: Pick<PushProps, 'of'> & { readonly now: number }): ReactNode {
  const { until, period } = of.items[0]!;
  const stop = (on: boolean): Promise<void> =>
    of.update('stop', ({ from }) => ({
      until: on ? Math.ceil(Math.max(from, now)) + NEW_DURATION : undefined,
    }));
  const repeat = (on: boolean): Promise<void> =>
    of.update('period', () => ({ period: on ? NEW_PERIOD : undefined, phase: undefined }));
  return (
    <>
      <div className={styles.flags}>
        <Checkbox
          label="Stops"
          checked={until !== undefined}
          onChange={(on) => attempt(stop(on))}
        />
        <Checkbox
          label="Periodic"
          tooltip="To and fro, as a sine"
          checked={period !== undefined}
          onChange={(on) => attempt(repeat(on))}
        />
      </div>
      <Row>
        <Scalar of={of} field="from" label="From" kind="time" />
        {until !== undefined && <Scalar of={of} field="until" label="Until" kind="time" />}
        {period !== undefined && (
          <>
            <Scalar of={of} field="period" label="Period" kind="roundTrip" />
            <Amount
              of={of}
              label="Phase"
              kind="phase"
              read={({ phase = 0 }) => phase}
              write={(phase) => ({ phase: phase % 1 || undefined })}
            />
          </>
        )}
      </Row>
      <Note>Times and the phase count from the start of the timeline.</Note>
    </>
  );
}

export function PushFields({ of, body, view }: PushProps): ReactNode {
  const editor = useEditor();
  const push = of.items[0]!;
  const now = view.step / STEPS_PER_SECOND;
  const idle = idleReason(push, body, now);
  const inUse = Object.entries({
    Keys: push.keys,
    Timed: push.from > 0 || push.until !== undefined,
    Periodic: push.period,
    'Off centre': push.anchor,
  }).flatMap(([name, used]) => (used ? name : []));
  return (
    <>
      <Row>
        <Vector of={of} field="force" label="Force" kind="signedForce" />
        <Scalar of={of} field="torque" label="Torque" kind="signedTorque" />
      </Row>
      <Checkbox
        label="Thruster: turns with the body"
        checked={push.local}
        onChange={(on) => attempt(switchThruster(editor, push.id, on))}
      />
      {idle && <Note>{idle}</Note>}
      <Fold title="When and where" hint="Keys, times, period…" inUse={inUse}>
        <Row>
          <KeysField keys={push.keys} onChange={(keys) => of.update('keys', () => ({ keys }))} />
        </Row>
        {push.keys && <Note>It acts only while a key is held.</Note>}
        <TimingFields of={of} now={now} />
        <Row>
          <Vector of={offsetOf(of, body)} field="offset" label="Anchor" kind="coordinate" />
        </Row>
        <Note>The anchor counts from the centre of mass, and turns with the body.</Note>
      </Fold>
    </>
  );
}
