import { EXAMPLES } from '../../../scene/examples/catalogue';
import type { EngineName, Scene } from '../../../scene/model/types';
import type { LoadedEngines } from '../../loaded-engines';
import { Session } from '../../session';
import { Simulation } from '../simulation';
import { percentOff } from '../textbook/experiment';
import { Apparatus } from './apparatus';
import { Bench } from './bench';
import * as fluids from './fluids';
import * as forces from './forces';
import { galtonBoard } from './galton';
import type { Figure, Lab } from './lab';
import * as momentum from './momentum';
import * as oscillations from './oscillations';
import * as rotation from './rotation';

/** By the example's name. */
const CHECKS: Readonly<Record<string, Lab>> = {
  projectile: forces.projectile,
  'second-law': forces.secondLaw,
  'free-body': forces.freeBody,
  slope: forces.slope,
  atwood: forces.atwood,
  'modified-atwood': forces.modifiedAtwood,
  'circular-motion': forces.circularMotion,
  thruster: forces.thruster,
  orbits: forces.orbits,
  'collision-lab': momentum.collisions,
  'ballistic-pendulum': momentum.ballisticPendulum,
  'spring-bumper': momentum.springBumper,
  'energy-track': momentum.energyTrack,
  'torque-balance': rotation.torqueBalance,
  'hoop-and-disc': rotation.hoopAndDisc,
  'pivoted-bar': rotation.pivotedBar,
  pendulum: oscillations.pendulum,
  'coupled-oscillators': oscillations.coupledOscillators,
  resonance: oscillations.resonance,
  'double-pendulum': oscillations.doublePendulum,
  buoyancy: fluids.buoyancy,
  'terminal-velocity': fluids.terminalVelocity,
  'gas-pressure': fluids.gasPressure,
  'galton-board': galtonBoard,
};

export const LABS = EXAMPLES.filter(({ name }) => name in CHECKS).map(({ name, scene }) => ({
  name,
  scene,
  figuresOf: (file: Scene): Figure[] => CHECKS[name]!(new Apparatus(file)),
}));

const engines: LoadedEngines = new Map();

/** Each engine is loaded once, so a lab that is opened ends the one before. */
export async function openLab(scene: Scene, engine: EngineName): Promise<Bench> {
  const start = { ...scene, world: { ...scene.world, engine } };
  return new Bench(new Simulation(await Session.open({ start, run: [], end: 0 }, engines)));
}

/** What is held to the goal, and the goal: per cent, or a test statistic's own value. */
export function score(figure: Figure, measured: number): [error: number, goal: number] {
  const { theory, goal = 0.5, critical } = figure;
  return critical === undefined ? [percentOff(measured, theory), goal] : [measured, critical];
}
