import { afterEach, expect, test } from 'vitest';
import { DEFAULT_FILTER, EMPTY_SCENE } from '../../scene/model/defaults';
import { stillView } from '../../scene/view/still-view';
import { box } from '../../sim/testing/shapes';
import { colliderInk } from '../painting/ink';
import { optionsStore } from '../state/options';
import { newTintedBody } from './new-body';

const GREY = DEFAULT_FILTER.color;
const RED = { ...DEFAULT_FILTER, name: 'red', color: '#ef5a5a' };

function drawn(count, filters = EMPTY_SCENE.filters) {
  let bodies = [];
  for (let at = 0; at < count; at++) {
    const view = stillView({ ...EMPTY_SCENE, filters, bodies });
    bodies = [...bodies, newTintedBody(view, `box ${at}`, box(20), [0, 0])];
  }
  return bodies;
}

const shown = (body, filters) => colliderInk(body, filters, { background: '#ffffff' }).color;

afterEach(() => optionsStore.setState({ fixed: false }));

test('in a scene with only the grey filter, moving bodies take colours in turn', () => {
  const colors = drawn(8).map((body) => shown(body, [DEFAULT_FILTER]));
  expect(new Set(colors).size).toBe(7);
  expect(colors).not.toContain(GREY);
  expect(colors[7]).toBe(colors[0]);
  optionsStore.setState({ fixed: true });
  expect(drawn(1)[0]).not.toHaveProperty('color');
});

test('once filters have colours, a body shows its filter’s, unless a person chose another', () => {
  const filters = [DEFAULT_FILTER, RED];
  const [tinted] = drawn(1);
  expect(shown(tinted, filters)).toBe(GREY);
  expect(shown({ ...tinted, filter: 'red' }, filters)).toBe(RED.color);
  expect(shown(tinted, [{ ...DEFAULT_FILTER, color: '#112233' }])).toBe('#112233');
  expect(shown({ ...tinted, color: '#445566' }, filters)).toBe('#445566');
  expect(drawn(1, filters)[0]).not.toHaveProperty('color');
});
