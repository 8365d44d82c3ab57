import { useEffect } from 'react';
import { useStore } from 'zustand';
import { errorText } from '../../browser/notices';
import type { Reading } from '../../code/read/read';
import { Cancelled } from '../../editor/reading/readings';
import { useEditor } from '../page-context';
import { codePanelStore, readInput } from './code-panel';
import type { Outcome } from './outcome';

interface ReadingState {
  readonly reading?: Reading;
  readonly problem?: string;
  readonly isBlank: boolean;
  readonly isCancelled: boolean;
  /** The input has changed, and the last reading stands until it has been read. */
  readonly isStale: boolean;
}

/** Reads the panel's input as it changes, off the page's thread. */
export function useReading(): ReadingState {
  const editor = useEditor();
  const { input, read } = useStore(codePanelStore);
  const isBlank = input.text?.trim() === '';
  const isStale = read?.input !== input;
  useEffect(() => {
    if (isBlank || !isStale) return undefined;
    const controller = new AbortController();
    function settle(outcome?: Outcome<Reading>): void {
      if (!controller.signal.aborted) codePanelStore.setState({ read: { ...outcome, input } });
    }
    readInput(editor, input, controller.signal).then(
      (value) => settle({ value }),
      (error: unknown) =>
        settle(error instanceof Cancelled ? undefined : { problem: errorText(error) }),
    );
    return () => controller.abort();
  }, [editor, input, isBlank, isStale]);
  const { value: reading, problem } = (isBlank ? undefined : read) ?? {};
  const isCancelled = !isBlank && !isStale && !reading && problem === undefined;
  return { reading, problem, isBlank, isCancelled, isStale };
}
