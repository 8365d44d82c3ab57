import { partsTemplates } from '../../scene/arranging/parts';
import type { Scene } from '../../scene/model/types';
import { carriedPushes, carriedScatter } from './force-statements';
import HELPERS from './helper-text.json' with { type: 'json' };
import { isTuned, jointCalls, keepsApart } from './joint-statements';
import { carriedRules } from './rule-statements';
import { bodyHelpers, type Helper } from './statements';

export type Needs = ReadonlySet<Helper>;

/** What a step must call, or the module returns, once a scene calls the helper that is the key. */
const WORKED_BY: Partial<Record<Helper, readonly Helper[]>> = {
  spring: ['pull'],
  makeSensor: ['touching'],
  attachSensor: ['touching'],
  emitter: ['emit'],
  link: ['prepareLinks', 'solveLinks', 'linkPaths'],
  driveMotors: ['key'],
  addPush: ['applyPushes', 'countStep'],
  scatterCopy: ['countStep'],
  setGravityScale: ['scaleGravities'],
  keepApart: ['partJointed'],
  makeOneWay: ['partOneWays'],
  makePlatform: ['movePlatforms'],
  rule: ['noteSpeeds', 'trackContacts', 'applyRules'],
};

/** The helpers that the scene's module calls, and all that those use. */
export function needsOf(scene: Scene): Needs {
  const needs = new Set<Helper>([
    ...partsTemplates(scene).flatMap(bodyHelpers),
    ...jointCalls(scene).map(([helper]) => helper),
  ]);
  if (scene.emitters.length > 0) needs.add('emitter');
  if (scene.joints.some(isTuned)) needs.add('tuneConstraint');
  if (scene.joints.some(keepsApart)) needs.add('keepApart');
  if (scene.joints.some((joint) => 'motor' in joint && joint.motor?.keys)) needs.add('driveMotors');
  if (carriedPushes(scene).length > 0) needs.add('addPush');
  if (carriedPushes(scene).some(({ keys }) => keys)) needs.add('key');
  if (scene.emitters.some(carriedScatter)) needs.add('scatterCopy');
  if (needs.has('makeConveyor') && !needs.has('link')) needs.add('solveConveyors');
  if (carriedRules(scene).length > 0) {
    needs.add('rule');
    if (needs.has('makeSensor') || needs.has('attachSensor')) needs.add('trackSensors');
  }
  // A set's loop also visits what is added on the way.
  for (const name of needs) {
    for (const other of [...(WORKED_BY[name] ?? []), ...HELPERS[name].uses])
      needs.add(other as Helper);
  }
  return needs;
}
