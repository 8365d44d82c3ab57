import { jointSubject, plotSubjects } from '../../../scene/model/measures';
import type { LineName, Measure } from '../../../scene/model/trials';
import { STEPS_PER_SECOND } from '../../../scene/model/units';
import { measureValues } from '../../../scene/trials/measure';
import { isMetered, sampleValue, type Samples } from '../../measure/sample';
import type { Simulation } from '../simulation';
import { watchSamples } from '../watch-samples';

/** Seconds. */
export type Span = readonly [from: number, to: number];

/** A running lab, read as a student reads it: only from the lines that its own plots show. */
export class Bench {
  readonly simulation: Simulation;
  readonly #samples: () => Samples;

  constructor(simulation: Simulation) {
    this.simulation = simulation;
    this.#samples = watchSamples(simulation.session, simulation.session.start.plots);
  }

  /** A sample for each step. It is NaN where the engine has no true figure. */
  values({ quantity, body, joint }: LineName, span: Span): number[] {
    const { session } = this.simulation;
    const subject = joint === undefined ? (body ?? null) : jointSubject(joint);
    const [from, to] = [
      Math.round(span[0] * STEPS_PER_SECOND),
      Math.round(span[1] * STEPS_PER_SECOND),
    ];
    const shown = session.start.plots.some(
      (plot) =>
        plot.quantities.includes(quantity) &&
        plotSubjects(plot).includes(subject) &&
        span[1] <= (plot.firstSeconds ?? Infinity),
    );
    if (!shown) throw new Error(`No plot shows ${quantity} of ${joint ?? body} at ${span[1]} s.`);
    if (to > session.step) session.goTo(to);
    const { subjects, plots } = this.#samples();
    return plots.rows
      .slice(from - plots.first, to - plots.first + 1)
      .map((row) => sampleValue(row, subjects.indexOf(subject), quantity) ?? NaN);
  }

  /** What the page gives for a dragged span, or NaN if it gives nothing. */
  read(measure: Measure, line: LineName, span: Span): number {
    const values = this.values(line, span).map((value) => (Number.isNaN(value) ? null : value));
    return measureValues(measure, values, isMetered(line.quantity)) ?? NaN;
  }

  /** The sample that strays furthest from a value which should be kept. */
  furthestFrom(kept: number, line: LineName, span: Span): number {
    return this.values(line, span).reduce((a, b) =>
      Math.abs(b - kept) > Math.abs(a - kept) ? b : a,
    );
  }
}
