import type { Page } from '@playwright/test';
import { ALL_FORMATS, BufferSource, EncodedPacketSink, Input } from 'mediabunny';

/** A decoded frame: its time in seconds, and the middle of its red pixels as a share of its width. */
export interface ClipFrame {
  readonly time: number;
  readonly redAt: number;
}

interface Encoded {
  readonly config?: VideoDecoderConfig;
  readonly description?: number[];
  readonly chunks: { type: 'key' | 'delta'; timestamp: number; data: number[] }[];
}

/** Runs in the page. With no `config`, the only chunk is a whole GIF. */
async function decode({ config, description, chunks }: Encoded): Promise<ClipFrame[]> {
  const frames: ClipFrame[] = [];
  function output(frame: VideoFrame): void {
    const { displayWidth: width, displayHeight: height } = frame;
    const context = new OffscreenCanvas(width, height).getContext('2d')!;
    context.drawImage(frame, 0, 0);
    const { data } = context.getImageData(0, 0, width, height);
    let [sum, count] = [0, 0];
    for (let at = 0; at < width * height; at++) {
      if (data[4 * at]! - data[4 * at + 1]! < 40) continue;
      sum += (at % width) + 0.5;
      count++;
    }
    frames.push({ time: frame.timestamp / 1e6, redAt: sum / count / width });
    frame.close();
  }
  if (config) {
    const decoder = new VideoDecoder({ output, error: reportError });
    decoder.configure({ ...config, description: description && Uint8Array.from(description) });
    for (const chunk of chunks)
      decoder.decode(new EncodedVideoChunk({ ...chunk, data: Uint8Array.from(chunk.data) }));
    await decoder.flush();
  } else {
    const decoder = new ImageDecoder({ type: 'image/gif', data: Uint8Array.from(chunks[0]!.data) });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack!.frameCount; frameIndex++)
      output((await decoder.decode({ frameIndex })).image);
  }
  return frames;
}

export function gifFrames(page: Page, file: Uint8Array): Promise<ClipFrame[]> {
  const whole = { type: 'key', timestamp: 0, data: [...file] } satisfies Encoded['chunks'][0];
  return page.evaluate(decode, { chunks: [whole] });
}

export async function videoFrames(page: Page, file: Uint8Array): Promise<ClipFrame[]> {
  const input = new Input({ source: new BufferSource(file), formats: ALL_FORMATS });
  const track = (await input.getPrimaryVideoTrack())!;
  const { description, ...config } = (await track.getDecoderConfig())!;
  const chunks: Encoded['chunks'] = [];
  for await (const { type, microsecondTimestamp, data } of new EncodedPacketSink(track).packets())
    chunks.push({ type, timestamp: microsecondTimestamp, data: [...data] });
  return page.evaluate(decode, {
    config,
    description: description && [...(description as Uint8Array)],
    chunks,
  });
}
