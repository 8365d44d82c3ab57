import Matter from 'matter-js';
import {
  MATTER_ITERATIONS,
  MATTER_RESOLVER,
  type MatterWorldValues,
} from '../../scene/model/matter-values';

const RESOLVER = Matter.Resolver as unknown as Record<string, number>;

export function setIterations(engine: Matter.Engine, values: MatterWorldValues = {}): void {
  for (const key of Object.keys(MATTER_ITERATIONS) as (keyof typeof MATTER_ITERATIONS)[]) {
    engine[key] = values[key] ?? MATTER_ITERATIONS[key];
  }
}

function setResolver(values: MatterWorldValues): void {
  for (const key of Object.keys(MATTER_RESOLVER) as (keyof typeof MATTER_RESOLVER)[]) {
    RESOLVER[`_${key}`] = values[key] ?? MATTER_RESOLVER[key];
  }
}

/** All engines share Matter's resolver, so a world's values are lent to it for one call. */
export function withResolver(values: MatterWorldValues | undefined, work: () => void): void {
  if (!values) return work();
  setResolver(values);
  try {
    work();
  } finally {
    setResolver({});
  }
}

/** Adds what a body's own scale makes of gravity to what Matter is about to give it. */
export function scaleGravity(body: Matter.Body, scale: number, { gravity }: Matter.Engine): void {
  body.force.x += (scale - 1) * (body.mass * gravity.x * gravity.scale);
  body.force.y += (scale - 1) * (body.mass * gravity.y * gravity.scale);
}
