import createBox2D from 'box2d3-wasm';

export type Box2D = Awaited<ReturnType<typeof createBox2D>>;
export type WorldId = ReturnType<Box2D['b2CreateWorld']>;
export type BodyId = ReturnType<Box2D['b2CreateBody']>;
export type ShapeId = ReturnType<Box2D['b2CreateCircleShape']>;
export type JointId = ReturnType<Box2D['b2CreateRevoluteJoint']>;

/** Box2D's tolerances are fixed in its own units. At this scale its slop is 0.1 px. */
export const PIXELS_PER_UNIT = 20;

/**
 * The default pool of threads never starts on a plain static host. Failures reject as well as print.
 * The options become the module, so each one needs an object of its own.
 */
function instantiate(): Promise<Box2D> {
  return createBox2D({ pthreadCount: 0, printErr: () => {} });
}

/**
 * The build without SIMD or shared memory: half the speed, and the same results. The package
 * exports no way to ask for it, but picks it, before its first await, if it sees a `window`.
 */
export function loadCompatModule(): Promise<Box2D> {
  const pretend = !('window' in globalThis);
  if (pretend) Reflect.set(globalThis, 'window', {});
  try {
    return instantiate();
  } finally {
    if (pretend) Reflect.deleteProperty(globalThis, 'window');
  }
}

/** Each call makes a module with a heap of its own. */
export function loadModule(): Promise<Box2D> {
  // A browser may refuse the shared memory that the fast build asks for.
  return instantiate().catch(loadCompatModule);
}
