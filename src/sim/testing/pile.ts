import { box, circle } from './shapes';

export interface PileBody {
  readonly x: number;
  readonly y: number;
  /** A ball's radius, or half a square's side. */
  readonly half: number;
  readonly ball: boolean;
}

export interface Wall {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

const PITCH = 26;
const THICKNESS = 200;

/** The benchmark pile: balls and squares in a grid, by default twice as wide as high, dropped into a bin. */
export function pileLayout(
  count: number,
  columns = Math.ceil(Math.sqrt(2 * count)),
): { bodies: PileBody[]; walls: Wall[] } {
  const bodies = Array.from({ length: count }, (_, i) => {
    const [column, row] = [i % columns, Math.floor(i / columns)];
    const x = PITCH * (column + 1) + ((7 * i) % 5) - 2;
    return { x, y: -20 - PITCH * row, half: 7 + ((3 * i) % 4), ball: (column + row) % 2 === 0 };
  });
  const width = PITCH * (columns + 1);
  const height = PITCH * Math.ceil(count / columns) + THICKNESS;
  const wall = (x: number): Wall => ({ x, y: -height / 2, width: THICKNESS, height });
  const floor = { x: width / 2, y: THICKNESS / 2, width: width + 2 * THICKNESS, height: THICKNESS };
  return { bodies, walls: [floor, wall(-THICKNESS / 2), wall(width + THICKNESS / 2)] };
}

function sceneBody({ x, y, half, ball }: PileBody, index: number): object {
  return { id: `b${index}`, shape: ball ? circle(half) : box(2 * half), position: [x, y] };
}

export function pileScene(
  count: number,
  engine = 'matter',
  world: object = {},
): { bodies: object[] } & Record<string, unknown> {
  const { bodies, walls } = pileLayout(count);
  return {
    version: 1,
    world: { engine, ...world },
    bodies: [
      ...walls.map(({ x, y, width, height }, i) => ({
        id: `wall${i}`,
        shape: box(width, height),
        position: [x, y],
        static: true,
      })),
      ...bodies.map(sceneBody),
    ],
  };
}

/**
 * The pile, pulled towards its floor and half under water. The water is too thin to lift it, so
 * there are as many contacts as without.
 */
export function pileInFields(count: number, engine: string): object {
  const scene = pileScene(count, engine);
  const { x, width } = pileLayout(count).walls[0]!;
  const depth = 4 * Math.sqrt(count);
  const pond = { id: 'pond', shape: box(width, 2 * depth), position: [x, 0] };
  return {
    ...scene,
    bodies: [...scene.bodies, { ...pond, static: true, sensor: true }],
    forces: [
      { id: 'pull', type: 'attraction', body: 'wall0', strength: 1 },
      { id: 'water', type: 'fluid', body: 'pond', density: 1e-4, drag: 0.1, quadraticDrag: 0.1 },
    ],
  };
}

const BRICK = { side: 16, pitch: 18, rows: 30 };
/** px, and the bodies of one, with its shelf. */
const BAY = { width: 1600, height: 560, bodies: 1950 };

/** A shelf of squares laid like bricks, each on two others. Bays stand five high, to the left of the pile. */
function brickwork(bay: number, count: number): object[] {
  const { side, pitch, rows } = BRICK;
  const [right, top] = [-2 * THICKNESS - BAY.width * Math.floor(bay / 5), -BAY.height * (bay % 5)];
  const base = Math.ceil(count / rows + rows / 2);
  const shelf = { shape: box(pitch * (base + 1), 40), static: true };
  const bodies: object[] = [
    { id: `shelf${bay}`, ...shelf, position: [right - (pitch * (base - 1)) / 2, top + 20] },
  ];
  for (let row = 0; bodies.length < count; row++) {
    for (let column = 0; column < base - row && bodies.length < count; column++) {
      const position = [right - pitch * (column + row / 2), top - side * (row + 0.5)];
      bodies.push({ id: `brick${bay}-${bodies.length}`, shape: box(side), position });
    }
  }
  return bodies;
}

/** px, and rad/s. */
const DRUM = { wall: 40, spin: 0.6 };

/** A hollow square that turns above a plinth. Its inside starts from the origin, up and to the right. */
function drum(side: number): object[] {
  const { wall, spin } = DRUM;
  const [length, reach] = [side + 2 * wall, (side + wall) / 2];
  const parts = [-reach, reach].flatMap((offset) => [
    { shape: box(length, wall), offset: [0, offset] },
    { shape: box(wall, side), offset: [offset, 0] },
  ]);
  const shape = { type: 'compound', parts };
  return [
    { id: 'plinth', shape: box(side, THICKNESS), position: [side / 2, side / 2], static: true },
    { id: 'drum', shape, position: [side / 2, -side / 2], static: true, motion: { spin } },
  ];
}

/**
 * A pile that tumbles in a drum, where it cannot jam, on Box2D with sleep. Beside it lies brickwork
 * that soon sleeps, and brings the bodies up to `total`.
 */
export function stirredPile(moving: number, total = 0): object {
  const columns = Math.ceil(Math.sqrt(moving));
  const stirred = [
    ...drum(PITCH * (columns + 1)),
    ...pileLayout(moving, columns).bodies.map(sceneBody),
  ];
  const left = Math.max(0, total - stirred.length);
  const bricks = Array.from({ length: Math.ceil(left / BAY.bodies) }, (_, bay) =>
    brickwork(bay, Math.min(BAY.bodies, left - bay * BAY.bodies)),
  ).flat();
  return { version: 1, world: { engine: 'box2d', sleep: true }, bodies: [...stirred, ...bricks] };
}
