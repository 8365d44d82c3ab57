export interface NumberRange {
  readonly min?: number;
  readonly max?: number;
  /** Refuses zero and below. */
  readonly positive?: boolean;
  readonly integer?: boolean;
}

/** With neither, three decimals, or three significant digits where those say more. */
export interface Precision {
  /** Shows no more decimals than this, to hide a simulation's jitter. */
  readonly decimals?: number;
  /** Significant digits of a number under 1. */
  readonly digits?: number;
}

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
/** A thousand in some countries, and one in others. */
const AMBIGUOUS = /^[+-]?0*[1-9]\d{0,2},\d{3}$/;
const GROUPED = /^[+-]?[1-9]\d{0,2}([,.'’\s]\d{3})+([,.]\d*)?$/;

export function numberToText(value: number, { decimals, digits }: Precision = {}): string {
  if (decimals !== undefined) return String(Number(value.toFixed(decimals)));
  if (digits !== undefined && Math.abs(value) < 1) return String(Number(value.toPrecision(digits)));
  if (Math.abs(value) < 1e-9) return '0';
  return String(Number(Math.abs(value) < 0.1 ? value.toPrecision(3) : value.toFixed(3)));
}

function numberOf(written: string): number {
  const digits = written.replace(',', '.');
  const value = Number(digits);
  if (AMBIGUOUS.test(written)) {
    const whole = written.replace(',', '');
    throw new Error(`The comma could mean ${whole} or ${value}. Enter one of those.`);
  }
  if (DECIMAL.test(digits) && Number.isFinite(value)) return value;
  throw new Error(GROUPED.test(written) ? 'Leave out the thousands separator.' : 'Enter a number.');
}

/** Takes a decimal point or comma, and the field's unit after the number. Throws the reason. */
export function numberFromText(text: string, range: NumberRange, unit = ''): number {
  const trimmed = text.trim();
  const bare = unit && trimmed.endsWith(unit) ? trimmed.slice(0, -unit.length) : trimmed;
  const value = numberOf(bare.trim().replace('−', '-'));

  const { min = -Infinity, max = Infinity } = range;
  const amount = (limit: number): string => `${numberToText(limit)} ${unit}`.trim();
  if (range.integer && !Number.isInteger(value)) throw new Error('Enter a whole number.');
  if (range.positive && value <= 0) throw new Error('Must be more than 0.');
  if (value < min) throw new Error(`Must be at least ${amount(min)}.`);
  if (value > max) throw new Error(`Must be at most ${amount(max)}.`);
  return value;
}
