import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { frozenJson } from '../../formats/testing/frozen';
import { formatted } from '../../formats/testing/formatted';
import { parseScene } from './parse';
import { sceneSchema } from './scene';

const PUBLISHED = `${import.meta.dirname}/../../../public/scene.schema.json`;

const schema = {
  title: 'Bitslice scene',
  ...z.toJSONSchema(sceneSchema, {
    target: 'draft-7',
    io: 'input',
    // zod leaves a default out where the input is tidied first, but editors like to show it.
    override: ({ zodSchema, jsonSchema }) => {
      if (zodSchema instanceof z.ZodMiniDefault) jsonSchema.default = zodSchema.def.defaultValue;
    },
  }),
};

// After a change to the schema, `npx vitest run json-schema --update` writes the file again.
test('the published JSON Schema is the one that the real schema generates', async () => {
  await expect(await formatted(PUBLISHED, JSON.stringify(schema))).toMatchFileSnapshot(PUBLISHED);
});

test('a validator takes scenes by it, and refuses mistakes', () => {
  const validate = new Ajv({ allowUnionTypes: true }).compile(schema);
  const typed = frozenJson('typed.json');
  const examples = Object.values(
    import.meta.glob('../examples/*.json', { eager: true, import: 'default' }),
  );
  const frozen = ['saved.json', 'labs-typed.json', 'labs-saved.json'].map(frozenJson);
  for (const scene of [typed, ...frozen, parseScene(typed), ...examples]) {
    validate(scene);
    expect(validate.errors).toBeNull();
  }
  const [floor] = typed.bodies;
  for (const mistake of [
    { restitusion: 1 },
    { shape: { type: 'circle', radius: -1 } },
    { position: [1] },
  ]) {
    expect(validate({ ...typed, bodies: [{ ...floor, ...mistake }] })).toBe(false);
  }
  for (const mistake of [
    { forces: [{ id: 'pull', type: 'attraction', body: floor.id }] },
    { forces: [{ id: 'push', type: 'push', body: floor.id, period: 0 }] },
    { trials: { measure: 'median' } },
  ]) {
    expect(validate({ ...typed, ...mistake })).toBe(false);
  }
  expect(validate({ version: 1 })).toBe(false);
  expect(validate({ bodies: [] })).toBe(false);
});
