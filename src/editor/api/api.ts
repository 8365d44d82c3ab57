import type { ContactEvent } from '../../contacts/types';
import { unusedFilterColor } from '../../filters/palette';
import { planCut } from '../../scene/cutting/plan';
import { DEFAULT_FILTER } from '../../scene/model/defaults';
import type { Edit } from '../../scene/run/commands';
import { loadSchema } from '../../scene/schema/on-demand';
import { viewBodyStates } from '../../scene/view/body-state';
import { applyFilters } from '../actions/code';
import { defaultLinkKind, makeLink } from '../actions/links';
import { openSource } from '../actions/open';
import { ongoingContacts } from '../actions/readings';
import { restart } from '../actions/restart';
import { importSvg } from '../actions/svg';
import { pause, play, seek, step } from '../actions/time';
import { edit, type EditBuilder } from '../commands/edit';
import { setKey } from '../commands/keys';
import { cut } from '../commands/play';
import type { Editor } from '../editor';
import { redo, undo } from '../history/undo';
import { EXPENDABLE } from '../scheduler';
import type { LiveState, WorkState } from '../state';
import {
  checkFunction,
  flagArgument,
  heldArgument,
  keyArgument,
  linkKindArgument,
  linkViewArgument,
  patchArgument,
  scenePointArgument,
  stepsArgument,
  switchArgument,
  textArgument,
} from './arguments';
import type { Bitslice, ContactEvent as PublicEvent, ImportedFilters } from './types';

function publicEvent(event: ContactEvent): PublicEvent {
  const { step: at, phase, a, b } = event;
  const common = { step: at, phase, a: a.id, b: b.id, sensor: a.sensor || b.sensor };
  if (event.phase !== 'end') return common;
  const { steps, reason, rule } = event;
  return { ...common, steps, reason, ...(rule && { rule }) };
}

function copyOf<T>(answer: T): T {
  return JSON.parse(JSON.stringify(answer)) as T;
}

/**
 * The scripting calls that need no screen. Each checks or copies its arguments at once, so that a script may
 * reuse them, and then uses the same action as the UI. `address` is the app's, for links.
 */
