// An exported module's rules. See helpers.ts.
import type { Rule as SceneRule } from '../../scene/model/rules';
import { remove, sensors, touching } from './helpers';

type Body = Matter.Body;
type Filter = Matter.ICollisionFilter;
type Rule = Omit<SceneRule, 'a' | 'b' | 'to'> & {
  a: Filter;
  b?: Filter;
  to?: Filter;
  due: string[];
};
/** A body, or a sensor and the body that carries it. */
type Party = { owner: Body; sensor?: { filter: Filter } };
type Contact = { parties: [Party, Party]; steps: number; fired: Rule[]; touched: boolean };

declare const { closingSpeed }: typeof import('../../engines/matter/impact');

declare const { Body, Vector }: typeof import('matter-js');
declare const COLORS: Map<Filter, string>;
declare const engine: Matter.Engine, bodies: Record<string, Body>;

const rules: Rule[] = [];
const contacts = new Map<string, Contact>();
const closingSpeeds = new WeakMap<Matter.Pair, number>();
const counts: Record<string, number> = Object.create(null);

// It acts at the end of a step, on a body that has filter `a` and meets one that has `b`.
export function rule(id: string, fields: Omit<Rule, 'id' | 'due'>): void {
  rules.push({ id, ...fields, due: [] });
  if (fields.do === 'count') counts[id] = fields.count ?? 0;
}

// Where both sides fit, it acts on both, but counts the contact once. Says whether it was set off.
function setOff(one: Rule, { parties: [first, second] }: Contact): boolean {
  const filterOf = ({ owner, sensor }: Party) => (sensor ?? owner.plugin).filter;
  const fits = (own: Party, other: Party) =>
    filterOf(own) === one.a && (!one.b || filterOf(other) === one.b);
  const targets = [fits(first, second) && first, fits(second, first) && second].filter(Boolean);
  for (const target of targets.slice(0, one.do === 'count' ? 1 : 2)) {
    one.due.push((target as Party).owner.plugin.id);
  }
  return targets.length > 0;
}

function partyOf(id: string): Party {
  const sensor = sensors.get(id);
  return { owner: sensor?.carrier ?? bodies[id]!, sensor };
}

function noteTouch(ids: [string, string], speed: number): void {
  const name = JSON.stringify(ids.sort());
  const known = contacts.get(name);
  if (known) {
    known.touched = true;
    return;
  }
  const contact: Contact = {
    parties: [partyOf(ids[0]), partyOf(ids[1])],
    steps: 0,
    fired: [],
    touched: true,
  };
  contacts.set(name, contact);
  for (const one of rules)
    if (one.on === 'start' && speed >= (one.minSpeed ?? 0)) setOff(one, contact);
}

// This event is the one moment at which a new pair has not yet been pushed apart.
export function noteSpeeds({ pairs }: { pairs: Matter.Pair[] }): void {
  for (const pair of pairs) closingSpeeds.set(pair, closingSpeed(pair.collision));
}

export function trackSensors(): void {
  for (const [id, { carrier }] of sensors) {
    for (const other of touching(id)) {
      const relative = Vector.sub(
        Body.getVelocity(carrier),
        Body.getVelocity(partyOf(other).owner),
      );
      noteTouch([id, other], 60 * Vector.magnitude(relative));
    }
  }
}

// Matter's own events are of parts, and a contact is between whole bodies.
export function trackContacts(): void {
  for (const pair of engine.pairs.list) {
    const ids: [string, string] = [
      pair.collision.parentA.plugin.id,
      pair.collision.parentB.plugin.id,
    ];
    if (!pair.isSensor && ids.every((id) => id in bodies)) noteTouch(ids, closingSpeeds.get(pair)!);
  }
  for (const [name, contact] of contacts) {
    if (!contact.touched) {
      contacts.delete(name);
      for (const one of rules) if (one.on === 'end') setOff(one, contact);
    }
    contact.touched = false;
  }
}

function setFilter(body: Body, filter: Filter): void {
  body.plugin.filter = filter;
  if (body.isSensor) sensors.get(body.plugin.id)!.filter = filter;
  else body.collisionFilter = { ...filter };
  const color = body.plugin.color ?? COLORS.get(filter);
  for (const { render } of body.parts)
    Object.assign(render, { fillStyle: color, strokeStyle: color });
}

export function applyRules(): void {
  for (const contact of contacts.values()) {
    for (const one of rules) {
      if (one.on !== 'ongoing' || contact.fired.includes(one)) continue;
      const lasted = contact.steps >= Math.max(1, 60 * (one.after ?? 0) - 1e-9);
      if (lasted && setOff(one, contact)) contact.fired.push(one);
    }
    contact.steps++;
  }
  for (const one of rules) {
    for (const id of one.due.splice(0)) {
      if (one.do === 'count') counts[one.id]!++;
      else if (one.do === 'remove') remove(id);
      else if (id in bodies) setFilter(bodies[id]!, one.to!);
    }
  }
}
