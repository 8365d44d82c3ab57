/** A request that cannot be met. Whoever throws it has changed nothing. */
export class Refusal extends Error {}

/** An edit names something that is not there: in the start, that is what only play created. */
export class MissingTarget extends Refusal {
  constructor(kind: string, name: string) {
    super(`There is no ${kind} "${name}".`);
  }
}
