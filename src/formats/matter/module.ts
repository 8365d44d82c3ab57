import { livingCopies } from '../../scene/model/copies';
import { ownColor } from '../../scene/model/tints';
import type { BodyTemplate, Scene } from '../../scene/model/types';
import { commentText, createNamer, stringLiteral } from '../../code/identifier';
import { matterDeclarations } from '../../code/write/matter';
import { exportCaveats } from './caveats';
import { pushStatements } from './force-statements';
import { iterationFields, resolverLines } from './game-statements';
import HELPERS from './helper-text.json' with { type: 'json' };
import { jointStatements } from './joint-statements';
import { indented, object } from './literals';
import { needsOf, type Needs } from './needs';
import { carriedRules, ruleStatement } from './rule-statements';
import { bodyStatements, emitterStatement, type Helper } from './statements';

export interface ExportOptions {
  /** Gives the app's own result in every browser, by lending Matter portable sines and cosines. */
  readonly portableTrig?: boolean;
}

/** Besides the helpers', each name that the module or the page uses where a filter's is in scope. */
const OWN_NAMES = `Matter Bodies Body Composite Engine Events Vector Math Map Object JSON SUBSTEPS
  COLORS createScene buildScene engine bodies step id number document innerWidth innerHeight
  addEventListener requestAnimationFrame show withPortableTrig sin cos`.split(/\s+/);

/** What the module returns besides, if it has them, and what its header says of each. */
const RESULTS: Partial<Record<Helper, string>> = {
  touching: 'touching(sensorId), which lists what a sensor overlaps',
  key: 'key(code, down), which holds or releases a key that works a motor or a push',
  counts: 'counts, with a number for the id of each rule that counts',
  linkPaths: 'linkPaths(), which gives the points to draw ropes and other joints through',
};

function joinPresent(parts: readonly (string | false)[], separator: string): string {
  return parts.filter(Boolean).join(separator);
}

function resultsOf(needs: Needs): [name: string, meaning: string][] {
  return Object.entries(RESULTS).filter(([name]) => needs.has(name as Helper));
}

/** The text of the needed helpers of one kind. Sines and cosines are declared apart. */
function helperTexts(needs: Needs, kind: 'constant' | 'state' | 'function'): string[] {
  return Object.entries(HELPERS).flatMap(([name, { variable, text }]) => {
    const own = variable ? (name === name.toUpperCase() ? 'constant' : 'state') : 'function';
    return own === kind && needs.has(name as Helper) && name !== 'sin' && name !== 'cos'
      ? text
      : [];
  });
}

function header(scene: Scene, needs: Needs): string {
  const lines = [
    `${commentText(scene.title) || 'A scene'}, exported from Bitslice for Matter.js 0.20.`,
    ...exportCaveats(scene).map(commentText),
    '',
    '  const { engine, bodies, step } = createScene(Matter);',
    '',
    'Call step() 60 times a second, in place of Matter.Runner. Units are px, s, rad and kg.',
    ...resultsOf(needs).map(([, meaning]) => `It also returns ${meaning}.`),
  ];
  return lines.map((line) => `// ${line}`.trimEnd()).join('\n');
}

/** Lines of code, each kept only if its helper is needed. Null is for those that always are. */
function linesFor(needs: Needs, lines: readonly [Helper | null, string][]): string {
  return lines.flatMap(([helper, line]) => (!helper || needs.has(helper) ? line : [])).join('\n');
}

function stepping(scene: Scene, needs: Needs): string {
  const [lend, restore] = resolverLines(scene.world);
  const ownPasses = 'engine.velocityIterations = 0; // step() takes these passes itself.';
  const hooks = linesFor(needs, [
    ['solveLinks', ownPasses],
    ['solveConveyors', ownPasses],
    ['partJointed', "Events.on(engine, 'collisionStart', partJointed);"],
    [
      'partOneWays',
      "Events.on(engine, 'collisionStart', ({ pairs }) => partOneWays(pairs, true));",
    ],
    ['noteSpeeds', "Events.on(engine, 'collisionStart', noteSpeeds);"],
  ]);
  const step = linesFor(needs, [
    [null, ['function step() {', ...lend].join('\n')],
    ['emit', '  emitters.forEach(emit);'],
    ['driveMotors', '  driveMotors();'],
    [null, '  for (let substep = 0; substep < SUBSTEPS; substep++) {'],
    ['pull', '    springs.forEach(pull);'],
    ['applyPushes', '    applyPushes(substep);'],
    ['partOneWays', '    partOneWays(engine.pairs.list, false);'],
    ['prepareLinks', '    prepareLinks();'],
    ['movePlatforms', '    movePlatforms();'],
    ['scaleGravities', '    scaleGravities();'],
    [null, '    Engine.update(engine, 1000 / 60 / SUBSTEPS);'],
    ['solveLinks', '    solveLinks();'],
    ['solveConveyors', '    solveConveyors();'],
    ['trackSensors', '    trackSensors();'],
    ['trackContacts', '    trackContacts();'],
    [null, '  }'],
    ['countStep', '  countStep();'],
    ['applyRules', '  applyRules();'],
    ['emit', '  for (const source of emitters) source.wait--;\n  emitters.forEach(emit);'],
    [null, [...restore, '}'].join('\n')],
  ]);
  return joinPresent([hooks, step], '\n\n');
}

