/** Which joints, or which forces, hang on each body. */
export class Attachments<T extends { readonly id: string }> {
  private readonly idsByBody = new Map<string, Set<string>>();
  private readonly bodiesOf: (item: T) => readonly string[];

  constructor(items: readonly T[], bodiesOf: (item: T) => readonly string[]) {
    this.bodiesOf = bodiesOf;
    for (const item of items) this.replace(undefined, item);
  }

  /** Sorted, so that the order does not depend on how the draft came to be. */
  idsOf(bodyId: string): string[] {
    const ids = this.idsByBody.get(bodyId);
    return ids ? [...ids].sort() : [];
  }

  replace(old: T | undefined, now: T | undefined): void {
    const { idsByBody } = this;
    for (const bodyId of old ? this.bodiesOf(old) : []) {
      const ids = idsByBody.get(bodyId)!;
      ids.delete(old!.id);
      if (ids.size === 0) idsByBody.delete(bodyId);
    }
    for (const bodyId of now ? this.bodiesOf(now) : []) {
      idsByBody.set(bodyId, (idsByBody.get(bodyId) ?? new Set<string>()).add(now!.id));
    }
  }
}
