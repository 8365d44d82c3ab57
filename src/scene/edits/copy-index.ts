import { copyIdOf, livingCopies, noteCopy, type Copies } from '../model/copies';
import type { Body } from '../model/types';
import type { Table } from './table';

/** Each emitter's copies. It follows what emitters do, and is made again after anything that reorders them. */
export class CopyIndex {
  private readonly bodies: Table<Body>;
  private byEmitter: Map<string, Copies> | undefined;

  constructor(bodies: Table<Body>) {
    this.bodies = bodies;
  }

  /** Good until the next change. */
  of(emitterId: string): ReadonlyMap<string, readonly string[]> {
    this.byEmitter ??= livingCopies(this.bodies.list());
    return this.byEmitter.get(emitterId) ?? new Map();
  }

  /** Call it just before the table changes. */
  replace(old: Body | undefined, now: Body | undefined, before?: string): void {
    if (!this.byEmitter || old?.emitter === now?.emitter) return;
    if (now?.emitter === undefined) this.forget(this.byEmitter.get(old!.emitter!)!, old!.id);
    else if (old || before !== undefined) this.byEmitter = undefined;
    else noteCopy(this.byEmitter, now);
  }

  private forget(copies: Copies, id: string): void {
    const copyId = copyIdOf(id);
    const ids = copies.get(copyId)!;
    // A copy is as old as its first piece.
    if (ids.length === 1) copies.delete(copyId);
    else if (ids[0] === id && ids[1] !== this.bodies.idAfter(id)) this.byEmitter = undefined;
    else ids.splice(ids.indexOf(id), 1);
  }
}
