import type { LogEntry, PassEvent } from '../../contacts/types';
import type { Filter } from '../../filters/types';
import type { Vec } from '../../geometry/types';
import { viewBodyStates, type BodyState } from '../../scene/view/body-state';
import type { Edit } from '../../scene/run/commands';
import { planCut } from '../../scene/cutting/plan';
import { DEFAULT_FILTER } from '../../scene/model/defaults';
import type { WorldSettings } from '../../scene/model/types';
import { parseBody, parseBodyPatch, parseFilterPatch, parseScene } from '../../scene/schema/parse';
import type { BodyForces, View } from '../../scene/view/view';
import { forcesOn } from '../measure/readouts';
import { Session } from '../session';
import { FrameReader } from '../worker/frame-reader';
import { FrameWriter } from '../worker/frame-writer';
import { worldHash } from '../world/hash';
import { borrowEngines } from './spare-engines';

/** A session with the scripting API's conveniences, for tests and tools that run in Node. */
export class Simulation {
  readonly session: Session;
  private readonly writer: FrameWriter;
  private readonly reader = new FrameReader();

  constructor(session: Session) {
    this.session = session;
    this.writer = new FrameWriter(session);
  }

  step(count = 1): this {
    return this.seek(this.session.step + count);
  }

  seek(step: number): this {
    this.session.goTo(step);
    return this;
  }

  view(): View {
    return this.reader.read(this.writer.write());
  }

  bodies(): BodyState[] {
    return viewBodyStates(this.view());
  }

  body(id: string): BodyState {
    const body = this.bodies().find((candidate) => candidate.id === id);
    if (!body) throw new Error(`There is no body "${id}".`);
    return body;
  }

  forces(id: string): Promise<BodyForces> {
    return forcesOn(this.session, id, (step) => this.session.goTo(step));
  }

  events(): LogEntry[] {
    return this.session.world.log.slice(0);
  }

  /** The list that every pass from now on joins. */
  watchPasses(): PassEvent[] {
    const passes: PassEvent[] = [];
    this.session.world.surroundings.onPass = (event): void => void passes.push(event);
    return passes;
  }

  /** Each as "a|b", in the order that they started. */
  contacts(): string[] {
    const pairs: string[] = [];
    this.session.world.contacts.forEach((_slotA, _slotB, { a, b }) =>
      pairs.push(`${a.id}|${b.id}`),
    );
    return pairs;
  }

  hash(): string {
    return worldHash(this.session.world);
  }

  async edit(...edits: Edit[]): Promise<void> {
    await this.session.apply({ type: 'edit', edits });
  }

  addBody(body: unknown): Promise<void> {
    return this.edit({ type: 'addBody', body: parseBody(body) });
  }

  updateBody(id: string, patch: unknown): Promise<void> {
    return this.edit({ type: 'updateBody', id, patch: parseBodyPatch(patch) });
  }

  removeBody(id: string): Promise<void> {
    return this.edit({ type: 'removeBody', id });
  }

  setFilter(name: string, patch: unknown): Promise<void> {
    const { filters, categories } = this.session.world.draft.settings;
    const old: Filter = filters.find((filter) => filter.name === name) ?? DEFAULT_FILTER;
    return this.edit({
      type: 'putFilter',
      filter: { ...old, ...parseFilterPatch(patch, categories), name },
    });
  }

  setWorld(patch: Partial<WorldSettings>): Promise<void> {
    const world = { ...this.session.world.draft.settings.world, ...patch };
    return this.edit({ type: 'updateSettings', patch: { world } });
  }

  async key(code: string, down: boolean): Promise<void> {
    await this.session.apply({ type: 'key', code, down });
  }

  async slice(from: Vec, to: Vec): Promise<readonly string[]> {
    return (await this.session.apply(planCut(this.view(), from, to)))?.pieces ?? [];
  }
}

/** Takes a scene as a file would hold it. `version` may be left out. */
export async function simulate(scene: object, engines = borrowEngines()): Promise<Simulation> {
  const start = parseScene({ version: 1, ...scene });
  return new Simulation(await Session.open({ start, run: [], end: 0 }, engines));
}
