import { filterColor } from '../../filters/palette';
import { bitsKey } from '../../filters/rule';
import type { Filter, FilterBits } from '../../filters/types';
import { DEFAULT_FILTER } from '../model/defaults';
import type { TapeBody } from './types';

/** A filter as the game knows it: a name that it gives to bodies, and their bits. */
export interface GameFilter extends FilterBits {
  readonly name: string;
}

export function gameFilterKey(filter: GameFilter): string {
  return `${bitsKey(filter)} ${filter.name}`;
}

/** Gives bodies with one name and the same bits one filter, under a name that no other has. */
export class TapeFilters {
  /** In the order that they were met, after `default`. There may be more than a scene can hold. */
  readonly all: Filter[] = [DEFAULT_FILTER];
  readonly #byKey = new Map([[gameFilterKey(DEFAULT_FILTER), DEFAULT_FILTER]]);
  readonly #origins = new Map<string, GameFilter>([[DEFAULT_FILTER.name, DEFAULT_FILTER]]);
  /** The last number that was put after each name. */
  readonly #numbers = new Map<string, number>();

  of({ body, bits }: TapeBody): Filter {
    const origin = { ...bits, name: body.filter };
    const key = gameFilterKey(origin);
    let filter = this.#byKey.get(key);
    if (filter) return filter;
    filter = {
      ...bits,
      name: this.#freeName(origin.name),
      color: filterColor(this.all.length - 1),
    };
    this.all.push(filter);
    this.#byKey.set(key, filter);
    this.#origins.set(filter.name, origin);
    return filter;
  }

  /** What the game calls the filter that has this name here. */
  origin(name: string): GameFilter | undefined {
    return this.#origins.get(name);
  }

  #freeName(wanted: string): string {
    let name = wanted;
    let number = this.#numbers.get(wanted) ?? 1;
    while (this.#origins.has(name)) name = `${wanted} ${++number}`;
    this.#numbers.set(wanted, number);
    return name;
  }
}
