import type { Drive } from '../../engines/engine';
import type { World } from '../world/world';

/** Runs each motor that has keys forward or in reverse. With neither key held, or both, it coasts. */
export function driveMotors({ engine, machinery, keys: held }: World): void {
  const count = (code: string | undefined): number =>
    code !== undefined && held.includes(code) ? 1 : 0;
  for (const [id, [forward, reverse]] of machinery.keyed) {
    engine.setDrive(id, (count(forward) - count(reverse)) as Drive);
  }
}
