import fc from 'fast-check';
import { expect, test } from 'vitest';
import { poseApply } from '../geometry/pose';
import { shapePolygon } from '../geometry/shape';
import { vecDistance } from '../geometry/vec';
import type { Command, Edit } from '../scene/run/commands';
import { isRecord } from '../scene/schema/fields';
import { parseScene } from '../scene/schema/parse';
import type { Scene } from '../scene/model/types';
import { writeSceneFile } from './file/write';
import { roundMoment } from './link/rounding';
import { readSource } from './source';
import { anyScene } from './testing/any-scene';
import { linkTo, sceneLink } from './testing/links';

const RUNS = { seed: 7, numRuns: 60 };

const opened = (source: unknown) => readSource(source).recording.start;

function withKeysReversed(value) {
  if (Array.isArray(value)) return value.map(withKeysReversed);
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).map(([key, field]) => [key, withKeysReversed(field)]);
  return Object.fromEntries(entries.reverse());
}

test('a scene comes back exactly from itself, its file and its start link', () => {
  const exact = fc.property(anyScene, (scene) => {
    const file = writeSceneFile(scene);
    expect(parseScene(scene)).toEqual(scene);
    expect(opened(new TextEncoder().encode(file))).toEqual(scene);
    expect(opened(sceneLink(scene))).toEqual(scene);
    expect(writeSceneFile(opened(file))).toBe(file);
  });
  fc.assert(exact, RUNS);
});

test('files and links do not depend on the order of keys in memory', () => {
  const stable = fc.property(anyScene, (scene) => {
    expect(writeSceneFile(withKeysReversed(scene))).toBe(writeSceneFile(scene));
    expect(sceneLink(withKeysReversed(scene))).toBe(sceneLink(scene));
  });
  fc.assert(stable, { ...RUNS, numRuns: 30 });
});

test('a moment link moves no point by more than 0.013 px, and changes nothing but motion', () => {
  const close = fc.property(anyScene, (scene) => {
    const moment = opened(sceneLink(roundMoment(scene)));
    const restored = moment.bodies.map((body, at) => {
      const { position, angle, velocity, angularVelocity, shape } = scene.bodies[at]!;
      const shifts = shapePolygon(shape).outline.map((point) =>
        vecDistance(poseApply(body, point), poseApply({ position, angle }, point)),
      );
      expect(Math.max(...shifts)).toBeLessThan(0.013);
      expect(vecDistance(body.velocity, velocity)).toBeLessThan(0.071);
      expect(Math.abs(body.angularVelocity - angularVelocity)).toBeLessThan(0.00501);
      return { ...body, position, angle, velocity, angularVelocity };
    });
    expect({ ...moment, bodies: restored }).toEqual(scene);
  });
  fc.assert(close, RUNS);
});

function commandsFrom({ bodies, joints, emitters, filters, world }: Scene): Command[] {
  const edits: Edit[] = [
    ...filters.map((filter): Edit => ({ type: 'putFilter', filter })),
    ...emitters.map((emitter): Edit => ({ type: 'addEmitter', emitter })),
    ...joints.map((joint): Edit => ({ type: 'addJoint', joint })),
    { type: 'updateSettings', patch: { world, view: null } },
  ];
  return bodies.flatMap((body): Command[] => {
    const { id, position, velocity } = body;
    return [
      { type: 'edit', edits: [{ type: 'addBody', body }], start: edits },
      { type: 'grab', id, anchor: velocity, target: position },
      { type: 'drag', target: velocity },
      { type: 'release' },
      { type: 'cut', bodies: [{ id, from: position, to: velocity }], joints: [id] },
    ];
  });
}

test('a replay link is exact', () => {
  const exact = fc.property(
    anyScene,
    anyScene,
    fc.nat(9),
    fc.boolean(),
    (start, other, gap, playing) => {
      const run = commandsFrom(other).map((command, at) => ({ ...command, step: gap * (at >> 1) }));
      const recording = { start, run, end: run.at(-1)!.step + gap };
      const shared = { recording, playing, check: { revision: 1, hash: '0123abcd' } };
      expect(readSource(linkTo(shared))).toEqual(shared);
    },
  );
  fc.assert(exact, { ...RUNS, numRuns: 50 });
});
