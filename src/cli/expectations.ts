import { namesInGroup } from '../code/grouping';
import { nameStem } from '../code/name-stem';
import type { Reading } from '../code/read/read';
import type { Note, Place } from '../code/types';
import { explainFilters } from '../filters/explain';
import { expectationWords } from '../filters/expectations';
import { nearestName } from '../filters/nearest';
import type { Category, Expectation } from '../filters/types';
import { bitsWords, outcomeWords, pairSentence, pairWords } from '../filters/wording';
import { appendTo } from '../geometry/grouping';
import { choicesText, quote } from '../scene/schema/wording';
import type { ExpectationsFile } from './expectations-file';
import {
  asSubject,
  categoriesFor,
  engineDefault,
  isGodots,
  placeOf,
  type Subject,
} from './subjects';

/** One name's filter, and the first name in the group that it is in. */
type Member = Subject & { readonly groupName: string };

class Members {
  private readonly byName = new Map<string, Member>();
  private readonly byStem = new Map<string, Member[]>();

  constructor(reading: Reading) {
    for (const group of reading.grouped)
      for (const name of group.names) {
        const subject = asSubject({ ...group, name, origins: reading.origins.get(name)! });
        this.add({ ...subject, groupName: group.names[0]! });
      }
    const standard = this.byStem.has('default') ? undefined : engineDefault(reading);
    if (standard) this.add({ ...standard, groupName: standard.name });
  }

  /** All that a name stands for. The app may have saved it as that of a group. */
  named(name: string): Member[] {
    const whole = this.matching(name);
    if (whole.length > 0) return whole;
    const parts = namesInGroup(name).map((part) => this.matching(part));
    return parts.every((part) => part.length > 0) ? parts.flat() : [];
  }

  offer(name: string): string {
    const stem = nearestName(nameStem(name), this.byStem.keys());
    if (stem !== undefined) return `Did you mean ${quote(this.byStem.get(stem)![0]!.name)}?`;
    return `Use ${choicesText([...this.byName.keys()])}.`;
  }

  private add(member: Member): void {
    const stem = nameStem(member.name);
    this.byName.set(member.name, member);
    appendTo(this.byStem, stem, member);
  }

  private matching(name: string): Member[] {
    const exact = this.byName.get(name);
    return exact ? [exact] : (this.byStem.get(nameStem(name)) ?? []);
  }
}

function maskFix(a: Member, b: Member, categories: readonly Category[]): string {
  const { reason, collides } = explainFilters(a, b);
  if (reason === 'same-group') return `Take one of them out of group ${a.group}.`;
  const change = (one: Member, other: Member): string =>
    `${bitsWords(other.category, categories) || 'a category'} ${collides ? 'from' : 'to'} the mask of ${one.name}`;
  const changes = new Set<string>();
  if (reason !== 'mask-b') changes.add(change(a, b));
  if (reason !== 'mask-a') changes.add(change(b, a));
  return `${collides ? 'Remove' : 'Add'} ${[...changes].join(', and ')}.`;
}

function brokenText(a: Member, b: Member, collide: boolean, reading: Reading): string {
  const categories = categoriesFor([a, b], reading);
  const wanted = `They ${expectationWords(collide)}.`;
  if (!isGodots(a))
    return `${pairSentence(a, b, categories)} ${wanted} ${maskFix(a, b, categories)}`;
  const fix = collide
    ? "Add one's layer to the mask of the one that has to notice it."
    : "Take each one's layer out of the other's mask.";
  return `${pairWords(a.name, b.name)} ${outcomeWords(!collide)}. ${wanted} ${fix}`;
}

/** The field that decides the pair. */
function placeAtFault(a: Member, b: Member): Place | undefined {
  const { reason } = explainFilters(a, b);
  const field = reason === 'same-group' ? 'group' : 'mask';
  const [first, second] = reason === 'mask-b' ? [b, a] : [a, b];
  return placeOf(first, field) ?? placeOf(second, field);
}

function lineOf(name: string, { text }: ExpectationsFile): number {
  const at = text.indexOf(JSON.stringify(name), text.indexOf('"expectations"'));
  return text.slice(0, Math.max(at, 0)).split(/\r\n?|\n/).length;
}

/** `pins` are the expectations again, by the first name in each group. */
export function checkExpectations(
  reading: Reading,
  file: ExpectationsFile,
): { notes: Note[]; pins: Expectation[] } {
  const members = new Members(reading);
  const notes: Note[] = [];
  const pins: Expectation[] = [];
  for (const name of new Set(file.expectations.flatMap(({ a, b }) => [a, b]))) {
    if (members.named(name).length > 0) continue;
    const text = `No filter in the code is named ${quote(name)}. ${members.offer(name)}`;
    notes.push({
      rule: 'unknown-filter',
      severity: 'error',
      file: file.path,
      line: lineOf(name, file),
      text,
    });
  }
  for (const { a, b, collide } of file.expectations)
    for (const one of members.named(a))
      for (const other of members.named(b)) {
        pins.push({ a: one.groupName, b: other.groupName, collide });
        if (explainFilters(one, other).collides === collide) continue;
        const place = placeAtFault(one, other) ?? { file: file.path, line: lineOf(a, file) };
        const text = brokenText(one, other, collide, reading);
        notes.push({ rule: 'broken-expectation', severity: 'error', ...place, text });
      }
  return { notes, pins };
}
