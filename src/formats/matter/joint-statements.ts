import { commentText, stringLiteral } from '../../code/identifier';
import type { Vec } from '../../geometry/types';
import { vecSub } from '../../geometry/vec';
import { bodyCentroid } from '../../scene/model/materials';
import { stableSprings } from '../../scene/model/springs';
import type { Body, Joint, Pin, Rod, Scene, Slider, Spring } from '../../scene/model/types';
import { bodyReference, listOf, object, point, type Fields } from './literals';

/** The helper to call, what follows the two ends in the call, and a remark. */
type Call = readonly [helper: 'join' | 'spring' | 'link', settings: string, note?: string];

interface Context {
  /** The springs, by id. */
  readonly stable: ReadonlyMap<string, Spring>;
  /** Matter does not turn a constraint's anchor with a static body. */
  readonly onPlatform: boolean;
}

function link({ type }: Joint, fields: Fields): Call {
  return ['link', object({ type: stringLiteral(type), ...fields })];
}

function freedom({ motor, limits, restAngle }: Pin | Slider): Fields {
  const keys = motor?.keys && listOf(motor.keys.map(stringLiteral));
  return { motor: motor && object({ ...motor, keys }), limits: limits && point(limits), restAngle };
}

const JOINTS: { [Kind in Joint as Kind['type']]: (joint: Kind, context: Context) => Call } = {
  pin: (pin, { onPlatform }) =>
    onPlatform || pin.motor || pin.limits ? link(pin, freedom(pin)) : ['join', '0'],
  rod: (rod, { onPlatform }) =>
    onPlatform ? link(rod, { length: rod.length }) : ['join', `${rod.length}`],
  spring(joint, { stable }) {
    const { length, stiffness, damping } = stable.get(joint.id)!;
    const softened = stiffness < joint.stiffness || damping < joint.damping;
    const law = object({ length, stiffness, damping: damping > 0 && damping });
    return ['spring', law, softened ? ', softened to what is stable' : ''];
  },
  weld: (weld) => link(weld, { restAngle: weld.restAngle, restOffset: point(weld.restOffset) }),
  slider: (slider) =>
    link(slider, {
      axis: point(slider.axis),
      ...freedom(slider),
      restOffset: point(slider.restOffset),
    }),
  rope: (rope) => link(rope, { length: rope.length, pulleys: listOf(rope.pulleys.map(point)) }),
};

/** Each joint's call, in the scene's order. */
export function jointCalls({ bodies, joints, world }: Scene): Call[] {
  const byId = new Map(bodies.map((body) => [body.id, body]));
  const springs = stableSprings(joints, (id) => byId.get(id), world.substeps);
  const stable = new Map(springs.map((spring) => [spring.id, spring]));
  const moves = (body: Body | undefined): boolean => Boolean(body?.static && body.motion);
  return joints.map((joint) => {
    const onPlatform = moves(byId.get(joint.a)) || moves(byId.get(joint.b ?? ''));
    const write = JOINTS[joint.type] as (joint: Joint, context: Context) => Call;
    return write(joint, { stable, onPlatform });
  });
}

export function isTuned(joint: Joint): joint is Pin | Rod {
  return 'matter' in joint && joint.matter !== undefined;
}

export function keepsApart({ collide, b }: Joint): boolean {
  return collide === false && b !== undefined;
}

export function jointStatements(scene: Scene): string[] {
  const bodies = new Map(scene.bodies.map((body) => [body.id, body]));
  const end = (id: string | undefined, anchor: Vec): string => {
    if (id === undefined) return `null, ${point(anchor)}`;
    return `${bodyReference(id)}, ${point(vecSub(anchor, bodyCentroid(bodies.get(id)!)))}`;
  };
  return jointCalls(scene).flatMap(([helper, settings, note = ''], at) => {
    const joint = scene.joints[at]!;
    const { id, a, b, anchorA, anchorB } = joint;
    return [
      `${helper}(${end(a, anchorA)}, ${end(b, anchorB)}, ${settings}); // ${commentText(id)}${note}`,
      ...(helper === 'join' && isTuned(joint)
        ? [`tuneConstraint(${object({ ...joint.matter })});`]
        : []),
      ...(keepsApart(joint) ? [`keepApart(${bodyReference(a)}, ${bodyReference(b!)});`] : []),
    ];
  });
}
