import { edit, type EditLists } from '../../editor/commands/edit';
import type { Editor } from '../../editor/editor';
import type { Stance } from '../../scene/joints/kind';
import type { Force } from '../../scene/model/forces';
import type { Body, Emitter, Joint, Scene, Settings } from '../../scene/model/types';
import type { Edit, ForcePatch, JointPatch, Patch } from '../../scene/run/commands';
import { stanceAmong } from '../../scene/view/placement';
import { type View, viewBody, viewScene } from '../../scene/view/view';
import { anchorEdits } from './centre';

/** What a group of fields edits: one thing, or several alike. */
export interface Subject<T> {
  /** As they are on screen. Never empty. */
  readonly items: readonly T[];
  /**
   * One undo step for all the items. `change` is given each as it is by then, which may be newer
   * than `items`, and returns the fields to set. Undefined takes an optional field away.
   */
  readonly update: (label: string, change: (item: T) => Partial<T>) => Promise<void>;
}

/** The value that all the items share, or null. */
export function sharedValue<T, V>({ items }: Subject<T>, read: (item: T) => V): V | null {
  const first = read(items[0]!);
  return items.every((item) => read(item) === first) ? first : null;
}

/** The subject of an object inside each item. */
export function partOf<T, K extends keyof T>(subject: Subject<T>, key: K): Subject<T[K]> {
  return {
    items: subject.items.map((item) => item[key]),
    update: (label, change) =>
      subject.update(label, (item) => {
        const fields: Partial<T> = {};
        fields[key] = { ...item[key], ...change(item[key]) };
        return fields;
      }),
  };
}

/** The subject of the items that pass a test. Null if none does. */
export function someOf<T, S extends T>(
  subject: Subject<T>,
  test: (item: T) => item is S,
): Subject<S> | null {
  const items = subject.items.filter(test);
  if (items.length === 0) return null;
  return {
    items,
    update: (label, change) =>
      subject.update(label, (item) => (test(item) ? (change(item) as Partial<T>) : {})),
  };
}

function patchOf<T>(fields: Partial<T>): Patch<T> {
  const entries = Object.entries(fields).map(([key, value]) => [key, value ?? null]);
  return Object.fromEntries(entries) as Patch<T>;
}

type Change<T> = (item: T) => Partial<T>;

/** Null if there are no items. */
function subjectOf<T>(
  editor: Editor,
  items: readonly T[],
  build: (change: Change<T>, scene: Scene, now: View) => EditLists,
): Subject<T> | null {
  if (items.length === 0) return null;
  return {
    items,
    update: (label, change) =>
      edit(editor, label, (scene, now) => build(change, scene, now), { fitJoints: true }),
  };
}

/** For things that do not move, so that the start gets the same edits as the running world. */
function subjectIn<T>(
  editor: Editor,
  view: View,
  find: (view: View) => readonly T[],
  toEdit: (item: T, patch: Patch<T>) => Edit,
): Subject<T> | null {
  return subjectOf(editor, find(view), (change, _scene, now) => ({
    edits: find(now).map((item) => toEdit(item, patchOf(change(item)))),
  }));
}

function bodyEdits(
  bodies: readonly Body[],
  attached: Pick<Scene, 'joints' | 'forces'>,
  change: Change<Body>,
): Edit[] {
  const changes = bodies.map((body) => [body, change(body)] as const);
  return [
    ...changes.map(([{ id }, fields]): Edit => ({
      type: 'updateBody',
      id,
      patch: patchOf(fields),
    })),
    ...anchorEdits(attached, changes),
  ];
}

/** A velocity typed for x in the middle of a run leaves the y that the body starts with. */
export function bodiesSubject(
  editor: Editor,
  view: View,
  ids: readonly string[],
): Subject<Body> | null {
  const wanted = new Set(ids);
  const find = (now: View): Body[] => ids.flatMap((id) => viewBody(now, id) ?? []);
  return subjectOf(editor, find(view), (change, scene, now) => ({
    edits: bodyEdits(find(now), now, change),
    start: bodyEdits(
      scene.bodies.filter(({ id }) => wanted.has(id)),
      scene,
      change,
    ),
  }));
}

/** A pin holds an angle for its limits to count from, for as long as it has any. */
function jointUpdate(joint: Joint, fields: Partial<Joint>, stance: Stance): Edit[] {
  if (Object.keys(fields).length === 0) return [];
  const patch: JointPatch = patchOf(fields);
  const switched = joint.type === 'pin' && 'limits' in patch && !patch.limits !== !joint.limits;
  const restAngle = patch.limits ? stance.angles[0] - stance.angles[1] : null;
  return [{ type: 'updateJoint', id: joint.id, patch: switched ? { ...patch, restAngle } : patch }];
}

export function jointsSubject(
  editor: Editor,
  view: View,
  ids: readonly string[],
): Subject<Joint> | null {
  const wanted = new Set(ids);
  const find = (now: View): Joint[] => now.joints.filter(({ id }) => wanted.has(id));
  return subjectOf(editor, find(view), (change, scene, now) => {
    const changes = new Map(find(now).map((joint) => [joint.id, change(joint)]));
    const editsIn = ({ joints, bodies }: Scene): Edit[] => {
      const poses = new Map(bodies.map((body) => [body.id, body]));
      return joints.flatMap((joint) =>
        jointUpdate(joint, changes.get(joint.id) ?? {}, stanceAmong(poses, joint)),
      );
    };
    return { edits: editsIn(viewScene(now)), start: editsIn(scene) };
  });
}

export function emittersSubject(
  editor: Editor,
  view: View,
  ids: readonly string[],
): Subject<Emitter> | null {
  const wanted = new Set(ids);
  return subjectIn(
    editor,
    view,
    (now) => now.emitters.filter(({ id }) => wanted.has(id)),
    ({ id }, patch) => ({ type: 'updateEmitter', id, patch }),
  );
}

/** A force typed for x leaves the start its own y, which differs if a thruster was made in mid-run. */
export function forceSubject<F extends Force>(editor: Editor, shown: F): Subject<F> {
  const { id } = shown;
  return subjectOf(editor, [shown], (change, scene, now) => {
    const editsIn = ({ forces }: Pick<Scene, 'forces'>): Edit[] =>
      forces
        .filter((force): force is F => force.id === id)
        .map((force) => ({ type: 'updateForce', id, patch: patchOf(change(force)) as ForcePatch }));
    return { edits: editsIn(now), start: editsIn(scene) };
  })!;
}

export function settingsSubject(editor: Editor, view: View): Subject<Settings> {
  return subjectIn(
    editor,
    view,
    (now) => [now.settings],
    (_settings, patch) => ({ type: 'updateSettings', patch }),
  )!;
}