function builderBody(scene: Scene, needs: Needs, filters: ReadonlyMap<string, string>): string {
  const [x, y] = scene.world.gravity;
  const gravity = object({ x: x / 1000, y: y / 1000, scale: 0.001 });
  const functions = [stepping(scene, needs), ...helperTexts(needs, 'function')].join('\n\n');
  const ifUsed = (name: string) => new RegExp(`\\b${name}\\.\\w+\\(`).test(functions) && name;
  const imports = [
    ifUsed('Bodies'),
    'Body',
    'Composite',
    'Engine',
    ifUsed('Events'),
    ifUsed('Vector'),
  ];
  const results = [
    'engine',
    'bodies',
    'step',
    needs.has('spring') && 'springs',
    ...resultsOf(needs).map(([name]) => name),
  ];
  const copies = livingCopies(scene.bodies);
  const setUp = [
    `const { ${joinPresent(imports, ', ')} } = Matter;`,
    `const engine = Engine.create(${object({ gravity, ...iterationFields(scene.world) })});`,
    'const bodies = Object.create(null);',
    ...helperTexts(needs, 'state'),
  ];
  return joinPresent(
    [
      setUp.join('\n'),
      scene.bodies.map((body) => bodyStatements(body, filters)).join('\n'),
      jointStatements(scene).join('\n'),
      pushStatements(scene).join('\n'),
      scene.emitters
        .map((emitter) => emitterStatement(emitter, copies.get(emitter.id), filters))
        .join('\n'),
      carriedRules(scene)
        .map((rule) => ruleStatement(rule, filters))
        .join('\n'),
      functions,
      `return { ${joinPresent(results, ', ')} };`,
    ],
    '\n\n',
  );
}

const PORTABLE_ENTRY = `export default function createScene(Matter) {
  const scene = withPortableTrig(() => buildScene(Matter));
  return { ...scene, step: () => withPortableTrig(scene.step) };
}`;

/** The module knows nothing of tints, so it is given only the colours that show. */
function inShownColors(scene: Scene): Scene {
  const shown = <T extends BodyTemplate>(body: T): T => ({
    ...body,
    color: ownColor(body, scene.filters),
  });
  const emitters = scene.emitters.map((emitter) => ({ ...emitter, body: shown(emitter.body) }));
  return { ...scene, bodies: scene.bodies.map(shown), emitters };
}

/** The text of an ES module with no imports, whose default export takes `Matter`. */
export function writeMatterModule(
  scene: Scene,
  { portableTrig = false }: ExportOptions = {},
): string {
  const needs = needsOf(scene);
  const namer = createNamer('javascript', [...OWN_NAMES, ...needs]);
  const { code, identifiers } = matterDeclarations(scene, namer);
  const colors = scene.filters.map(
    ({ name, color }) => `  [${identifiers.get(name)}, ${stringLiteral(color)}],\n`,
  );
  const opening = portableTrig ? 'function buildScene' : 'export default function createScene';
  const parts = [
    header(scene, needs),
    code.trim(),
    `const COLORS = new Map([\n${colors.join('')}]);`,
    [`const SUBSTEPS = ${scene.world.substeps};`, ...helperTexts(needs, 'constant')].join('\n'),
    !portableTrig && needs.has('cos') && 'const { sin, cos } = Math;',
    portableTrig && PORTABLE_ENTRY,
    `${opening}(Matter) {\n${indented(builderBody(inShownColors(scene), needs, identifiers))}\n}`,
    portableTrig &&
      [HELPERS.withPortableTrig, HELPERS.sin, HELPERS.cos].map(({ text }) => text).join('\n\n'),
  ];
  return `${joinPresent(parts, '\n\n')}\n`;
}
