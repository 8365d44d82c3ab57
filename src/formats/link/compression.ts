import { Inflate, deflateSync } from 'fflate';
import { LIMITS } from '../../scene/model/limits';
import { checkByteCount, tooLargeError } from '../size';
import { damagedLinkError } from './envelope';

/** Deflate packs at most about 1,000 to 1, so one bite passes the limit by at most 1 MB. */
const BITE_BYTES = 1024;

export function compressJson(value: unknown): Uint8Array {
  const bytes = new TextEncoder().encode(JSON.stringify(value));
  checkByteCount(bytes.length, 'What this link would hold');
  return deflateSync(bytes, { level: 9 });
}

/** Null as soon as the text passes the limit. */
function inflateText(packed: Uint8Array): string | null {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const parts: string[] = [];
  let size = 0;
  const inflate = new Inflate((bytes, final) => {
    size += bytes.length;
    parts.push(decoder.decode(bytes, { stream: !final }));
  });
  for (let at = 0; at < packed.length; at += BITE_BYTES) {
    inflate.push(packed.subarray(at, at + BITE_BYTES), at + BITE_BYTES >= packed.length);
    if (size > LIMITS.fileBytes) return null;
  }
  return parts.join('');
}

export function decompressJson(packed: Uint8Array): unknown {
  try {
    const text = inflateText(packed);
    if (text !== null) return JSON.parse(text);
  } catch {
    throw damagedLinkError();
  }
  throw tooLargeError('Once inflated, this link');
}
