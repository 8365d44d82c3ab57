import type { Machine } from '../evaluate/machine';
import type { Thing } from '../evaluate/values';

// Phaser's two physics systems have setters of the same names, but other defaults. One game may
// use both, so each object is known by what made it.

export type Physics = 'arcade' | 'matter';

const MADE_BY = /\b(physics\.add|Arcade)\.\w|\b(matter\.(add|bodies|body)|Matter|Bodies)\.\w/;

const enabled = new WeakMap<Thing, Physics>();

/** For an object that is given its body after it is made. */
export function setPhysics(object: Thing, physics: Physics): void {
  enabled.set(object, physics);
}

export function ownPhysics(object: Thing): Physics | undefined {
  const maker = MADE_BY.exec(object.label);
  return enabled.get(object) ?? (maker ? (maker[1] ? 'arcade' : 'matter') : undefined);
}

/** Undefined if the text shows both systems, or neither. */
function textPhysics(machine: Machine): Physics | undefined {
  const isArcade =
    machine.mentions('Arcade', 'arcade', 'setCollideWorldBounds', 'addCollidesWith') ||
    (machine.mentions('physics') && machine.mentions('collider', 'overlap', 'existing')) ||
    (machine.mentions('physics') && machine.mentions('add') && !machine.mentions('matter'));
  const isMatter = machine.mentions('Matter', 'matter', 'collisionFilter', 'setCollisionGroup');
  if (isArcade === isMatter) return undefined;
  return isArcade ? 'arcade' : 'matter';
}

export function physicsOf(machine: Machine, object: Thing): Physics | undefined {
  return ownPhysics(object) ?? textPhysics(machine);
}

/** Whether Phaser's setters, or Arcade's fields, have been used on a filter. */
export const phaserFilters = new WeakSet<Thing>();

export function isArcadeFilter(machine: Machine, filter: Thing): boolean {
  return phaserFilters.has(filter) && physicsOf(machine, filter.parent!) === 'arcade';
}

/** A group of moving bodies is the one Arcade object whose mask does not start as 1. */
export function isArcadeGroup({ label }: Thing): boolean {
  return /(physics\.add\.group|Arcade\.Group)\(\)$/.test(label);
}

/** What such a group starts with, and what `resetCollisionCategory` gives. */
export const ARCADE_FULL_MASK = 0x7fffffff;
