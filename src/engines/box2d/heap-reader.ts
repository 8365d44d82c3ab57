import { PIXELS_PER_UNIT, type Box2D, type WorldId } from './module';
import type { RawTouch, TouchList } from './touch-list';

// Box2D's getters allocate an object for each vector, which makes a step nearly twice as slow.
// So bodies and contacts are read from its structs. The offsets below, in 4-byte words, are those
// of box2d3-wasm 5.2.0, which is pinned. heap-reader.test.ts holds them to the public getters.

/** b2World, counted from its hitEventThreshold. An array is a pointer followed by a count. */
const WORLD = { graphColors: -340, solverSets: -92, shapes: -60 } as const;
/** Every touching contact is in one colour of the constraint graph. */
const GRAPH_COLOR = { count: 24, stride: 10 } as const;
/** With sleeping off, the set of awake bodies holds every dynamic one, and every platform. */
const AWAKE_SET = { bodySims: 32, bodyStates: 35 } as const;
const BODY_SIM = { x: 0, y: 1, cos: 2, sin: 3, body: 22, stride: 24 } as const;
const BODY_STATE = { vx: 0, vy: 1, spin: 2, stride: 8 } as const;
const SHAPE = { body: 1, stride: 72 } as const;
const CONTACT = { shapeA: 3, shapeB: 4, normal: 9, points: 12, count: 36, stride: 44 } as const;
const POINT = { x: 0, y: 1, pressing: 7, rubbing: 8, normalVelocity: 10, stride: 12 } as const;

/** In Box2D's units. `body` is a body's index, which is its id's `index1` less one. */
export interface RawMotion {
  body: number;
  x: number;
  y: number;
  cos: number;
  sin: number;
  vx: number;
  vy: number;
  spin: number;
}

/** Hit events are not used, so their threshold can hold a value to find the world by. */
const WORLD_MARK = 24681.375;

export class HeapReader {
  readonly #box2d: Box2D;
  readonly #world: number;
  /** By a body's index: its place in the awake set when it was last read. It may be stale. */
  readonly #places: number[] = [];
  #bytes: Uint8Array | undefined;
  #ints: Int32Array = new Int32Array();
  #floats: Float32Array = new Float32Array();

  constructor(box2d: Box2D, world: WorldId) {
    this.#box2d = box2d;
    box2d.b2World_SetHitEventThreshold(world, WORLD_MARK);
    this.#followGrowth();
    // Worlds are static data, which lies below the stack and the arena.
    this.#world = this.#floats.indexOf(WORLD_MARK);
  }

  #followGrowth(): void {
    const bytes = this.#box2d.HEAPU8 as Uint8Array;
    if (bytes === this.#bytes) return;
    this.#bytes = bytes;
    this.#ints = new Int32Array(bytes.buffer);
    this.#floats = new Float32Array(bytes.buffer);
  }

  #follow(pointer: number): number {
    return this.#ints[pointer]! >>> 2;
  }

  /** `raw` is filled again for each visit. */
  forEachDynamicBody(raw: RawMotion, visit: (raw: RawMotion) => void): void {
    this.#followGrowth();
    const ints = this.#ints;
    const floats = this.#floats;
    const sets = this.#follow(this.#world + WORLD.solverSets);
    let sim = this.#follow(sets + AWAKE_SET.bodySims);
    let state = this.#follow(sets + AWAKE_SET.bodyStates);
    const count = ints[sets + AWAKE_SET.bodySims + 1]!;
    for (let place = 0; place < count; place++) {
      raw.body = ints[sim + BODY_SIM.body]!;
      this.#places[raw.body] = place;
      raw.x = floats[sim + BODY_SIM.x]!;
      raw.y = floats[sim + BODY_SIM.y]!;
      raw.cos = floats[sim + BODY_SIM.cos]!;
      raw.sin = floats[sim + BODY_SIM.sin]!;
      raw.vx = floats[state + BODY_STATE.vx]!;
      raw.vy = floats[state + BODY_STATE.vy]!;
      raw.spin = floats[state + BODY_STATE.spin]!;
      visit(raw);
      sim += BODY_SIM.stride;
      state += BODY_STATE.stride;
    }
  }

  /**
   * What the setters do for a body that is free to turn, but far faster. False, with
   * nothing written, if the body is not where it was last read. In Box2D's units.
   */
  writeVelocity(body: number, vx: number, vy: number, spin: number): boolean {
    this.#followGrowth();
    const sets = this.#follow(this.#world + WORLD.solverSets);
    const place = this.#places[body];
    if (place === undefined || place >= this.#ints[sets + AWAKE_SET.bodySims + 1]!) return false;
    const sim = this.#follow(sets + AWAKE_SET.bodySims) + place * BODY_SIM.stride;
    if (this.#ints[sim + BODY_SIM.body] !== body) return false;
    const state = this.#follow(sets + AWAKE_SET.bodyStates) + place * BODY_STATE.stride;
    this.#floats[state + BODY_STATE.vx] = vx;
    this.#floats[state + BODY_STATE.vy] = vy;
    this.#floats[state + BODY_STATE.spin] = spin;
    return true;
  }

  /** `slots` gives the slot of each body's index. */
  appendTouches(touches: TouchList, slots: readonly number[], impulses = false): void {
    this.#followGrowth();
    const ints = this.#ints;
    const shapeBodies = this.#follow(this.#world + WORLD.shapes) + SHAPE.body;
    for (let color = 0; color < GRAPH_COLOR.count; color++) {
      const array = this.#world + WORLD.graphColors + color * GRAPH_COLOR.stride;
      let contact = this.#follow(array);
      for (let left = ints[array + 1]!; left > 0; left--) {
        const touch = touches.append();
        touch.a = slots[ints[shapeBodies + ints[contact + CONTACT.shapeA]! * SHAPE.stride]!]!;
        touch.b = slots[ints[shapeBodies + ints[contact + CONTACT.shapeB]! * SHAPE.stride]!]!;
        this.#readManifold(contact, touch);
        if (impulses) this.#readImpulses(contact, touch);
        contact += CONTACT.stride;
      }
    }
  }

  #readImpulses(contact: number, into: RawTouch): void {
    into.pressing = into.rubbing = 0;
    for (let index = 0; index < this.#ints[contact + CONTACT.count]!; index++) {
      const point = contact + CONTACT.points + index * POINT.stride;
      into.pressing += this.#floats[point + POINT.pressing]! * PIXELS_PER_UNIT;
      into.rubbing += this.#floats[point + POINT.rubbing]! * PIXELS_PER_UNIT;
    }
  }

  /** It has one point or two. Each keeps its normal velocity from before the solver ran. */
  #readManifold(contact: number, into: RawTouch): void {
    const floats = this.#floats;
    const first = contact + CONTACT.points;
    const last = first + (this.#ints[contact + CONTACT.count]! - 1) * POINT.stride;
    const half = PIXELS_PER_UNIT / 2;
    const parting = floats[first + POINT.normalVelocity]! + floats[last + POINT.normalVelocity]!;
    into.x = (floats[first + POINT.x]! + floats[last + POINT.x]!) * half;
    into.y = (floats[first + POINT.y]! + floats[last + POINT.y]!) * half;
    into.normalX = floats[contact + CONTACT.normal]!;
    into.normalY = floats[contact + CONTACT.normal + 1]!;
    into.speed = Math.max(0, -parting * half);
  }
}
