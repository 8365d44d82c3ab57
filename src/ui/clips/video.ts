import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  WebMOutputFormat,
} from 'mediabunny';
import type { Encoder } from './encoder';

/** H.264 in MP4, which slides and phones play. A browser that lacks it writes WebM. */
export async function createVideoEncoder(
  canvas: HTMLCanvasElement,
  frameRate: number,
): Promise<Encoder> {
  const { width, height } = canvas;
  const quality = new Quality('high');
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp9', 'vp8'], {
    width,
    height,
    quality,
    frameRate,
  });
  if (!codec) {
    throw new Error(
      `This browser cannot encode a video of ${width} × ${height} px. Try a smaller size, or a GIF.`,
    );
  }
  const format = codec === 'avc' ? new Mp4OutputFormat() : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  let [frames, bytes] = [0, 0];
  const source = new CanvasSource(canvas, {
    codec,
    quality,
    onEncodedPacket: ({ byteLength }) => (bytes += byteLength),
  });
  output.addVideoTrack(source, { frameRate });
  await output.start();

  const explain = (cause: Error): never => {
    throw new Error(`This browser's video encoder failed, so try a GIF. ${cause.message}`, {
      cause,
    });
  };
  return {
    // It waits while the encoder is behind, so frames never pile up.
    addFrame: () => source.add(frames++ / frameRate, 1 / frameRate).catch(explain),
    bytes: () => bytes,
    async finish() {
      await output.finalize().catch(explain);
      const extension = format.fileExtension.slice(1);
      return { data: output.target.buffer!, extension, type: format.mimeType };
    },
    cancel: () => output.cancel(),
  };
}
