import { checkSources } from '../../src/cli/check';
import type { SourceFile } from '../../src/code/types';
import { timeEach, type Subject } from './subject';

const CATEGORIES = 12;

function actor(n: number): SourceFile {
  const text = `import { Bodies } from 'matter-js';
import { Bits } from '../bits';
export class Actor${n} {
  constructor(x, y) {
    const collisionFilter = { category: Bits.KIND_${n % CATEGORIES}, mask: Bits.WALL };
    this.body = Bodies.circle(x, y, ${n}, { label: 'actor ${n}', collisionFilter });
  }
${'  update(time) { if (time > this.wakesAt) this.speed = Math.min(this.speed + 1, 9); }\n'.repeat(20)}}`;
  return { path: `src/actors/actor${n}.js`, text };
}

function menu(n: number): SourceFile {
  const line = `export const label = (item) => item.category + ' ${n}';\n`;
  return { path: `src/menus/menu${n}.js`, text: line.repeat(30) };
}

/** Reading and linting a game in which every other file makes a body, from one table of bits. */
export function checkGame(count: number): Subject {
  const kinds = Array.from({ length: CATEGORIES }, (_, i) => `KIND_${i}: 1 << ${i + 1}`);
  const files = Array.from({ length: count }, (_, n) => (n % 2 ? actor(n >> 1) : menu(n)));
  files[0] = { path: 'src/bits.js', text: `export const Bits = { WALL: 1, ${kinds.join()} };` };
  return () =>
    timeEach(1, () => {
      if (checkSources(files).filters !== CATEGORIES) throw new Error('A filter was not read.');
    });
}
