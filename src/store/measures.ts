import type { Overlays, Plot } from '../scene/model/measures';
import { edit } from './edit';

export function changePlots(
  label: string,
  change: (plots: readonly Plot[]) => readonly Plot[],
): Promise<void> {
  return edit(label, ({ plots }) => [{ type: 'updateSettings', patch: { plots: change(plots) } }]);
}

export function changeOverlays(
  label: string,
  change: (overlays: Overlays) => Overlays,
): Promise<void> {
  return edit(label, ({ overlays }) => [
    { type: 'updateSettings', patch: { overlays: change(overlays) } },
  ]);
}

export function removeRuler(): Promise<void> {
  return changeOverlays('remove ruler', ({ ruler: _ruler, ...rest }) => rest);
}
