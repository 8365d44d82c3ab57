import type { ContactEvent, LogDelta } from '../../contacts/types';
import type { Force } from '../../scene/model/forces';
import type { Counts, Underway } from '../../scene/model/rules';
import type { Body, Emitter, Joint, Settings } from '../../scene/model/types';
import type { Diagram } from '../../scene/view/view';
import type { SampleDelta } from '../measure/sample';
import type { PassDelta } from '../timeline/pass-log';

export interface BodiesDelta {
  /** The slot of each body, back to front. */
  readonly order: Int32Array;
  /** What is new in those slots. */
  readonly changed: readonly (readonly [slot: number, body: Body])[];
}

/** The world at one step. An optional part is there only if it differs from the frame before. */
export interface Frame {
  readonly step: number;
  readonly end: number;
  /** As in `View`, for every body or for those in `moved`. Its buffer is transferred, not copied. */
  readonly motions: Float64Array<ArrayBuffer>;
  /** If few bodies have moved since the frame before, their places in the order. */
  readonly moved?: Int32Array;
  readonly touchedSensors: readonly string[];
  readonly keys: readonly string[];
  readonly underway: Underway | undefined;
  readonly ongoingContacts: number;
  readonly contactPoints: Float32Array;
  readonly diagram: Diagram | undefined;
  /** The events since the frame before, while the page listens. */
  readonly heard: readonly ContactEvent[];
  readonly settings?: Settings;
  readonly bodies?: BodiesDelta;
  readonly joints?: readonly Joint[];
  readonly emitters?: readonly Emitter[];
  readonly forces?: readonly Force[];
  readonly counts?: Counts;
  /** Says that a rule has met a limit. */
  readonly halt?: string;
  readonly log?: LogDelta;
  readonly passes?: PassDelta;
  readonly samples?: SampleDelta;
}
