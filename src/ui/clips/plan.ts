import { counted } from '../../filters/wording';
import type { Clock } from '../../scene/model/clock';
import { secondsText, STEPS_PER_SECOND } from '../../scene/model/units';

export type ClipFormat = 'video' | 'gif';
export type ClipSize = 'small' | 'medium' | 'large';

interface FormatInfo {
  readonly noun: string;
  /** Steps from one frame to the next. */
  readonly stride: number;
  readonly mostSeconds: number;
  /** px along the longer side. */
  readonly sides: Readonly<Record<ClipSize, number>>;
}

export const CLIP_FORMATS: Readonly<Record<ClipFormat, FormatInfo>> = {
  video: {
    noun: 'video',
    stride: 1,
    mostSeconds: 120,
    sides: { small: 854, medium: 1280, large: 1920 },
  },
  // A GIF times its frames in hundredths of a second, and 3 steps are the fewest that make whole ones.
  gif: { noun: 'GIF', stride: 3, mostSeconds: 30, sides: { small: 480, medium: 640, large: 960 } },
};

/** The file is held in memory until it is saved. */
export const MOST_MEGABYTES = 100;

/** Seconds of a scene that has hardly run yet. */
const USUAL_SECONDS = 5;

/** In sixtieths of a second, which are a scene's steps. A clip shows `from`, and ends as `to` would appear. */
export interface ClipSpan {
  readonly from: number;
  readonly to: number;
}

/** The time of a step, as a span has it. */
export function clipTime(step: number, clock: Clock): number {
  return Math.round(clock.seconds(step) * STEPS_PER_SECOND);
}

export function frameRate(format: ClipFormat): number {
  return STEPS_PER_SECOND / CLIP_FORMATS[format].stride;
}

export function frameCount(format: ClipFormat, { from, to }: ClipSpan): number {
  return Math.ceil((to - from) / CLIP_FORMATS[format].stride);
}

/** The whole timeline, or of a long one the part before the cursor that either format can hold. */
export function usualSpan(cursor: number, end: number): ClipSpan {
  if (end < STEPS_PER_SECOND) return { from: 0, to: USUAL_SECONDS * STEPS_PER_SECOND };
  const longest = CLIP_FORMATS.gif.mostSeconds * STEPS_PER_SECOND;
  const from = Math.max(0, cursor - longest);
  return { from, to: Math.min(end, from + longest) };
}

/** Why there can be no such clip of a timeline that ends at `end`, or null. It may run on past it. */
export function spanProblem(
  format: ClipFormat,
  { from, to }: ClipSpan,
  end: number,
): string | null {
  const { noun, mostSeconds } = CLIP_FORMATS[format];
  if (from > end)
    return `A clip must start within the timeline, which ends at ${secondsText(end)}.`;
  if (to <= from) return 'A clip must end after it starts.';
  if (to - from <= mostSeconds * STEPS_PER_SECOND) return null;
  return `A ${noun} can be at most ${mostSeconds} s long, and this span is ${secondsText(to - from)}.`;
}

export function clipSummary(
  format: ClipFormat,
  span: ClipSpan,
  end: number,
  recorded: boolean,
): string {
  const { noun, mostSeconds } = CLIP_FORMATS[format];
  const frames = counted(frameCount(format, span), 'frame', 'frames');
  const after = recorded
    ? 'the recording is over, and its last picture stays'
    : 'the scene runs on by itself';
  return [
    `${frames}, ${frameRate(format)} a second, of what the canvas has in view.`,
    ...(span.to > end ? [`After ${secondsText(end)} ${after}.`] : []),
    `A ${noun} holds up to ${mostSeconds} s and ${MOST_MEGABYTES} MB.`,
  ].join(' ');
}

/** In the shape of `shown`. Both sides are even, as H.264 needs. */
export function frameSize(
  format: ClipFormat,
  size: ClipSize,
  shown: { readonly width: number; readonly height: number },
): { width: number; height: number } {
  const scale = CLIP_FORMATS[format].sides[size] / Math.max(shown.width, shown.height);
  const even = (length: number): number => 2 * Math.max(1, Math.round((length * scale) / 2));
  return { width: even(shown.width), height: even(shown.height) };
}
