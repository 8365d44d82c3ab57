import type { Shared } from '../../engines/pages';
import type { Snapshot } from './snapshot';

/** Steps. A seek simulates fewer than this, until memory runs short. */
const FIRST_SPACING = 60;
const BUDGET_BYTES = 250e6;

/** Whether `step` is `target` with some low bits cleared. Such steps lie ever closer up to it. */
function leadsUpTo(step: number, target: number): boolean {
  return step < target && target - step < (step & -step);
}

/**
 * Snapshots at even steps, within a budget. Each is from before the commands of its step. A few
 * spare ones lead up to the last backward seek, so that stepping back from there is quick.
 */
export class Checkpoints {
  private kept: Snapshot[] = [];
  private spacing: number;
  private target = 0;
  /** How many of the kept snapshots hold each. */
  private readonly holders = new Map<Shared, number>();
  private heldBytes = 0;

  /** They begin no closer than `leastSpacing`. */
  constructor(leastSpacing = 0) {
    this.spacing = Math.max(FIRST_SPACING, leastSpacing);
  }

  get bytes(): number {
    return this.heldBytes;
  }

  wants(step: number): boolean {
    return this.belongs(step) && !this.kept.some((snapshot) => snapshot.step === step);
  }

  /** Over budget, the spare ones go. Then every second one does, and later ones come half as often. */
  add(snapshot: Snapshot): void {
    this.kept = [...this.kept, snapshot].sort((a, b) => a.step - b.step);
    this.count(snapshot, 1);
    if (this.bytes > BUDGET_BYTES) this.leadUpTo(0);
    while (this.bytes > BUDGET_BYTES) {
      this.spacing *= 2;
      this.prune();
    }
  }

  /** Moves the spare snapshots to this step. Those that are missing are taken on the way there. */
  leadUpTo(target: number): void {
    this.target = target;
    this.prune();
  }

  latestUpTo(step: number): Snapshot | undefined {
    return this.kept.findLast((snapshot) => snapshot.step <= step);
  }

  dropAfter(step: number): void {
    this.keepOnly((kept) => kept <= step);
    if (this.kept.length === 0) this.spacing = FIRST_SPACING;
  }

  dropUpTo(step: number): void {
    this.keepOnly((kept) => kept > step);
  }

  private belongs(step: number): boolean {
    return step % this.spacing === 0 || leadsUpTo(step, this.target);
  }

  private prune(): void {
    this.keepOnly((step) => this.belongs(step));
  }

  private keepOnly(wanted: (step: number) => boolean): void {
    for (const snapshot of this.kept) if (!wanted(snapshot.step)) this.count(snapshot, -1);
    this.kept = this.kept.filter(({ step }) => wanted(step));
  }

  private count({ bytes, shared }: Snapshot, change: 1 | -1): void {
    this.heldBytes += change * bytes;
    for (const part of shared) {
      const before = this.holders.get(part) ?? 0;
      const after = before + change;
      if (after > 0) this.holders.set(part, after);
      else this.holders.delete(part);
      if (before === 0 || after === 0) this.heldBytes += change * part.bytes;
    }
  }
}
