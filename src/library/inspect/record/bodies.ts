import type { FilterChange } from '../../../formats/tape/live';
import { LIMITS } from '../../../scene/model/limits';
import { TAPE_MOTION, TAPE_STRIDE, type TapeBody } from '../../../scene/tape/types';
import { readBody, updatesPerSecond } from '../read/body';
import type { GameBody, ReadOptions, Warn } from '../read/game';
import { Track } from './track';

/** As a file keeps it. */
export function single(value: number): number {
  const rounded = Math.fround(value);
  return Number.isFinite(rounded) ? rounded + 0 : 0;
}

export interface BodyNews {
  readonly bodies: TapeBody[];
  readonly goneBodies: number[];
  readonly motions: Float64Array;
}

/** The viewer's change whose bits a body has, if any. */
export type ChangeOn = (body: GameBody) => FilterChange | undefined;

/** Follows the bodies of a world, which it knows by their ids. */
export class BodyWatch {
  readonly #tracks = new Map<string, Track>();
  readonly #freeSlots: number[] = [];
  readonly #options: ReadOptions;
  readonly #warn: Warn;
  readonly #changeOn: ChangeOn;
  /** In the world's order. */
  #listed: Track[] = [];
  #listing = 0;
  /** The last listing whose absentees have gone from the tape. */
  #swept = 0;
  #slotCount = 0;
  /** Each slot's last row. Pages that are never written take no memory. */
  readonly #last = new Float64Array(LIMITS.bodies * TAPE_STRIDE);
  #scratch = new Float64Array(0);

  constructor(options: ReadOptions, warn: Warn, changeOn: ChangeOn) {
    this.#changeOn = changeOn;
    this.#options = options;
    this.#warn = warn;
  }

  /** Takes note of which bodies are in the world. */
  list(bodies: readonly GameBody[]): void {
    const listing = ++this.#listing;
    const listed: Track[] = [];
    for (const body of bodies) {
      let track = this.#listed[listed.length];
      if (track?.body !== body) track = this.#tracks.get(`${body.id}`);
      if (!track) this.#tracks.set(`${body.id}`, (track = new Track(body)));
      if (track.listing === listing) {
        if (track.body !== body) this.#warn('A body with the id of another is left out', track.id);
        continue;
      }
      track.body = body;
      track.listing = listing;
      listed.push(track);
    }
    this.#listed = listed;
  }

  /** Of a body that the tape holds. */
  held(body: GameBody): Track | undefined {
    const track = this.#tracks.get(`${body.id}`);
    return track?.body === body && track.slot >= 0 ? track : undefined;
  }

  /**
   * As `held`, once `into` has been given the body if it is new or has changed. `tested` are the
   * bodies that the update had, some of which may have come and gone without being listed.
   */
  refresh(body: GameBody, into: TapeBody[], tested: readonly object[]): Track | undefined {
    let track = this.#tracks.get(`${body.id}`);
    if (!track && tested.includes(body)) {
      this.#tracks.set(`${body.id}`, (track = new Track(body)));
      this.#swept = -1;
    }
    if (track?.body !== body) return undefined;
    this.#refresh(track, into);
    return track.slot < 0 ? undefined : track;
  }

  /** What has happened since the last look. `delta` is in ms. */
  look(delta: number): BodyNews {
    const bodies: TapeBody[] = [];
    const gone: Track[] = [];
    const listed = this.#listed;
    if (this.#scratch.length < listed.length * TAPE_STRIDE) {
      this.#scratch = new Float64Array(2 * listed.length * TAPE_STRIDE);
    }
    let length = 0;
    for (let at = 0; at < listed.length; at++) {
      const track = listed[at]!;
      const before = length;
      this.#refresh(track, bodies);
      if (track.isReadable) length = this.#move(track, length, delta);
      else if (track.slot >= 0) gone.push(track);
      track.hasMoved = length > before;
    }
    if (this.#swept !== this.#listing) {
      this.#swept = this.#listing;
      for (const track of this.#tracks.values()) {
        if (track.listing === this.#listing) continue;
        this.#tracks.delete(track.id);
        if (track.slot >= 0) gone.push(track);
      }
    }
    const goneBodies = gone.map(({ slot }) => slot);
    for (const track of gone) {
      this.#freeSlots.push(track.slot);
      track.slot = -1;
    }
    return { bodies, goneBodies, motions: this.#scratch.slice(0, length) };
  }

  #refresh(track: Track, into: TapeBody[]): void {
    if (track.slot < 0 && !this.#freeSlots.length && this.#slotCount === LIMITS.bodies) {
      return this.#warn('Bodies past the limit of 20,000 are left out');
    }
    if (!track.hasChanged(this.#options)) return;
    const read = readBody(track.body, this.#options, this.#warn);
    track.isReadable = !!read;
    if (!read) return;
    if (track.slot < 0) {
      track.slot = this.#freeSlots.pop() ?? this.#slotCount++;
      this.#last[track.slot * TAPE_STRIDE] = NaN;
    }
    const one = { slot: track.slot, body: { ...read.body, id: track.id }, bits: read.bits };
    const change = this.#changeOn(track.body);
    if (!change) return void into.push(one);
    const { name: filter, ...bits } = change.filter;
    into.push({ ...one, body: { ...one.body, filter }, bits, changed: read.bits });
  }

  /** Adds a row at `at` if the body has moved, and gives where the next row goes. */
  #move(track: Track, at: number, delta: number): number {
    const { body } = track;
    const { position, positionPrev, angle } = body;
    const { x, y } = position;
    const rate = body.isStatic ? 0 : updatesPerSecond(body, delta);
    const vx = single((x - positionPrev.x) * rate);
    const vy = single((y - positionPrev.y) * rate);
    const spin = single((angle - body.anglePrev) * rate);
    const row = this.#scratch;
    const last = this.#last;
    row[at + TAPE_MOTION.slot] = track.slot;
    row[at + TAPE_MOTION.x] = x;
    row[at + TAPE_MOTION.y] = y;
    row[at + TAPE_MOTION.angle] = angle;
    row[at + TAPE_MOTION.vx] = vx;
    row[at + TAPE_MOTION.vy] = vy;
    row[at + TAPE_MOTION.spin] = spin;
    const from = track.slot * TAPE_STRIDE;
    let field = 0;
    while (field < TAPE_STRIDE && row[at + field] === last[from + field]) field++;
    if (field === TAPE_STRIDE) return at;
    for (; field < TAPE_STRIDE; field++) last[from + field] = row[at + field]!;
    return at + TAPE_STRIDE;
  }
}