export function createApi(editor: Editor, address: () => string): Omit<Bitslice, 'toScreen'> {
  /** Waits for earlier calls, and answers with a copy that a script is free to change. */
  const ask = <T>(question: (state: WorkState & LiveState) => T | Promise<T>): Promise<T> =>
    editor.schedule(async () => {
      const answer = await question({ ...editor.work.getState(), ...editor.live.getState() });
      return copyOf(answer);
    }, EXPENDABLE);
  const change = (label: string, edits: readonly Edit[] | EditBuilder): Promise<void> =>
    edit(editor, label, edits, { literal: true });

  return {
    open: (source) =>
      openSource(editor, source).catch((error: Error) => {
        // A refused file or link is shown on the page, however it came.
        const shown = typeof source === 'string' || source instanceof Uint8Array;
        if (shown) editor.notify({ kind: 'error', text: error.message });
        throw error;
      }),
    async link(given, options = {}) {
      const kind = given === undefined ? given : linkKindArgument(given);
      const view = linkViewArgument(options);
      return makeLink(editor, address(), () => ({
        kind: kind ?? defaultLinkKind(editor.work.getState()),
        playing: false,
        view,
      }));
    },
    scene: () => ask(({ scene }) => scene),
    state: () =>
      ask(({ view, playing }) => ({
        step: view.step,
        playing,
        bodies: viewBodyStates(view),
        counts: view.counts,
      })),
    async forces(id) {
      textArgument('id', id);
      return editor.schedule(
        async ({ worker }) => copyOf(await worker.call('forces', [id])),
        EXPENDABLE,
      );
    },
    play: () => play(editor),
    pause: () => pause(editor),
    restart: () => restart(editor, { keepsCurves: false }),
    undo: () => undo(editor),
    redo: () => redo(editor),
    step: async (n = 1) => step(editor, stepsArgument('n', n)),
    seek: async (to) => seek(editor, stepsArgument('step', to)),
    async slice(from, to) {
      const stroke = [scenePointArgument('from', from), scenePointArgument('to', to)] as const;
      return cut(editor, (view) => planCut(view, ...stroke));
    },
    key: async (code, down) =>
      setKey(editor, keyArgument('code', code), flagArgument('down', down)),
    async addBody(given) {
      const body = heldArgument(given);
      return change('add body', async () => [
        { type: 'addBody', body: (await loadSchema()).parseBody(body) },
      ]);
    },
    async updateBody(id, given) {
      const patch = heldArgument(patchArgument('id', textArgument('id', id), given));
      return change('change body', async () => [
        { type: 'updateBody', id, patch: (await loadSchema()).parseBodyPatch(patch) },
      ]);
    },
    removeBody: async (id) =>
      change('delete', [{ type: 'removeBody', id: textArgument('id', id) }]),
    async setFilter(name, given) {
      const patch = heldArgument(patchArgument('name', textArgument('name', name), given));
      return change('change filter', async ({ filters, categories }) => {
        const { parseFilterPatch } = await loadSchema();
        const fresh = { ...DEFAULT_FILTER, name, color: unusedFilterColor(filters) };
        const old = filters.find((filter) => filter.name === name) ?? fresh;
        return [{ type: 'putFilter', filter: { ...old, ...parseFilterPatch(patch, categories) } }];
      });
    },
    explain: (a, b) =>
      ask(async ({ view, tape }) => {
        const ids = [textArgument('a', a), textArgument('b', b)] as const;
        if (!tape)
          return (await import('../../scene/diagnosis/explain')).explainColliders(view, ...ids);
        const { explainOnTape } = await import('../tape/explain');
        return explainOnTape(view, tape, editor.log.getState().log.entries(), ...ids);
      }),
    lint: () =>
      ask(async ({ scene, tape }) => {
        const { lintScene, withLaterUsers } = await import('../../scene/diagnosis/lint');
        return lintScene(withLaterUsers(scene, tape?.filterUsers)).map(({ rule, names, text }) => ({
          rule,
          names,
          text,
        }));
      }),
    async importFilters(text): Promise<ImportedFilters> {
      textArgument('text', text);
      const { reading, merge } = await applyFilters(editor, () =>
        editor.readings.read('code', { text }),
      );
      const { categories, grouped, warnings } = reading;
      const found = merge.filters.length > 0 ? merge.filters.map(({ pasted }) => pasted) : grouped;
      const filters = found.map(({ name, category, mask, group }) => ({
        name,
        category,
        mask,
        group,
      }));
      return { categories, filters, warnings: [...warnings, ...merge.borrowed] };
    },
    exportFilters: (target) =>
      ask(async ({ scene }) => {
        const { writeFilters } = await import('../../code/write/write');
        const { parseTargetName } = await import('../../code/targets');
        return writeFilters(scene, parseTargetName(target));
      }),
    async exportMatter(options = {}) {
      const portableTrig = switchArgument('portableTrig', options);
      return ask(async ({ scene }) => {
        const { writeMatterModule } = await import('../../formats/matter/module');
        return writeMatterModule(scene, { portableTrig });
      });
    },
    importSvg: async (text) => importSvg(editor, textArgument('text', text)),
    async contacts() {
      const starts = (await ongoingContacts(editor)).map(publicEvent);
      return starts.map(({ a, b, step: since, sensor }) => ({ a, b, since, sensor }));
    },
    events: () =>
      editor.schedule(() => editor.log.getState().log.entries().map(publicEvent), EXPENDABLE),
    onContact(listener) {
      checkFunction('listener', listener);
      return editor.onContact((event) => listener(publicEvent(event)));
    },
  };
}
