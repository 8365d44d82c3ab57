import { Download } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { errorText } from '../../browser/notices';
import { cameraStore } from '../../canvas/camera/camera';
import { readPalette } from '../../canvas/painting/palette';
import { STEPS_PER_SECOND } from '../../scene/model/units';
import { Button } from '../kit/Button';
import { Callout } from '../kit/Callout';
import { Dialog } from '../kit/Dialog';
import { NumberField } from '../kit/NumberField';
import { Segmented } from '../kit/Segmented';
import { Select } from '../kit/Select';
import { useEditor } from '../page-context';
import styles from './ClipDialog.module.css';
import { videoProblem } from './encoder';
import { createPainter } from './painter';
import {
  CLIP_FORMATS,
  type ClipFormat,
  type ClipSize,
  type ClipSpan,
  clipSummary,
  clipTime,
  frameSize,
  spanProblem,
  usualSpan,
} from './plan';
import type { ClipProgress } from './record';
import { saveClip } from './save-clip';

const FORMATS = [
  { value: 'video', label: 'Video' },
  { value: 'gif', label: 'GIF' },
] as const;

const SIZES = ['small', 'medium', 'large'] as const;

interface Choice extends ClipSpan {
  readonly format: ClipFormat;
  readonly size: ClipSize;
}

interface Outcome {
  readonly kind: 'success' | 'error';
  readonly text: string;
}

export function ClipDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const editor = useEditor();
  // As they were when the dialog opened, so that nothing shifts while the scene plays on.
  const [live] = useState(editor.live.getState);
  const [{ clock, tape }] = useState(editor.work.getState);
  const end = clipTime(live.end, clock);
  const [camera] = useState(cameraStore.getState);
  const [choice, setChoice] = useState<Choice>(() => ({
    ...usualSpan(clipTime(live.view.step, clock), end),
    format: videoProblem() ? 'gif' : 'video',
    size: 'medium',
  }));
  const [progress, setProgress] = useState<ClipProgress | null>(null);
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const saving = useRef<AbortController>(null);

  const { format, size } = choice;
  const { noun } = CLIP_FORMATS[format];
  const { width, height } = frameSize(format, size, camera);
  const problem = (format === 'video' ? videoProblem() : null) ?? spanProblem(format, choice, end);
  const message = problem ? ({ kind: 'error', text: problem } as const) : outcome;

  useEffect(() => {
    // A GIF reads every frame back.
    canvas.current!.getContext('2d', { willReadFrequently: true });
    createPainter(canvas.current!, readPalette())(editor);
  }, [editor, width, height]);
  useEffect(() => () => saving.current?.abort(), []);

  function change(changes: Partial<Choice>): void {
    setChoice((old) => ({ ...old, ...changes }));
    setOutcome(null);
  }

  async function save(): Promise<void> {
    // The button is not disabled, because a press on it must commit a number that has been put right.
    if (problem) return;
    const { signal } = (saving.current = new AbortController());
    const onProgress = (next: ClipProgress): void => {
      if (!signal.aborted) setProgress(next);
    };
    setOutcome(null);
    onProgress({ label: 'Starting', share: 0 });
    const ending = await saveClip(
      editor,
      canvas.current!,
      { format, span: choice, onProgress },
      signal,
    ).then(
      (name): Outcome => ({ kind: 'success', text: `Saved ${name}` }),
      (error: unknown): Outcome => ({ kind: 'error', text: errorText(error) }),
    );
    if (signal.aborted) return;
    setOutcome(ending);
    setProgress(null);
  }

  function cancel(): void {
    saving.current!.abort();
    setProgress(null);
  }

  const timeField = (label: string, side: keyof ClipSpan): ReactNode => (
    <NumberField
      label={label}
      unit="s"
      min={0}
      decimals={2}
      value={choice[side] / STEPS_PER_SECOND}
      onCommit={(seconds) => change({ [side]: Math.round(seconds * STEPS_PER_SECOND) })}
    />
  );

  const footer = (
    <>
      {progress && (
        <div className={styles.progress}>
          <progress aria-label={`Making the ${noun}`} value={progress.share} />
          <span>{progress.label}</span>
        </div>
      )}
      {/* One button, so that it keeps the focus. */}
      <Button
        variant={progress ? 'outline' : 'primary'}
        icon={progress ? undefined : Download}
        onClick={progress ? cancel : () => void save()}
      >
        {progress ? 'Cancel' : `Save ${noun}`}
      </Button>
    </>
  );

  return (
    <Dialog title="Save as video or GIF" footer={footer} onClose={onClose}>
      <div className={styles.content}>
        <canvas
          ref={canvas}
          role="img"
          aria-label="What the clip has in view"
          width={width}
          height={height}
          className={styles.picture}
        />
        <fieldset disabled={progress !== null} className={styles.choices}>
          <Segmented
            label="Format"
            className={styles.formats}
            options={FORMATS}
            value={format}
            onChange={(chosen) => change({ format: chosen })}
          />
          {timeField('From', 'from')}
          {timeField('To', 'to')}
          <Select
            label="Size"
            options={SIZES.map((value) => {
              const frame = frameSize(format, value, camera);
              return { value, label: `${frame.width} × ${frame.height}` };
            })}
            value={size}
            onChange={(chosen) => change({ size: chosen })}
          />
        </fieldset>
        <div aria-live="polite" className={styles.message}>
          {message ? (
            <Callout kind={message.kind}>{message.text}</Callout>
          ) : (
            <p className={styles.note}>{clipSummary(format, choice, end, tape !== undefined)}</p>
          )}
        </div>
      </div>
    </Dialog>
  );
}
