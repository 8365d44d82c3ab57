import type { Edit, EmitterPatch } from '../run/commands';
import type { Draft } from './draft';
import { LIMITS } from '../model/limits';
import type { Emitter } from '../model/types';
import { updateBody } from './bodies';
import { checkLimit, checkTemplate, required } from './checks';
import { patched, patchInverse } from './patch';

/** For new edits only. An older scene may hold more, and can still lose or replace some. */
export function checkEmitterCount(draft: Draft, edits: readonly Edit[]): void {
  const count = (type: Edit['type']): number => edits.filter((edit) => edit.type === type).length;
  const added = count('addEmitter') - count('removeEmitter');
  if (added > 0) checkLimit(draft.emitters.size + added, LIMITS.emitters, 'emitters');
}

export function addEmitter(draft: Draft, emitter: Emitter, before?: string): Edit[] {
  checkTemplate(draft, emitter.id, emitter.body, undefined);
  draft.setEmitter(emitter.id, emitter, before);
  return [{ type: 'removeEmitter', id: emitter.id }];
}

export function updateEmitter(draft: Draft, id: string, patch: EmitterPatch): Edit[] {
  const old = required(draft.emitters.get(id), 'emitter', id);
  const emitter = patched<Emitter>(old, patch);
  checkTemplate(draft, id, emitter.body, old.body);
  draft.setEmitter(id, emitter);
  return [{ type: 'updateEmitter', id, patch: patchInverse(old, patch) }];
}

export function removeEmitter(draft: Draft, id: string): Edit[] {
  const emitter = required(draft.emitters.get(id), 'emitter', id);
  const copies = [...draft.copies.of(id).values()]
    .flat()
    .flatMap((bodyId) => updateBody(draft, bodyId, { emitter: null }));
  const before = draft.emitters.idAfter(id);
  draft.setEmitter(id, undefined);
  return [{ type: 'addEmitter', emitter, before }, ...copies];
}
