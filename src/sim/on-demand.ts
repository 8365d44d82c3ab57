import { loadMatterMachines } from '../engines/matter/load-machines';
import type { Scene } from '../scene/model/types';
import type { Command } from '../scene/run/commands';
import { fetchCode } from './fetch-code';

// Each is loaded before any scene or command that needs it. None holds any state.
export let oneWays: typeof import('./stepping/one-ways') | undefined;
export let riders: typeof import('./stepping/riders') | undefined;
export let forces: typeof import('./forces/runtime') | undefined;

/** Code that only some scenes need. */
interface Feature {
  readonly name: string;
  /** It is needed by whatever has one of these types, or one of these fields. */
  readonly types: readonly unknown[];
  readonly fields: readonly string[];
  load(): Promise<void>;
}

const missing = new Set<Feature>([
  {
    name: 'machines',
    types: ['weld', 'slider', 'rope', 'track'],
    fields: ['motor', 'limits', 'surfaceSpeed', 'oneWay', 'motion'],
    async load() {
      [oneWays, riders] = await Promise.all([
        import('./stepping/one-ways'),
        import('./stepping/riders'),
        loadMatterMachines(),
      ]);
    },
  },
  {
    name: 'forces',
    types: ['push', 'attraction', 'fluid'],
    fields: ['scatter'],
    async load() {
      forces = await import('./forces/runtime');
    },
  },
]);

/** Where an edit, an emitter or a body holds another part, or a patch of one. */
const HOLDERS = ['body', 'joint', 'emitter', 'force', 'patch', 'shape'];

function needs(part: unknown, feature: Feature): boolean {
  if (typeof part !== 'object' || part === null) return false;
  return (
    feature.types.includes(Reflect.get(part, 'type')) ||
    feature.fields.some((field) => field in part) ||
    HOLDERS.some((field) => needs(Reflect.get(part, field), feature))
  );
}

/** Loading comes first, so that a command or a seek never has to wait half way. */
export async function loadFeaturesFor(commands: readonly Command[], scene?: Scene): Promise<void> {
  const edits = commands.flatMap((command) => (command.type === 'edit' ? command.edits : []));
  const lists: (readonly unknown[] | undefined)[] = [
    edits,
    scene?.bodies,
    scene?.joints,
    scene?.emitters,
    scene?.forces,
  ];
  const wanted = [...missing].filter((feature) =>
    lists.some((parts) => parts?.some((part) => needs(part, feature))),
  );
  await Promise.all(wanted.map((feature) => fetchCode(feature.name, feature.load())));
  for (const feature of wanted) missing.delete(feature);
}
