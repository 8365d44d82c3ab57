import Matter from 'matter-js';
import { expect, test } from 'vitest';
import { explain } from '../matter';

const ball = (label: string, options = {}) => Matter.Bodies.circle(0, 0, 9, { label, ...options });

test('it names the bodies and the mask that keeps them apart', () => {
  const ghost = ball('ghost', { collisionFilter: { mask: 2 } });
  expect(explain(ball('wall'), ghost)).toEqual({
    collides: false,
    reason: 'mask-b',
    text: "wall and ghost pass through each other, because ghost's mask leaves out wall's category (bit 0).",
  });
});

test("a part has its body's filter, and is a sensor on its own", () => {
  const foot = ball('foot', { isSensor: true, collisionFilter: { mask: 0 } });
  const hero = Matter.Body.create({ label: 'hero', parts: [ball('head'), foot] });
  expect(explain(foot, ball('coin'))).toMatchObject({ collides: true, reason: 'masks' });
  expect(explain(foot, ball('coin')).text).toContain('foot is a sensor');
  expect(explain(hero, ball('coin')).text).toMatch(/^hero and coin collide/);
  expect(explain(foot, hero)).toMatchObject({ collides: false, reason: 'same-body' });
});

test('two static bodies never touch, and ids tell equal labels apart', () => {
  const [a, b] = [ball('post', { isStatic: true }), ball('post', { isStatic: true })];
  expect(explain(a, b)).toEqual({
    collides: false,
    reason: 'both-static',
    text: `post ${a.id} and post ${b.id} never make contact, because both are static.`,
  });
});

test('a bad argument is named', () => {
  expect(() => explain(ball(''), {})).toThrow(/^bodyB must be a Matter body/);
  const unset = ball('', { collisionFilter: { mask: undefined } });
  expect(() => explain(unset, ball(''))).toThrow(/^bodyA.collisionFilter.mask must be/);
});
