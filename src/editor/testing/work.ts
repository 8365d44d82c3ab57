import { onTestFinished } from 'vitest';
import { planCut } from '../../scene/cutting/plan';
import type { Body, Scene } from '../../scene/model/types';
import type { BodyPatch, Recording } from '../../scene/run/commands';
import { parseScene } from '../../scene/schema/parse';
import { viewBody } from '../../scene/view/view';
import { box, FLOOR } from '../../sim/testing/shapes';
import { openWork } from '../actions/open';
import { edit } from '../commands/edit';
import { cut } from '../commands/play';
import { createEditor, type Editor } from '../editor';
import { inProcessReader } from '../reading/in-process-reader';
import type { Notice } from '../state';
import { inProcessPort } from '../worker/in-process-port';

/** A crate that falls for about half a second before it lands. */
export const CRATE_SCENE = parseScene({
  version: 1,
  bodies: [FLOOR, { id: 'crate', shape: box(100), position: [0, -200] }],
});

export type TestEditor = Editor & { notices: Notice[] };

export const openScene = (editor: Editor, start: Scene): Promise<void> =>
  openWork(editor, () => ({ recording: { start, run: [], end: 0 } }));

/** It is closed when the test ends. Its first scene is no undo step. */
export async function openEditor(scene = CRATE_SCENE, port = inProcessPort): Promise<TestEditor> {
  const notices: Notice[] = [];
  const editor = createEditor(port, inProcessReader, (notice) => notices.push(notice));
  onTestFinished(() => editor.close());
  await openScene(editor, scene);
  return { ...editor, notices };
}

export const standingNotices = ({ notices }: TestEditor): Notice[] =>
  notices.filter(({ expiry }) => !expiry?.aborted);

export function recordingOf(editor: Editor): Recording {
  const { start, run } = editor.work.getState();
  return { start, run, end: editor.live.getState().end };
}

export const currentStep = (editor: Editor): number => editor.live.getState().view.step;

export const liveIds = (editor: Editor): string[] =>
  editor.live.getState().view.bodies.map(({ id }) => id);

export const live = (editor: Editor, id: string): Body =>
  viewBody(editor.live.getState().view, id)!;

export const change = (editor: Editor, id: string, patch: BodyPatch): Promise<void> =>
  edit(editor, 'change', [{ type: 'updateBody', id, patch }]);

export const cutAt = (editor: Editor, x: number): Promise<string[]> =>
  cut(editor, (view) => planCut(view, [x, -1000], [x, 10]));
