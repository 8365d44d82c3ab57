import { partsTemplates } from '../../scene/arranging/parts';
import type { Scene } from '../../scene/model/types';
import { commentText, createNamer, stringLiteral } from '../../code/identifier';
import { matterDeclarations } from '../../code/write/matter';
import HELPERS from './helper-text.json' with { type: 'json' };
import { bodyStatements, emitterStatement, indented, jointStatements } from './statements';
import { JOINTS, SHAPES, type Helper } from './statements';

export interface ExportOptions {
  /** Gives the app's own result in every browser, by lending Matter portable sines and cosines. */
  readonly portableTrig?: boolean;
}

/** Every name that the module or the page uses where a filter's constant is in scope. */
const OWN_NAMES = `Matter Bodies Body Composite Engine Vector Math Map Object SUBSTEPS COLORS
  createScene buildScene engine bodies step springs sensors emitters id number document innerWidth
  innerHeight requestAnimationFrame ${Object.keys(HELPERS).join(' ')}`.split(/\s+/);

type Needs = ReadonlySet<Helper>;

function needsOf(scene: Scene): Needs {
  const templates = partsTemplates(scene);
  const shaped = templates.flatMap((body) => [body, ...body.sensors]);
  const senses = templates.some((body) => body.sensor || body.sensors.length > 0);
  return new Set<Helper>([
    ...shaped.flatMap(({ shape }): Helper[] => ['add', SHAPES[shape.type].helper]),
    ...scene.joints.flatMap(({ type }) => JOINTS[type].helpers),
    ...(senses ? (['makeSensor', 'attachSensor', 'touching'] as const) : []),
    ...(scene.emitters.length > 0 ? (['emitter', 'remove', 'emit'] as const) : []),
  ]);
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
    ...(needs.has('touching')
      ? ['It also returns touching(sensorId), which lists what a sensor overlaps.']
      : []),
  ];
  return lines.map((line) => `// ${line}`.trimEnd()).join('\n');
}

function stepFunction(needs: Needs): string {
  return joinPresent(
    [
      'function step() {',
      needs.has('emit') && '  emitters.forEach(emit);',
      '  for (let substep = 0; substep < SUBSTEPS; substep++) {',
      needs.has('pull') && '    springs.forEach(pull);',
      '    Engine.update(engine, 1000 / 60 / SUBSTEPS);',
      '  }',
      needs.has('emit') &&
        '  for (const source of emitters) source.wait--;\n  emitters.forEach(emit);',
      '}',
    ],
    '\n',
  );
}

function builderBody(scene: Scene, needs: Needs, filters: ReadonlyMap<string, string>): string {
  const [x, y] = scene.world.gravity;
  const helpers = Object.entries(HELPERS)
    .flatMap(([name, text]) => (needs.has(name as Helper) ? text : []))
    .join('\n\n');
  const ifUsed = (name: string) => new RegExp(`\\b${name}\\.\\w+\\(`).test(helpers) && name;
  const imports = [ifUsed('Bodies'), 'Body', 'Composite', 'Engine', ifUsed('Vector')];
  const results = [
    'engine',
    'bodies',
    'step',
    needs.has('spring') && 'springs',
    needs.has('touching') && 'touching',
  ];
  const setUp = [
    `const { ${joinPresent(imports, ', ')} } = Matter;`,
    `const engine = Engine.create({ gravity: { x: ${x / 1000}, y: ${y / 1000}, scale: 0.001 } });`,
    'const bodies = Object.create(null);',
    ifUsed('springs') && 'const springs = [];',
    ifUsed('sensors') && 'const sensors = new Map();',
    ifUsed('emitters') && 'const emitters = [];',
  ];
  return joinPresent(
    [
      joinPresent(setUp, '\n'),
      scene.bodies.map((body) => bodyStatements(body, filters)).join('\n'),
      jointStatements(scene).join('\n'),
      scene.emitters.map((emitter) => emitterStatement(emitter, scene.bodies, filters)).join('\n'),
      stepFunction(needs),
      helpers,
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
    portableTrig && [HELPERS.withPortableTrig, HELPERS.sin, HELPERS.cos].join('\n\n'),
  ];
  return `${joinPresent(parts, '\n\n')}\n`;
}
