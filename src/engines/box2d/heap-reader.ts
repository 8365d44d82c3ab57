import type { Impact } from '../../contacts/types';
import type { TouchVisitor } from '../engine';
import { PIXELS_PER_UNIT, type Box2D, type WorldId } from './module';
import { emptyTouch, impactOf, type RawTouch, type TouchList } from './touch-list';

// Box2D's getters allocate an object for each vector, which makes a step nearly twice as slow.
// So bodies and contacts are read from its structs. The offsets below, in 4-byte words, are those
// of box2d3-wasm 5.2.0, which is pinned. heap-reader.test.ts holds them to the public getters.

/** b2World, counted from its hitEventThreshold. An array is a pointer, a count and a capacity. */
const WORLD = { graphColors: -340, bodies: -99, solverSets: -92, moveEvents: -45 } as const;
/** Every touching contact that is awake is in one colour of the constraint graph. */
const GRAPH_COLOR = { count: 24, stride: 10 } as const;
/** One set holds the dynamic bodies and platforms that are awake. Each later one holds an island that sleeps. */
const SET = { bodySims: 0, bodyStates: 3, contactSims: 9, stride: 16 } as const;
const AWAKE_SET = 2;
const BODY = { set: 9, sleepTime: 24, stride: 30 } as const;
/** A pass leaves one for each body that took part in it. */
const MOVE_EVENT = { index1: 5, stride: 8 } as const;
const BODY_SIM = { x: 0, y: 1, cos: 2, sin: 3, body: 22, stride: 24 } as const;
const BODY_STATE = { vx: 0, vy: 1, spin: 2, stride: 8 } as const;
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
  /** The contact that is being visited. */
  #contact = 0;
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

  #set(index: number): number {
    return this.#follow(this.#world + WORLD.solverSets) + index * SET.stride;
  }

  #body(index: number): number {
    return this.#follow(this.#world + WORLD.bodies) + index * BODY.stride;
  }

  #readPose(sim: number, into: RawMotion): void {
    const floats = this.#floats;
    into.body = this.#ints[sim + BODY_SIM.body]!;
    into.x = floats[sim + BODY_SIM.x]!;
    into.y = floats[sim + BODY_SIM.y]!;
    into.cos = floats[sim + BODY_SIM.cos]!;
    into.sin = floats[sim + BODY_SIM.sin]!;
  }

  /** Those that are awake. `raw` is filled again for each visit. */
  forEachDynamicBody(raw: RawMotion, visit: (raw: RawMotion) => void): void {
    this.#followGrowth();
    const floats = this.#floats;
    const set = this.#set(AWAKE_SET);
    let sim = this.#follow(set + SET.bodySims);
    let state = this.#follow(set + SET.bodyStates);
    const count = this.#ints[set + SET.bodySims + 1]!;
    for (let place = 0; place < count; place++) {
      this.#readPose(sim, raw);
      this.#places[raw.body] = place;
      raw.vx = floats[state + BODY_STATE.vx]!;
      raw.vy = floats[state + BODY_STATE.vy]!;
      raw.spin = floats[state + BODY_STATE.spin]!;
      visit(raw);
      sim += BODY_SIM.stride;
      state += BODY_STATE.stride;
    }
  }

  forEachSleepingBody(set: number, raw: RawMotion, visit: (raw: RawMotion) => void): void {
    this.#followGrowth();
    const sims = this.#set(set) + SET.bodySims;
    raw.vx = raw.vy = raw.spin = 0;
    for (let place = 0; place < this.#ints[sims + 1]!; place++) {
      this.#readPose(this.#follow(sims) + place * BODY_SIM.stride, raw);
      visit(raw);
    }
  }

  /** By index. */
  awakeBodies(): number[] {
    this.#followGrowth();
    const sims = this.#set(AWAKE_SET) + SET.bodySims;
    const first = this.#follow(sims) + BODY_SIM.body;
    const bodies: number[] = [];
    for (let place = 0; place < this.#ints[sims + 1]!; place++) {
      bodies.push(this.#ints[first + place * BODY_SIM.stride]!);
    }
    return bodies;
  }

  isAsleep(body: number): boolean {
    this.#followGrowth();
    return this.#ints[this.#body(body) + BODY.set]! > AWAKE_SET;
  }

  /** Has the body wait its whole time again before it sleeps. Box2D has no call for that. */
  resetSleepTime(body: number): void {
    this.#followGrowth();
    this.#floats[this.#body(body) + BODY.sleepTime] = 0;
  }

  /** Every set but the first few, which do not sleep. One that is not in use is empty. */
  sleepingSets(): number[] {
    this.#followGrowth();
    const count = this.#ints[this.#world + WORLD.solverSets + 1]! - AWAKE_SET - 1;
    return Array.from({ length: count }, (_, at) => AWAKE_SET + 1 + at);
  }

  /** Right after a pass: the sets that it put to sleep. */
  setsJustAsleep(): number[] {
    this.#followGrowth();
    const ints = this.#ints;
    const events = this.#world + WORLD.moveEvents;
    if (ints[events + 1] === ints[this.#set(AWAKE_SET) + SET.bodySims + 1]) return [];
    const sets = new Set<number>();
    for (let at = 0; at < ints[events + 1]!; at++) {
      const index1 = ints[this.#follow(events) + at * MOVE_EVENT.stride + MOVE_EVENT.index1]!;
      sets.add(ints[this.#body(index1 - 1) + BODY.set]!);
    }
    return [...sets].filter((set) => set > AWAKE_SET);
  }

  /**
   * What the setters do for a body that is free to turn, but far faster. False, with
   * nothing written, if the body is not where it was last read. In Box2D's units.
   */
  writeVelocity(body: number, vx: number, vy: number, spin: number): boolean {
    this.#followGrowth();
    const set = this.#set(AWAKE_SET);
    const place = this.#places[body];
    if (place === undefined || place >= this.#ints[set + SET.bodySims + 1]!) return false;
    const sim = this.#follow(set + SET.bodySims) + place * BODY_SIM.stride;
    if (this.#ints[sim + BODY_SIM.body] !== body) return false;
    const state = this.#follow(set + SET.bodyStates) + place * BODY_STATE.stride;
    this.#floats[state + BODY_STATE.vx] = vx;
    this.#floats[state + BODY_STATE.vy] = vy;
    this.#floats[state + BODY_STATE.spin] = spin;
    return true;
  }

  /**
   * Visits the touches that are awake, and those in the given sleeping sets. `slots` gives the slot
   * of each shape's index.
   */
  forEachTouch(slots: readonly number[], sets: readonly number[], visit: TouchVisitor): void {
    let place = 0;
    for (let color = 0; color < GRAPH_COLOR.count; color++) {
      const array = this.#world + WORLD.graphColors + color * GRAPH_COLOR.stride;
      place = this.#visitContacts(array, place, slots, visit);
    }
    for (const set of sets) {
      place = this.#visitContacts(this.#set(set) + SET.contactSims, place, slots, visit);
    }
  }

  /** Copies them, for after the next pass. */
  appendTouches(
    touches: TouchList,
    slots: readonly number[],
    sets: readonly number[],
    impulses = false,
  ): void {
    this.forEachTouch(slots, sets, (a, b, _describe, place) => {
      const touch = touches.append();
      touch.a = a;
      touch.b = b;
      touch.place = place;
      this.#readManifold(this.#contact, touch);
      if (impulses) this.#readImpulses(this.#contact, touch);
    });
  }

  /** Gives the next array's first place. That goes by capacity, so that a new touch moves no other. */
  #visitContacts(
    array: number,
    firstPlace: number,
    slots: readonly number[],
    visit: TouchVisitor,
  ): number {
    this.#followGrowth();
    const ints = this.#ints;
    const describe = this.#describe;
    const first = this.#follow(array);
    const end = first + ints[array + 1]! * CONTACT.stride;
    let place = firstPlace;
    for (let contact = first; contact < end; contact += CONTACT.stride) {
      this.#contact = contact;
      visit(
        slots[ints[contact + CONTACT.shapeA]!]!,
        slots[ints[contact + CONTACT.shapeB]!]!,
        describe,
        place++,
      );
    }
    return firstPlace + ints[array + 2]!;
  }

  readonly #describe = (): Impact => {
    const touch = emptyTouch();
    this.#readManifold(this.#contact, touch);
    return impactOf(touch);
  };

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
