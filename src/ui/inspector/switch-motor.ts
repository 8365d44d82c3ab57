import type { Editor } from '../../editor/editor';
import { newSlidingMotor, newTurningMotor } from '../../scene/joints/new-motor';
import type { Pin, Slider } from '../../scene/model/types';
import type { Subject } from './subject';

/** A joint that can have a motor. */
export type Driven = Pin | Slider;

const NEW_MOTORS = { pin: newTurningMotor, slider: newSlidingMotor };

/** Motors that were switched off, which the scene has no place for. */
const shelved = new Map<string, Driven['motor']>();

/** A motor that is switched on again has the speed, strength and keys that it had. */
export function switchMotor(editor: Editor, of: Subject<Driven>, on: boolean): Promise<void> {
  return of.update('motor', (joint) => {
    const key = JSON.stringify([editor.work.getState().workId, joint.type, joint.id, joint.a]);
    if (joint.motor) shelved.set(key, joint.motor);
    if (!on) return { motor: undefined };
    const motor = shelved.get(key) ?? NEW_MOTORS[joint.type](editor.live.getState().view, joint);
    return { motor } as Partial<Driven>;
  });
}
