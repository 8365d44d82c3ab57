import { keyedDrive } from '../../scene/run/keys';
import type { World } from '../world/world';

/** Runs each motor that has keys, or lets it coast. */
export function driveMotors({ engine, machinery, keys: held }: World): void {
  for (const [id, keys] of machinery.keyed) engine.setDrive(id, keyedDrive(keys, held));
}
