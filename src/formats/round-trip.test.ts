import fc from 'fast-check';
import { expect, test } from 'vitest';
import { poseApply } from '../geometry/pose';
import { shapePolygon } from '../geometry/shape';
import { vecDistance } from '../geometry/vec';
import type { Command, Edit } from '../scene/run/commands';
import { parseScene } from '../scene/schema/parse';
import { sceneSchema } from '../scene/schema/scene';
import type { Scene } from '../scene/model/types';
import { isRecord } from '../scene/schema/unchecked';
import { writeSceneFile } from './file/write';
import { roundMoment } from './link/rounding';
import { saveRecording } from './save/resume';
import { readSource } from './source';
import { anyScene } from './testing/any-scene';
import { anyKey } from './testing/any-value';
import { linkTo, sceneLink } from './testing/links';
import { unusedFeatures } from './testing/schema-coverage';

const RUNS = { seed: 7, numRuns: 60 };

const opened = (source: unknown) => readSource(source).recording.start;

function withKeysReversed(value) {
  if (Array.isArray(value)) return value.map(withKeysReversed);
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).map(([key, field]) => [key, withKeysReversed(field)]);
  return Object.fromEntries(entries.reverse());
}

test('the scenes that are tried use every field and fixed word of the format', () => {
  const scenes = fc.sample(anyScene, RUNS).map((scene) => ({ ...scene, $schema: '' }));
  expect(unusedFeatures(sceneSchema, scenes)).toEqual([]);
});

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

function commandsFrom(
  { bodies, joints, emitters, forces, filters, world, rules, plots, trials }: Scene,
  code: string,
): Command[] {
  const edits: Edit[] = [
    ...filters.map((filter): Edit => ({ type: 'putFilter', filter })),
    ...emitters.map((emitter): Edit => ({ type: 'addEmitter', emitter })),
    ...joints.map((joint): Edit => ({ type: 'addJoint', joint })),
    ...joints.map(({ id, type: _kind, ...patch }): Edit => ({ type: 'updateJoint', id, patch })),
    ...emitters.map(({ id, scatter = null }): Edit => ({
      type: 'updateEmitter',
      id,
      patch: { scatter },
    })),
    ...forces.flatMap((force): Edit[] => {
      const { id, type: _kind, ...patch } = force;
      return [
        { type: 'addForce', force, before: id },
        { type: 'updateForce', id, patch },
        { type: 'removeForce', id },
      ];
    }),
    { type: 'updateSettings', patch: { world, rules, plots, trials: trials ?? null, view: null } },
  ];
  return bodies.flatMap((body): Command[] => {
    const { id, position, velocity } = body;
    return [
      { type: 'edit', edits: [{ type: 'addBody', body }], start: edits },
      { type: 'grab', id, anchor: velocity, target: position },
      { type: 'drag', target: velocity },
      { type: 'release' },
      { type: 'key', code, down: body.static },
      { type: 'cut', bodies: [{ id, from: position, to: velocity }], joints: [id] },
    ];
  });
}

test('a replay link and a save are exact', () => {
  const exact = fc.property(
    anyScene,
    anyScene,
    fc.nat(9),
    fc.boolean(),
    anyKey,
    (start, other, gap, playing, code) => {
      const run = commandsFrom(other, code).map((command, at) => ({
        ...command,
        step: gap * (at >> 1),
      }));
      const recording = { start, run, end: run.at(-1)!.step + gap };
      const shared = { recording, playing, check: { revision: 1, hash: '0123abcd' } };
      expect(readSource(linkTo(shared))).toEqual(shared);
      const saved = { start: JSON.stringify(start), run: JSON.stringify(run), title: start.title };
      expect(saveRecording({ ...saved, step: 0, end: recording.end })).toEqual(recording);
    },
  );
  fc.assert(exact, { ...RUNS, numRuns: 50 });
});

test('a file leaves out the defaults that a scene spelt out, and a link keeps them', () => {
  const shape = { type: 'circle', radius: 5 };
  const rule = { id: 'r', on: 'start', a: 'default', do: 'shatter' };
  const weld = { id: 'j', type: 'weld', a: 'a' };
  const push = { id: 'f', type: 'push', body: 'a', period: 2 };
  const motion = { travel: [0, 0], period: 4, spin: 0, phase: 0 };
  const body = { shape, fixedRotation: false, surfaceSpeed: 0, oneWay: false, motion };
  const scene = parseScene({
    version: 1,
    world: { fine: false, sleep: false, newBodyAirDrag: 0 },
    overlays: { forces: false },
    rules: [{ ...rule, minSpeed: 0, pieces: 6 }],
    bodies: [{ id: 'a', ...body }],
    joints: [{ ...weld, collide: true, restAngle: 0, restOffset: [0, 0] }],
    emitters: [{ id: 'e', body, scatter: { seed: 1, elapsed: 0 } }],
    forces: [{ ...push, local: false, phase: 0 }],
  });
  expect(JSON.parse(writeSceneFile(scene))).toEqual({
    version: 1,
    rules: [rule],
    bodies: [{ id: 'a', shape, motion: {} }],
    joints: [weld],
    emitters: [{ id: 'e', every: 60, limit: 50, scatter: {}, body: { shape, motion: {} } }],
    forces: [push],
  });
  expect(opened(sceneLink(scene))).toEqual(scene);
});
