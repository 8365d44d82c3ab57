import type { Shape } from '../../geometry/types';
import { partsTemplates } from '../../scene/arranging/parts';
import { stableSprings } from '../../scene/model/springs';
import type { Body, Scene } from '../../scene/model/types';
import { commentText, createNamer, stringLiteral } from '../../code/identifier';
import { matterDeclarations } from '../../code/write/matter';
import * as helpers from './helpers';
import { bodyStatements, emitterStatement, indented, jointStatement } from './statements';

export interface ExportOptions {
  /** Gives the app's own result in every browser, by lending Matter portable sines and cosines. */
  readonly portableTrig?: boolean;
}

/** Every name that the fixed parts declare or use where a filter's constant is in scope. */
const OWN_NAMES = `Matter Bodies Body Composite Engine Vector Math Map Object SUBSTEPS COLORS
  createScene buildScene withPortableTrig sin cos engine bodies step add box circle polygon join
  springs spring springEnd push pull sensors makeSensor attachSensor touching emitters emitter
  remove emit id number`.split(/\s+/);

interface Needs {
  readonly shapes: ReadonlySet<Shape['type']>;
  readonly joins: boolean;
  readonly springs: boolean;
  readonly sensors: boolean;
  readonly emitters: boolean;
}

function needsOf(scene: Scene): Needs {
  const { emitters, joints } = scene;
  const templates = partsTemplates(scene);
  const shaped = templates.flatMap((body) => [body, ...body.sensors]);
  return {
    shapes: new Set(shaped.map(({ shape }) => shape.type)),
    joins: joints.some(({ type }) => type !== 'spring'),
    springs: joints.some(({ type }) => type === 'spring'),
    sensors: templates.some((body) => body.sensor || body.sensors.length > 0),
    emitters: emitters.length > 0,
  };
}

function joinPresent(parts: readonly (string | false)[], separator: string): string {
  return parts.filter(Boolean).join(separator);
}

/** Says so if Matter.js is not what the scene was made on. */
export function engineCaveat({ world }: Scene): string | null {
  return world.engine === 'matter'
    ? null
    : 'This scene was made on the precise engine, Box2D. On Matter.js it will behave differently.';
}

function header(scene: Scene, needs: Needs): string {
  const caveat = engineCaveat(scene);
  const lines = [
    `${commentText(scene.title) || 'A scene'}, exported from Bitslice for Matter.js 0.20.`,
    ...(caveat ? [caveat] : []),
    '',
    '  const { engine, bodies, step } = createScene(Matter);',
    '',
    'Call step() 60 times a second, in place of Matter.Runner. Units are px, s, rad and kg.',
    ...(needs.sensors
      ? ['It also returns touching(sensorId), which lists what a sensor overlaps.']
      : []),
  ];
  return lines.map((line) => `// ${line}`.trimEnd()).join('\n');
}

function jointStatements({ bodies, joints, world }: Scene): string {
  const byId = new Map(bodies.map((body) => [body.id, body]));
  const bodyOf = (id: string): Body | undefined => byId.get(id);
  const stable = new Map(stableSprings(joints, bodyOf, world.substeps).map((one) => [one.id, one]));
  const statements = joints.map((joint) => {
    if (joint.type !== 'spring') return jointStatement(joint, bodyOf);
    const spring = stable.get(joint.id)!;
    const softened = spring.stiffness < joint.stiffness || spring.damping < joint.damping;
    return jointStatement(spring, bodyOf, softened ? ', softened to what is stable' : '');
  });
  return statements.join('\n');
}

function stepFunction(needs: Needs): string {
  return joinPresent(
    [
      'function step() {',
      needs.emitters && '  emitters.forEach(emit);',
      '  for (let substep = 0; substep < SUBSTEPS; substep++) {',
      needs.springs && '    springs.forEach(pull);',
      '    Engine.update(engine, 1000 / 60 / SUBSTEPS);',
      '  }',
      needs.emitters &&
        '  for (const source of emitters) source.wait--;\n  emitters.forEach(emit);',
      '}',
    ],
    '\n',
  );
}

function builderBody(scene: Scene, needs: Needs, filters: ReadonlyMap<string, string>): string {
  const [x, y] = scene.world.gravity;
  const usesVector = needs.joins || needs.springs || needs.sensors;
  const usesBodies = needs.shapes.has('box') || needs.shapes.has('circle');
  const imports = [usesBodies && 'Bodies', 'Body', 'Composite', 'Engine', usesVector && 'Vector'];
  const results = [
    'engine',
    'bodies',
    'step',
    needs.springs && 'springs',
    needs.sensors && 'touching',
  ];
  const setUp = [
    `const { ${joinPresent(imports, ', ')} } = Matter;`,
    `const engine = Engine.create({ gravity: { x: ${x / 1000}, y: ${y / 1000}, scale: 0.001 } });`,
    'const bodies = Object.create(null);',
    needs.springs && 'const springs = [];',
    needs.sensors && 'const sensors = new Map();',
    needs.emitters && 'const emitters = [];',
  ];
  return joinPresent(
    [
      joinPresent(setUp, '\n'),
      scene.bodies.map((body) => bodyStatements(body, filters)).join('\n'),
      jointStatements(scene),
      scene.emitters.map((emitter) => emitterStatement(emitter, scene.bodies, filters)).join('\n'),
      stepFunction(needs),
      needs.shapes.size > 0 && helpers.ADD,
      needs.shapes.has('box') && helpers.BOX,
      needs.shapes.has('circle') && helpers.CIRCLE,
      needs.shapes.has('polygon') && helpers.POLYGON,
      needs.joins && helpers.JOIN,
      needs.springs && helpers.SPRINGS,
      needs.sensors && helpers.SENSORS,
      needs.emitters && helpers.emittersHelper(needs),
      `return { ${joinPresent(results, ', ')} };`,
    ],
    '\n\n',
  );
}

const PORTABLE_ENTRY = `export default function createScene(Matter) {
  const scene = withPortableTrig(() => buildScene(Matter));
  return { ...scene, step: () => withPortableTrig(scene.step) };
}`;

/** The text of an ES module with no imports, whose default export takes `Matter`. */
export function writeMatterModule(
  scene: Scene,
  { portableTrig = false }: ExportOptions = {},
): string {
  const needs = needsOf(scene);
  const { code, identifiers } = matterDeclarations(scene, createNamer('javascript', OWN_NAMES));
  const colors = scene.filters.map(
    ({ name, color }) => `  [${identifiers.get(name)}, ${stringLiteral(color)}],\n`,
  );
  const opening = portableTrig ? 'function buildScene' : 'export default function createScene';
  const parts = [
    header(scene, needs),
    code.trim(),
    `const COLORS = new Map([\n${colors.join('')}]);`,
    `const SUBSTEPS = ${scene.world.substeps};`,
    portableTrig && PORTABLE_ENTRY,
    `${opening}(Matter) {\n${indented(builderBody(scene, needs, identifiers))}\n}`,
    portableTrig && helpers.PORTABLE_TRIG,
  ];
  return `${joinPresent(parts, '\n\n')}\n`;
}
