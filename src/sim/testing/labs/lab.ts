import type { Apparatus } from './apparatus';
import type { Bench } from './bench';

/** A number that theory gives, and the way to measure it. */
export interface Figure {
  readonly name: string;
  readonly unit: string;
  readonly theory: number;
  readonly measure: (bench: Bench) => number | Promise<number>;
  /** The error that Box2D must stay within, in per cent. Absent means 0.5. */
  readonly goal?: number;
  /** For a test statistic, in place of `goal`: the value that it must stay under. */
  readonly critical?: number;
  /** A check behind the scenes, which the lab's notes need not give. */
  readonly unquoted?: boolean;
}

/** Works out a lab's figures from its file, with no help from the simulation. */
export type Lab = (apparatus: Apparatus) => Figure[];
