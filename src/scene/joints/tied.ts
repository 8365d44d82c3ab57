import type { Body, Joint } from '../model/types';
import { viewBody, type View } from '../view/view';

type End = string | undefined;

/** The loose bodies among `from`, and all that these joints tie to them through loose bodies. */
export function looseBodiesTied(
  view: View,
  joints: readonly Joint[],
  from: readonly End[],
): Body[] {
  const partners = new Map<End, End[]>();
  for (const { a, b } of joints) {
    for (const end of [a, b]) {
      if (!partners.has(end)) partners.set(end, []);
      partners.get(end)!.push(a, b);
    }
  }
  const bodies: Body[] = [];
  const found = new Set(from);
  for (const id of found) {
    const body = id === undefined ? undefined : viewBody(view, id);
    if (!body || body.static) continue;
    bodies.push(body);
    for (const other of partners.get(id) ?? []) found.add(other);
  }
  return bodies;
}
