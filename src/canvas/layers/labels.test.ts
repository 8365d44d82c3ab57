import { expect, test } from 'vitest';
import { shapesOverlap } from '../../geometry/overlap';
import { EXAMPLES } from '../../scene/examples/catalogue';
import { stillView } from '../../scene/view/still-view';
import { drawLabels } from './labels';

const LETTER_WIDTH = 7;
const COLOURS = ['background', 'text', 'muted', 'grid', 'accent', 'danger'];

/** The rectangle of each text that is written, with `pixel` scene px to a CSS px. */
function written(scene, pixel) {
  const texts = [];
  let pose;
  const context = {
    save() {},
    restore() {},
    scale() {},
    fillRect() {},
    translate: (x, y) => (pose = { position: [x, y], angle: 0 }),
    rotate: (angle) => (pose.angle = angle),
    measureText: (text) => ({ width: LETTER_WIDTH * text.length }),
    fillText(text) {
      const [width, height] = [LETTER_WIDTH * text.length * pixel, 12 * pixel];
      texts.push({ text, ...pose, shape: { type: 'box', width, height } });
    },
  };
  const palette = Object.fromEntries(COLOURS.map((name) => [name, '#808080']));
  const visible = { minX: -1e4, minY: -1e4, maxX: 1e4, maxY: 1e4 };
  drawLabels({ context, palette, pixel, visible, view: stillView(scene) });
  return texts;
}

test.each(EXAMPLES)('no label of $name overprints another, at any zoom', ({ scene }) => {
  for (const pixel of [0.5, 1, 1.5, 2, 3, 5]) {
    const texts = written(scene, pixel);
    const clashes = texts.flatMap((a, index) =>
      texts
        .slice(0, index)
        .filter((b) => shapesOverlap(a.shape, a, b.shape, b))
        .map((b) => `${a.text} and ${b.text}`),
    );
    expect(clashes).toEqual([]);
  }
});

test('neighbours that stand closer than their names are long take two rows', () => {
  const { scene } = EXAMPLES.find(({ name }) => name === 'newtons-cradle');
  const texts = written(scene, 1.4);
  expect(texts.map(({ text }) => text)).toEqual(['first', 'second', 'third', 'fourth', 'last']);
  const [, second, third, fourth] = texts.map(({ position }) => position[1]);
  expect(fourth).toBe(second);
  expect(third).toBeGreaterThan(second);
});
