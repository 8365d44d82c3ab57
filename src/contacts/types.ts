import type { Vec } from '../geometry/types';

/** A body or an attached sensor, as it was when a contact began. The log outlives its bodies. */
export interface Party {
  readonly id: string;
  /** The id of the body itself, or of the body that carries this sensor. */
  readonly owner: string;
  readonly label: string;
  readonly filter: string;
  /** #rrggbb */
  readonly color: string;
  readonly sensor: boolean;
}

export interface Impact {
  /** Scene coordinates, px. */
  readonly point: Vec;
  /** Unit length. Its sign is not specified. */
  readonly normal: Vec;
  /** How fast the two were closing before they pushed on each other, px/s. Never negative. */
  readonly speed: number;
}

export type EndReason = 'separated' | 'filter' | 'sliced' | 'removed' | 'changed';

/** All that the tracker reads of a party. */
export interface Identified {
  readonly id: string | number;
}

/** In every pair, `a.id < b.id`. */
interface PairEvent<Who = Party> {
  readonly step: number;
  readonly a: Who;
  readonly b: Who;
}

export interface StartEvent<Who = Party, Detail = Impact> extends PairEvent<Who> {
  readonly phase: 'start';
  readonly impact: Detail;
}

export interface OngoingEvent extends PairEvent {
  readonly phase: 'ongoing';
}

type PointOf<Detail> = Detail extends { readonly point: infer Point } ? Point : undefined;

export interface EndEvent<Who = Party, Detail = Impact> extends PairEvent<Who> {
  readonly phase: 'end';
  /** End minus start. */
  readonly steps: number;
  readonly reason: EndReason;
  /** The id of the rule that removed, shattered or refiltered one of the two. */
  readonly rule?: string;
  /** Where the contact began. */
  readonly point: PointOf<Detail>;
}

export type ContactEvent = StartEvent | OngoingEvent | EndEvent;

export type LogEntry = StartEvent | EndEvent;

/** Two things began to overlap, and their filters, a joint or a one-way body kept them from touching. */
export interface PassEvent extends PairEvent {
  readonly phase: 'passed';
  readonly point: Vec;
  readonly reason: 'same-group' | 'mask-both' | 'mask-a' | 'mask-b' | 'jointed' | 'one-way';
}

/** Brings a copy of the log up to date. Positions count every entry since step 0. */
export interface LogDelta {
  /** The position of the oldest entry that is kept, and so the number dropped. */
  readonly dropped: number;
  /** The copy discards what it holds from this position on, then appends `entries`. */
  readonly from: number;
  readonly entries: readonly LogEntry[];
}
