import { shapeProperties } from '../../geometry/shape';
import type { Draft } from '../../scene/edits/draft';
import type { Field, Force } from '../../scene/model/forces';
import { bodyCentroid } from '../../scene/model/materials';
import type { Body } from '../../scene/model/types';
import type { Edit } from '../../scene/run/commands';
import { holderOf } from '../commands/holder';

function areaOf({ shape }: Body): number {
  return shapeProperties(shape).area;
}

/** A copy for each piece, numbered as pieces are. An attraction's strength is shared out by mass. */
function sharedOut(draft: Draft, field: Field, pieces: readonly Body[]): Field[] {
  const whole = pieces.reduce((sum, piece) => sum + areaOf(piece), 0);
  let number = 0;
  return pieces.map((piece) => {
    do number++;
    while (draft.forces.has(`${field.id}.${number}`));
    const copy = { ...field, id: `${field.id}.${number}`, body: piece.id };
    if (copy.type === 'fluid') return copy;
    return { ...copy, strength: copy.strength * (areaOf(piece) / whole) };
  });
}

function heirsOf(draft: Draft, force: Force, pieces: readonly Body[]): Force[] {
  if (force.type !== 'push') return sharedOut(draft, force, pieces);
  const anchor = force.anchor ?? bodyCentroid(draft.bodies.get(force.body)!);
  return [{ ...force, body: holderOf(pieces, anchor) }];
}

/** Gives pieces the forces of their parents, which `pieces` has by id and the draft still holds. */
export function inheritingEdits(
  draft: Draft,
  pieces: ReadonlyMap<string, readonly Body[]>,
): Edit[] {
  return draft.forces
    .list()
    .filter(({ body }) => pieces.has(body))
    .flatMap((force) => heirsOf(draft, force, pieces.get(force.body)!))
    .map((force) => ({ type: 'addForce', force }));
}
