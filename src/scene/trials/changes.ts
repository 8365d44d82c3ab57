import { memoize } from '../../geometry/memo';
import type { NumberName } from '../model/trials';
import type { Setup } from './setup';

/** How some runs' starts differ. */
export interface Changes {
  /** Every number that differs. */
  readonly varied: readonly NumberName[];
  /** Those that were set, and did not just follow another. */
  readonly causes: readonly NumberName[];
  /** How many things were changed. A vector is one, as is one value that several bodies were given. */
  readonly count: number;
  /** Whether they differ in anything but numbers: a body more, another engine, a cut. */
  readonly other: boolean;
}

/** px. A body that a rod's new length slid along has moved by the difference, to within this. */
const SLID = 0.2;

export function numberKey({ target, field }: NumberName): string {
  return `${field} ${target}`;
}

const byKey = memoize(
  (values: Setup['values']) => new Map(values.map((one) => [numberKey(one), one.value])),
);

export function setupValue({ values }: Setup, name: NumberName): number | undefined {
  return byKey(values).get(numberKey(name));
}

/** Each setup's value less the first's. */
function shifts(setups: readonly Setup[], name: NumberName): number[] {
  const first = setupValue(setups[0]!, name)!;
  return setups.map((setup) => setupValue(setup, name)! - first);
}

/** Whether a number differs only because another was changed. */
function follows(
  { target, field }: NumberName,
  varied: readonly NumberName[],
  setups: readonly Setup[],
): boolean {
  const own = (fields: RegExp): boolean =>
    varied.some((one) => one.target === target && fields.test(one.field));
  const slidBy = (length: NumberName): boolean => {
    const [dx, dy] = [0, 1].map((axis) => shifts(setups, { target, field: `position.${axis}` }));
    return shifts(setups, length).every(
      (change, at) => Math.abs(Math.hypot(dx![at]!, dy![at]!) - Math.abs(change)) < SLID,
    );
  };
  // A body's density stands for its mass, unless it is its size that changed the mass.
  if (field === 'density') return setupValue(setups[0]!, { target, field: 'mass' }) !== undefined;
  if (field === 'mass') return !own(/^density$/);
  if (field.startsWith('position.'))
    return own(/^(angle$|shape\.)/) || varied.some((one) => one.field === 'length' && slidBy(one));
  return /^anchor[AB]/.test(field) && varied.some((one) => /^(position|shape)\./.test(one.field));
}

export function setupChanges(setups: readonly Setup[]): Changes {
  const [first] = setups;
  if (!first) return { varied: [], causes: [], count: 0, other: false };
  const common = first.values.filter((name) =>
    setups.every((setup) => setupValue(setup, name) !== undefined),
  );
  const varied = common
    .filter((name) => shifts(setups, name).some((shift) => shift !== 0))
    .map(({ target, field }) => ({ target, field }));
  const alike = new Map<string, NumberName>();
  for (const name of varied.filter((one) => !follows(one, varied, setups))) {
    // Bodies that were moved together lie apart, but went the same way.
    const series = name.field.startsWith('position.')
      ? shifts(setups, name).map((shift) => shift.toFixed(3))
      : setups.map((setup) => setupValue(setup, name));
    const key = `${name.field} ${series.join()}`;
    if (!alike.has(key)) alike.set(key, name);
  }
  const causes = [...alike.values()];
  return {
    varied,
    causes,
    count: new Set(causes.map((name) => numberKey(name).replace(/\.[01] /, ' '))).size,
    other: setups.some(({ rest, values }) => rest !== first.rest || values.length > common.length),
  };
}

export function isSameSetup(a: Setup, b: Setup): boolean {
  const { varied, other } = setupChanges([a, b]);
  return varied.length === 0 && !other;
}
