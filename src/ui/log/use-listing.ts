import { useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { attempt } from '../../browser/notices';
import { uiStore } from '../../canvas/state/canvas-state';
import { ongoingContacts } from '../../editor/actions/readings';
import type { Editor } from '../../editor/editor';
import { useEditor } from '../page-context';
import type { Query } from './query';
import { type Listing, RowBuilder } from './row-builder';
import { logViewStore } from './view-state';

/** About three redraws a second, which is as fast as rows can be read. */
const REDRAW_MS = 340;

export interface TimedListing extends Listing {
  /** The step that the ongoing rows have lasted until. */
  readonly step: number;
  readonly dropped: number;
}

type TypedQuery = Omit<Query, 'search'> & { readonly text: string };

/** Reports at once, and then at most every `REDRAW_MS`. No timer runs while nothing changes. */
function watchListing(
  editor: Editor,
  query: TypedQuery,
  report: (listing: TimedListing) => void,
): () => void {
  let builder: RowBuilder | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let busy = false;
  let stale = false;
  let stopped = false;

  async function redraw(): Promise<void> {
    busy = true;
    stale = false;
    try {
      if (!builder?.canFollow(editor.log.getState())) {
        const search = query.text ? (await import('./search')).searchTest(query.text) : null;
        const live = editor.log.getState().log.dropped > 0 ? await ongoingContacts(editor) : [];
        if (stopped) return;
        builder = new RowBuilder({ ...query, search }, editor.log.getState().log, live);
      }
      const source = editor.log.getState();
      const { step } = editor.live.getState().view;
      report({ ...builder.update(source), step, dropped: source.log.dropped });
    } finally {
      if (!stopped) timer = setTimeout(endRest, REDRAW_MS);
    }
  }

  function endRest(): void {
    busy = false;
    if (stale) attempt(redraw());
  }

  function noteChange(): void {
    stale = true;
    if (busy) return;
    busy = true;
    // One message from the worker changes both stores. Wait for the second.
    timer = setTimeout(endRest);
  }

  const stops = [
    editor.log.subscribe(noteChange),
    editor.live.subscribe(({ view }, before) => view.step !== before.view.step && noteChange()),
  ];
  attempt(redraw());
  return () => {
    stopped = true;
    clearTimeout(timer);
    for (const stop of stops) stop();
  };
}

/** The rows that the user has asked for. Null until the first are ready. */
export function useListing(): TimedListing | null {
  const editor = useEditor();
  const view = useStore(logViewStore);
  const bodies = useStore(uiStore, ({ selection }) =>
    view.selectedOnly ? selection.bodies : null,
  );
  const query = useMemo(() => ({ ...view, bodies }), [view, bodies]);
  const [listing, setListing] = useState<TimedListing | null>(null);
  useEffect(() => watchListing(editor, query, setListing), [editor, query]);
  return listing;
}
