// A swing is timed where it passes halfway between one turning point and the next. Each such sweep
// of a damped swing is a smaller copy of the one before, so neither damping nor an offset shifts it.

/** Of the whole range. A smaller reversal is a ripple, or a swing that has died away. */
const LEAST_SWING = 0.04;
/** Of the largest value, and in its own unit. Less than either is an engine's jitter. */
const JITTER = { share: 1e-5, size: 1e-6 };
/** Steps. Anything quicker falls between the samples. */
const SHORTEST_PERIOD = 4;
/** Of the period. A wide swing that dies away quickens by a few per cent. */
const MOST_UNEVENNESS = 0.06;

interface Turn {
  readonly step: number;
  readonly value: number;
}

/** The tip of the parabola through the nearest three samples, if that lies at this step. */
function tipAt(values: readonly number[], step: number): number | null {
  const middle = Math.max(1, step);
  const [before, at, after] = values.slice(middle - 1, middle + 2) as [number, number, number];
  const offset = (before - after) / (2 * (before - 2 * at + after));
  return Math.abs(middle + offset - step) <= 0.6 ? at - ((before - after) * offset) / 4 : null;
}

/** Highs and lows by turns. The first sample is one only if the line is level there. */
function turningPoints(values: readonly number[], least: number): Turn[] {
  const turns: Turn[] = [];
  let [low, high, heading] = [0, 0, 0];
  const turnAt = (step: number): void => {
    const tip = tipAt(values, step);
    if (tip !== null || step > 0) turns.push({ step, value: tip ?? values[step]! });
  };
  values.forEach((value, step) => {
    if (value < values[low]!) low = step;
    if (value > values[high]!) high = step;
    if (heading <= 0 && value - values[low]! > least) {
      turnAt(low);
      [heading, high] = [1, step];
    } else if (heading >= 0 && values[high]! - value > least) {
      turnAt(high);
      [heading, low] = [-1, step];
    }
  });
  return turns;
}

function halfwayStep(values: readonly number[], from: Turn, to: Turn): number {
  const level = (from.value + to.value) / 2;
  const heading = Math.sign(to.value - from.value);
  let step = from.step + 1;
  while (step < to.step && (values[step]! - level) * heading < 0) step++;
  return step - (values[step]! - level) / (values[step]! - values[step - 1]!);
}

/** In steps, from a sample at each. Null unless they repeat evenly, for one and a half swings or more. */
export function periodInSteps(values: readonly number[]): number | null {
  const [min, max] = [Math.min(...values), Math.max(...values)];
  if (!(max - min > Math.max(JITTER.size, JITTER.share * Math.max(max, -min)))) return null;
  const turns = turningPoints(values, LEAST_SWING * (max - min));
  const passes = turns.slice(1).map((turn, at) => halfwayStep(values, turns[at]!, turn));
  const periods = passes.slice(2).map((step, at) => step - passes[at]!);
  if (periods.length === 0) return null;
  const period = periods.reduce((sum, one) => sum + one) / periods.length;
  // A lone period has no other to agree with, so its turning points must.
  const checks =
    periods.length > 1 ? periods : turns.slice(2).map(({ step }, at) => step - turns[at]!.step);
  const even = checks.every((one) => Math.abs(one - period) <= MOST_UNEVENNESS * period + 1);
  return even && period >= SHORTEST_PERIOD ? period : null;
}
