import { createStore } from 'zustand/vanilla';
import type { Subject } from '../scene/model/measures';
import type { SampleDelta, TrailRow } from '../sim/measure/sample';
import { stepRowsUpdate, type StepRows } from '../sim/measure/step-window';

export interface Samples {
  /** In the order of their shares of a plot row. It may hold some that no plot shows any more. */
  readonly subjects: readonly Subject[];
  readonly plots: StepRows<Float64Array>;
  readonly trails: StepRows<TrailRow>;
}

export const NO_SAMPLES: Samples = {
  subjects: [],
  plots: { first: 0, rows: [] },
  trails: { first: 0, rows: [] },
};

/** Changes with every frame while there is a plot or a trail. */
export const sampleStore = createStore<Samples>(() => NO_SAMPLES);

export function samplesUpdate(old: Samples, { subjects, plots, trails }: SampleDelta): Samples {
  return {
    subjects,
    plots: plots ? stepRowsUpdate(old.plots, plots) : old.plots,
    trails: trails ? stepRowsUpdate(old.trails, trails) : old.trails,
  };
}

export function receiveSamples(delta: SampleDelta): void {
  sampleStore.setState((old) => samplesUpdate(old, delta));
}
