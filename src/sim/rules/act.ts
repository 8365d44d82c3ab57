import type { Rule } from '../../scene/model/rules';
import type { Edit } from '../../scene/run/commands';
import { editWorld } from '../world/edit';
import type { LiveBody } from '../world/live-body';
import { liveBody, type World } from '../world/world';
import { hearMissing, hearOngoing } from './hear';
import { shatter } from './shatter';

/** `ids` has a body's id for each time that the rule was set off. */
type Action = (world: World, rule: Rule, ids: readonly string[]) => void;

/** Each once, if it is still there. */
function targets(world: World, ids: readonly string[]): LiveBody[] {
  return [...new Set(ids)].flatMap((id) => liveBody(world, id) ?? []);
}

/** In the order that they act, so pieces take a new filter, and what is removed leaves none. */
const ACTIONS: Record<Rule['do'], Action> = {
  count({ rules: { counted } }, { id }, ids) {
    counted.set(id, (counted.get(id) ?? 0) + ids.length);
  },
  setFilter(world, { to: filter }, ids) {
    const edits = targets(world, ids)
      .filter(({ body }) => body.filter !== filter)
      .map(({ body: { id } }): Edit => ({ type: 'updateBody', id, patch: { filter } }));
    editWorld(world, edits, 'any');
  },
  remove(world, _rule, ids) {
    const edits = targets(world, ids).map(({ body: { id } }): Edit => ({ type: 'removeBody', id }));
    editWorld(world, edits, 'any');
  },
  shatter: (world, rule, ids) => shatter(world, rule, targets(world, ids)),
};

/**
 * Acts on all that has set a rule off since the last time. The ends that this causes wait for the
 * next step, so rules that feed each other cannot keep a step from finishing.
 */
export function applyRules(world: World): void {
  const { rules: state } = world;
  hearMissing(world);
  hearOngoing(world);
  if (state.due.length === 0) return;
  const due = new Map(world.draft.settings.rules.map(({ id }) => [id, [] as string[]]));
  for (const { rule, body } of state.due.splice(0)) due.get(rule)?.push(body);

  for (const [action, act] of Object.entries(ACTIONS)) {
    for (const rule of world.draft.settings.rules) {
      const ids = due.get(rule.id)!;
      if (rule.do !== action || ids.length === 0) continue;
      state.acting = rule.id;
      act(world, rule, ids);
    }
  }
  state.acting = undefined;
}
