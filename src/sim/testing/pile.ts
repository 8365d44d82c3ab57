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

/** The benchmark pile: balls and squares in a grid twice as wide as high, dropped into a bin. */
export function pileLayout(count: number): { bodies: PileBody[]; walls: Wall[] } {
  const columns = Math.ceil(Math.sqrt(2 * count));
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

export function pileScene(
  count: number,
  engine = 'matter',
): { bodies: object[] } & Record<string, unknown> {
  const { bodies, walls } = pileLayout(count);
  return {
    version: 1,
    world: { engine },
    bodies: [
      ...walls.map(({ x, y, width, height }, i) => ({
        id: `wall${i}`,
        shape: box(width, height),
        position: [x, y],
        static: true,
      })),
      ...bodies.map(({ x, y, half, ball }, i) => ({
        id: `b${i}`,
        shape: ball ? circle(half) : box(2 * half),
        position: [x, y],
      })),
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
