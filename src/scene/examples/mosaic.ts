import type { Vec } from '../../geometry/types';
import type { Scene } from '../model/types';
import { parseBody, parseScene } from '../schema/parse';

// Each block of tiles stands on a plank of its own and touches no other, so the blocks sleep apart.
// Each storey has a bit to itself, so what falls wakes nothing below.

const [BAYS, STOREYS] = [8, 7];
/** px. */
const BLOCK = { width: 360, height: 190 };
const PLANK_THICKNESS = 10;
/** px/s². Under much more, a column of tiles buckles at 1 substep. */
const GRAVITY = 500;
/** px by which a contact gives for each tile that it bears. Tiles start sunk by it, and so at rest. */
const GIVE = 1 / 32;
const BAY_WIDTH = BLOCK.width + 12;
const STOREY_HEIGHT = BLOCK.height + PLANK_THICKNESS + 2;
const [WIDTH, HEIGHT] = [BAYS * BAY_WIDTH, STOREYS * STOREY_HEIGHT];

const SKY = ['#3d3f9f', '#5b46ad', '#8450b2', '#b458a6', '#df6691', '#f5847a', '#fba769'];
const SEA = ['#2f8fb8', '#2677a8', '#205f96'];
/** As shares of the picture's height. */
const HORIZON = 0.7;
const SUN = { x: 1.25, y: 0.5, radius: 0.27 };

/** A sunset at sea. Both coordinates are shares of the picture's height, from its top left. */
function colorAt(x: number, y: number): string {
  const band = (colors: string[], share: number): string =>
    colors[Math.min(colors.length - 1, Math.floor(colors.length * Math.max(0, share)))]!;
  if (y > HORIZON) {
    const glitter = 0.3 - 0.55 * (y - HORIZON) + 0.07 * Math.sin(130 * y);
    if (Math.abs(x - SUN.x) < glitter) return '#ffc766';
    return band(SEA, (y - HORIZON) / (1 - HORIZON) + 0.08 * Math.sin(16 * x));
  }
  const peak = (at: number, height: number): number => height - 0.8 * Math.abs(x - at);
  if (HORIZON - y < Math.max(peak(0.2, 0.24), peak(0.52, 0.15), peak(2, 0.2))) return '#35306b';
  const fromSun = Math.hypot(x - SUN.x, y - SUN.y) / SUN.radius;
  if (fromSun < 1) return fromSun < 0.8 ? '#ffe28a' : '#ffc766';
  return band(SKY, y / HORIZON + 0.04 * Math.sin(5 * x));
}

/** Blocks of so many tiles across and up. The example has 18 by 10, and fewer make the same picture. */
export function mosaic(across = 18, up = 10): Scene {
  const [pitch, height] = [BLOCK.width / across, BLOCK.height / up];
  const storeys = Array.from({ length: STOREYS }, (_, storey) => `storey ${storey + 1}`);
  // The lowest come first, so that what falls passes in front.
  const blocks = storeys.flatMap((filter, storey) =>
    Array.from({ length: BAYS }, (_, bay) => ({
      filter,
      plank: `plank ${storey * BAYS + bay + 1}`,
      middle: (bay + 0.5) * BAY_WIDTH,
      top: -storey * STOREY_HEIGHT - PLANK_THICKNESS,
    })),
  );
  const frame = parseScene({
    version: 1,
    title: 'Ten thousand tiles',
    notes:
      'Swipe down through a plank, and its tiles pour out. Tiles at rest are asleep and cost nothing, so only the blocks that you disturb are simulated. Each storey has a bit of its own, and falls past the others.',
    world: { engine: 'box2d', sleep: true, substeps: 1, gravity: [0, GRAVITY] },
    view: { minX: 0, minY: -HEIGHT, maxX: WIDTH, maxY: 120 },
    knife: { swipe: true },
    categories: ['default', ...storeys].map((name, bit) => ({ name, bit })),
    filters: storeys.map((name) => ({ name, category: name, mask: ['default', name] })),
    bodies: blocks.map(({ filter, plank, middle, top }) => ({
      id: plank,
      shape: { type: 'box', width: BLOCK.width, height: PLANK_THICKNESS },
      position: [middle, top + PLANK_THICKNESS / 2],
      density: 0.02,
      airDrag: 1,
      color: '#a9794f',
      filter,
    })),
    joints: blocks.flatMap(({ plank, middle, top }) =>
      [-1, 1].map((side) => {
        const x = (side * BAY_WIDTH) / 2;
        const id = `${plank} ${side < 0 ? 'left' : 'right'}`;
        const anchorB = [middle + x, top + PLANK_THICKNESS / 2];
        return { id, type: 'pin', a: plank, anchorA: [x, 0], anchorB };
      }),
    ),
  });
  // Checking one tile, and not each, is most of why the example opens quickly.
  const tile = parseBody({ id: 'tile', shape: { type: 'box', width: pitch - 1, height } });
  const tiles = blocks.flatMap(({ filter, middle, top }, block) =>
    Array.from({ length: across * up }, (_, at) => {
      const [column, row] = [at % across, Math.floor(at / across)];
      const sunk = (GIVE * (row + 1) * (2 * up - row)) / 2;
      const x = middle + (column - (across - 1) / 2) * pitch;
      const position: Vec = [x, top - (row + 0.5) * height + sunk];
      const id = `tile ${block * across * up + at + 1}`;
      const color = colorAt(position[0] / HEIGHT, 1 + position[1] / HEIGHT);
      return { ...tile, id, label: id, position, filter, color };
    }),
  );
  return { ...frame, bodies: [...frame.bodies, ...tiles] };
}
