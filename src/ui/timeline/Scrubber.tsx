import {
  type KeyboardEvent,
  type ReactNode,
  useCallback,
  useLayoutEffect,
  useMemo,
  useRef,
} from 'react';
import { attempt } from '../../browser/notices';
import { seek } from '../../editor/actions/time';
import { useEditor, useWork } from '../page-context';
import { type Mark, runMarks } from './marks';
import styles from './Scrubber.module.css';
import { stepsText } from './steps-text';

const MARK_WORDS = { cut: 'Cut at', edit: 'Edit at', drive: 'Drive from' };

function markText({ type, step, count }: Mark): string {
  const what = count > 1 ? `${count} ${type}s from` : MARK_WORDS[type];
  return `${what} ${stepsText(step)}`;
}

/** The slider and the clock. They change with every frame, so they are drawn outside React. */
export function Scrubber(): ReactNode {
  const editor = useEditor();
  const run = useWork((state) => state.run);
  const marks = useMemo(() => runMarks(run), [run]);
  const lastMarked = Math.max(0, ...marks.map(({ step, until = step }) => until));
  const along = (steps: number): string => `${(100 * steps) / Math.max(1, lastMarked)}%`;

  const slider = useRef<HTMLInputElement>(null);
  const filled = useRef<HTMLDivElement>(null);
  const marked = useRef<HTMLDivElement>(null);
  const timer = useRef<HTMLSpanElement>(null);
  /** The seek that is under way. The thumb waits at its step for the simulation to arrive. */
  const wanted = useRef<{ step: number }>(null);

  const draw = useCallback((): void => {
    if (!slider.current) return;
    const { view, end } = editor.live.getState();
    const { playing, clock, tape } = editor.work.getState();
    const step = wanted.current?.step ?? view.step;
    const first = tape?.first ?? 0;
    const share = (steps: number): string =>
      `${(100 * (steps - first)) / Math.max(1, end - first)}%`;
    slider.current.min = String(first);
    slider.current.max = String(end);
    slider.current.value = String(step);
    // A screen reader would read out every change.
    slider.current.ariaValueText = playing ? 'Playing' : stepsText(step, clock);
    filled.current!.style.width = share(step);
    marked.current!.style.width = share(lastMarked);
    timer.current!.textContent = stepsText(view.step, clock);
  }, [editor, lastMarked]);

  useLayoutEffect(() => {
    draw();
    const stops = [editor.live.subscribe(draw), editor.work.subscribe(draw)];
    return () => stops.forEach((stop) => stop());
  }, [editor, draw]);

  async function goTo(step: number): Promise<void> {
    const request = { step };
    wanted.current = request;
    draw();
    try {
      await seek(editor, step);
    } finally {
      if (wanted.current === request) wanted.current = null;
      draw();
    }
  }

  function jumpToMark(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.key !== 'PageUp' && event.key !== 'PageDown') return;
    event.preventDefault();
    const now = event.currentTarget.valueAsNumber;
    const next = marks.find(({ step }) => step > now)?.step ?? editor.live.getState().end;
    const previous = marks.findLast(({ step }) => step < now)?.step ?? 0;
    attempt(goTo(event.key === 'PageUp' ? next : previous));
  }

  return (
    <>
      <div className={styles.scrubber}>
        <div className={styles.track}>
          <div ref={filled} className={styles.filled} />
        </div>
        <input
          ref={slider}
          type="range"
          aria-label="Time"
          aria-description="Page Up and Page Down go from one cut, edit or drive to the next."
          className={styles.slider}
          onInput={({ currentTarget }) => attempt(goTo(currentTarget.valueAsNumber))}
          onKeyDown={jumpToMark}
        />
        <div aria-hidden className={styles.marks}>
          <div ref={marked} className={styles.marked}>
            {marks.map((mark) => (
              <span
                key={`${mark.type} ${mark.step}`}
                className={styles[mark.type]}
                style={{
                  left: along(mark.step),
                  width: mark.until && along(mark.until - mark.step),
                }}
                data-tooltip={markText(mark)}
                onClick={() => attempt(goTo(mark.step))}
              />
            ))}
          </div>
        </div>
      </div>
      <span ref={timer} role="timer" className={styles.clock} />
    </>
  );
}
