import type { Category } from '../../filters/types';
import { RULE_FILTERS } from '../model/rules';
import type { BodyTemplate } from '../model/types';
import { refusalUnder, type Path, type Refuse } from './refuse';
import type { WrittenScene } from './scene';
import { quote, suggestion } from './wording';

/** Names of one kind, each of which may be defined once and referred to often. */
class Names {
  readonly #kind: string;
  readonly #names: Set<string>;

  constructor(kind: string, names: Iterable<string> = []) {
    this.#kind = kind;
    this.#names = new Set(names);
  }

  define(name: string, path: Path, refuse: Refuse): void {
    if (this.#names.has(name)) {
      refuse(path, `duplicate ${this.#kind}: ${quote(name)} is already used`);
    }
    this.#names.add(name);
  }

  require(name: string | undefined, path: Path, refuse: Refuse): void {
    if (name === undefined || this.#names.has(name)) return;
    refuse(path, `unknown ${this.#kind} ${quote(name)}${suggestion(name, this.#names)}`);
  }
}

export function checkCategories(categories: readonly Category[], refuse: Refuse): void {
  const names = new Names('category name');
  categories.forEach(({ name, bit }, at) => {
    names.define(name, ['categories', at], refuse);
    const first = categories.find((other) => other.bit === bit)!;
    if (first.name !== name) {
      refuse(['categories', at], `bit ${bit} is already named ${quote(first.name)}`);
    }
  });
}

function checkJoints({ joints }: WrittenScene, known: Names, refuse: Refuse): void {
  const ids = new Names('id');
  joints.forEach(({ id, a, b }, at) => {
    ids.define(id, ['joints', at], refuse);
    known.require(a, ['joints', at, 'a'], refuse);
    known.require(b, ['joints', at, 'b'], refuse);
    if (a === b) refuse(['joints', at], `joins ${quote(a)} to itself`);
  });
}

function checkForces({ forces, bodies }: WrittenScene, known: Names, refuse: Refuse): void {
  const ids = new Names('id');
  const sensors = new Set(bodies.filter(({ sensor }) => sensor).map(({ id }) => id));
  forces.forEach(({ id, type, body }, at) => {
    ids.define(id, ['forces', at], refuse);
    known.require(body, ['forces', at, 'body'], refuse);
    if (type === 'fluid' && !sensors.has(body)) {
      refuse(['forces', at, 'body'], `${quote(body)} must be a sensor, to be a fluid's region`);
    }
  });
}

/** Every name is defined once, and everything that is named exists. */
export function checkReferences(
  scene: WrittenScene,
  filterNames: readonly string[],
  refuse: Refuse,
): void {
  const written = new Names('filter name');
  scene.filters.forEach(({ name }, at) => written.define(name, ['filters', at], refuse));

  const filters = new Names('filter', filterNames);
  scene.expectations.forEach(({ a, b }, at) => {
    filters.require(a, ['expectations', at, 'a'], refuse);
    filters.require(b, ['expectations', at, 'b'], refuse);
  });
  scene.rules.forEach((rule, at) => {
    for (const field of RULE_FILTERS) filters.require(rule[field], ['rules', at, field], refuse);
  });

  const ids = new Names('id');
  const checkBody = ({ filter, sensors }: BodyTemplate, refuseHere: Refuse): void => {
    filters.require(filter, [], refuseHere);
    sensors.forEach((sensor, at) => {
      ids.define(sensor.id, ['sensors', at], refuseHere);
      filters.require(sensor.filter, ['sensors', at], refuseHere);
    });
  };
  const emitters = new Names(
    'emitter',
    scene.emitters.map(({ id }) => id),
  );
  scene.bodies.forEach((body, at) => {
    ids.define(body.id, ['bodies', at], refuse);
    emitters.require(body.emitter, ['bodies', at], refuse);
    checkBody(body, refusalUnder(refuse, 'bodies', at));
  });
  scene.emitters.forEach(({ id, body }, at) => {
    ids.define(id, ['emitters', at], refuse);
    checkBody(body, refusalUnder(refuse, 'emitters', at, 'body'));
  });
  const bodies = new Names(
    'body',
    scene.bodies.map(({ id }) => id),
  );
  checkJoints(scene, bodies, refuse);
  checkForces(scene, bodies, refuse);
}
