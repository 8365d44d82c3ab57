import Matter from 'matter-js';
import { inspect } from '../../src/library/inspect';
import { barePile, substep } from './bare-matter';
import { heapMegabytes } from './memory';
import { timeEach, type Subject } from './subject';

const UPDATES = 240;
const DELTA = 1000 / 60;

/**
 * What `inspect` adds to an update, in percent, once it is full and drops a step for each that it
 * takes. Two piles would differ by more than that, so one is timed, and so is each of its listeners.
 */
export function recordedUpdate(count: number): Subject {
  const engine = barePile(count);
  const { recording } = inspect(Matter, engine, { seconds: 7.5 });
  timeEach(2000, () => substep(engine));
  if (recording().split('\n').length < 1800) throw new Error('Too little was recorded.');
  const { Events } = Matter;
  const trigger = Events.trigger.bind(Events);
  let listening = 0;
  Events.trigger = (...given) => {
    const since = performance.now();
    trigger(...given);
    listening += performance.now() - since;
  };
  return () => {
    listening = 0;
    const whole = UPDATES * timeEach(UPDATES, () => substep(engine));
    return (100 * listening) / (whole - listening);
  };
}

/**
 * The heap in MB after 60 s of a game, and then after 360 s. Each update brings a body with a name
 * and bits of its own, on a constraint, and takes the oldest away.
 */
export function recorderMemory(): Subject {
  const { Bodies, Composite, Constraint, Engine } = Matter;
  const engine = Engine.create();
  Composite.add(engine.world, Bodies.rectangle(0, 100, 2000, 100, { isStatic: true }));
  inspect(Matter, engine);
  const living: (Matter.Body | Matter.Constraint)[][] = [];
  const ends = [60 * 60, 360 * 60];
  let update = 0;
  return () => {
    for (const end = ends.shift()!; update < end; update++) {
      const collisionFilter = { category: 1, mask: 2 * update + 1, group: 0 };
      const x = (update % 50) * 30 - 750;
      const body = Bodies.circle(x, 0, 8, { label: `shot ${update}`, collisionFilter });
      const tether = Constraint.create({ bodyA: body, pointB: { x: x + 60, y: 0 } });
      living.push([body, tether]);
      Composite.add(engine.world, [body, tether]);
      if (living.length > 40) Composite.remove(engine.world, living.shift()!);
      Engine.update(engine, DELTA);
    }
    return heapMegabytes();
  };
}
