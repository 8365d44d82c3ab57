import { memoize } from '../../geometry/memo';
import { type Subject, subjectJoint } from '../../scene/model/measures';
import type { Scene } from '../../scene/model/types';
import type { View } from '../../scene/view/view';

export const ALL_BODIES = 'All bodies';

const startLabels = memoize(
  ({ bodies }: Scene) => new Map(bodies.map(({ id, label }) => [id, label])),
);

/** A piece or an emitter's copy that does not exist at the cursor has the label that it is made with. */
function bodyLabel(id: string, scene: Scene, view: View): string {
  const index = view.indexOf.get(id);
  const known = index === undefined ? startLabels(scene).get(id) : view.bodies[index]!.label;
  if (known !== undefined) return known;
  const [, source, suffix] = /^(.+)([.-]\d+)$/s.exec(id) ?? [];
  if (source === undefined) return id;
  if (suffix!.startsWith('.')) return bodyLabel(source, scene, view) + suffix;
  return (scene.emitters.find((emitter) => emitter.id === source)?.body.label ?? source) + suffix;
}

/** What the log would call it. */
export function subjectName(subject: Subject, scene: Scene, view: View): string {
  return subject === null ? ALL_BODIES : (subjectJoint(subject) ?? bodyLabel(subject, scene, view));
}

/** Programs find a CSV column by its name, so this one does not depend on the cursor. */
export function subjectColumnName(subject: Subject, scene: Scene): string {
  if (subject === null) return ALL_BODIES;
  return subjectJoint(subject) ?? startLabels(scene).get(subject) ?? subject;
}
