import * as z from 'zod/mini';
import type { Recording, ReplayCheck } from '../../scene/run/commands';
import { LIMITS } from '../../scene/model/limits';
import { integer } from '../../scene/schema/fields';
import { refusalFor } from '../../scene/schema/refuse';
import { fieldOf, isRecord } from '../../scene/schema/unchecked';
import { migrateScene } from '../../scene/schema/version';
import { parseScene, parseStart } from '../../scene/schema/parse';
import { read } from '../../scene/schema/read';
import { parseRecording, parseRun } from '../../scene/schema/recording';
import { tooManyText } from '../../scene/schema/wording';
import { sceneDocument, type Fields } from '../document';
import { fromColumns, toColumns } from './columns';
import { compressJson, decompressJson } from './compression';
import { damagedLinkError, sealFragment, unsealLink } from './envelope';

/** What a link holds. A scene alone is a recording with an empty run, and needs no check. */
export interface Shared {
  readonly recording: Recording;
  readonly playing: boolean;
  readonly check?: ReplayCheck;
}

const payloadSchema = z.strictObject({
  scene: z.unknown(),
  playing: z._default(z.boolean(), false),
  run: z._default(z.unknown(), {}),
  end: z._default(integer(0), 0),
  check: z.optional(z.strictObject({ revision: z.int(), hash: z.string() })),
});

function checkReplayLimit(count: number, limit: number, what: string): void {
  if (count > limit) throw new Error(`replay: ${tooManyText(count, what, limit)}`);
}

/** Each step becomes its distance from the one before, which in a drag is always the same. */
function packRun({ run, end }: Recording): Fields {
  checkReplayLimit(run.length, LIMITS.replayCommands, 'commands');
  return toColumns(
    parseRun(run, end).map((command, at) => ({
      ...command,
      step: command.step - (run[at - 1]?.step ?? 0),
    })),
  );
}

function unpackRun(table: unknown): Fields[] {
  let step = 0;
  return fromColumns(table, LIMITS.replayCommands, 'commands').map((command) => {
    if (typeof command.step !== 'number') throw damagedLinkError();
    step += command.step;
    return { ...command, step };
  });
}

/** What goes after the `#`. */
export function writeFragment({ recording, playing, check }: Shared): string {
  const { start, run, end } = recording;
  checkReplayLimit(end, LIMITS.replaySteps, 'steps');
  const document = sceneDocument(start, run.length > 0 ? parseStart : parseScene);
  return sealFragment(
    compressJson({
      scene: { ...document, bodies: toColumns(document.bodies) },
      ...(playing && { playing }),
      ...(run.length > 0 && { run: packRun(recording) }),
      ...(end > 0 && { end }),
      ...(check && { check: { revision: check.revision, hash: check.hash } }),
    }),
  );
}

export function readLink(link: string): Shared {
  const payload = decompressJson(unsealLink(link));
  const packed = fieldOf(payload, 'scene');
  if (!isRecord(packed)) throw damagedLinkError();
  const scene = migrateScene(packed, refusalFor('scene', packed));
  const { run, end, playing, check } = read(payloadSchema, payload, refusalFor('link', payload));
  checkReplayLimit(end, LIMITS.replaySteps, 'steps');
  const start = { ...scene, bodies: fromColumns(scene.bodies, LIMITS.bodies, 'bodies') };
  return { recording: parseRecording({ start, run: unpackRun(run), end }), playing, check };
}
