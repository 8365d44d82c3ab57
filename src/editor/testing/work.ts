import type { BodyPatch } from '../../scene/run/commands';
import { planCut } from '../../scene/cutting/plan';
import { parseScene } from '../../scene/schema/parse';
import type { Body } from '../../scene/model/types';
import { viewBody } from '../../scene/view/view';
import { box, FLOOR } from '../../sim/testing/shapes';
import { edit } from '../commands/edit';
import { cut } from '../commands/play';
import { frameStore } from '../state';

/** A crate that falls for about half a second before it lands. */
export const CRATE_SCENE = parseScene({
  version: 1,
  bodies: [FLOOR, { id: 'crate', shape: box(100), position: [0, -200] }],
});

export const currentStep = (): number => frameStore.getState().view.step;

export const liveIds = (): string[] => frameStore.getState().view.bodies.map(({ id }) => id);

export const live = (id: string): Body => viewBody(frameStore.getState().view, id)!;

export const change = (id: string, patch: BodyPatch): Promise<void> =>
  edit('change', [{ type: 'updateBody', id, patch }]);

export const cutAt = (x: number): Promise<string[]> =>
  cut((view) => planCut(view, [x, -1000], [x, 10]));
