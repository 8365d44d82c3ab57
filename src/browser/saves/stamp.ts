// A stamp names one state of a save: who made it, and how many changes they had made by then.

export function makeStamp(author: string, changes: number): string {
  return `${author}.${changes}`;
}

/** Stamps by two authors have no order. */
export function isLaterStamp(stamp: string, other: string): boolean {
  const [author, changes] = stamp.split('.');
  const [otherAuthor, otherChanges] = other.split('.');
  return author === otherAuthor && Number(changes) > Number(otherChanges);
}
