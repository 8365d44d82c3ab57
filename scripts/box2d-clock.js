const CLOCK = /^function _clock_time_get\([^]*?^}/m;

/**
 * Box2D times every stage of every step, for a profile that nothing reads. Each reading is a call
 * out of WebAssembly, and in a small scene they cost nearly as much as the physics. This stops its clock.
 * It is plain JavaScript so that build-library.js can import it.
 *
 * @type {import('vite').Plugin}
 */
export const box2dClock = {
  name: 'box2d-clock',
  transform: {
    filter: { id: /box2d3-wasm.*Box2D\.(deluxe|compat)\.mjs$/ },
    handler(source) {
      if (!CLOCK.test(source)) throw new Error(`box2d3-wasm no longer matches ${CLOCK}.`);
      return { code: source.replace(CLOCK, 'function _clock_time_get() { return 0; }'), map: null };
    },
  },
};
