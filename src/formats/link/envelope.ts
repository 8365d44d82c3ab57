import { newerVersionError } from '../../scene/schema/version';
import { LIMITS } from '../../scene/model/limits';
import { tooLargeError } from '../size';

// A fragment is `v<version>.<base64url>.<checksum>`. The checksum closes it: without one the link
// was cut short, with the wrong one it was damaged, and whatever follows is no part of it. It also
// ends the link in a letter or digit, which chat apps keep.

const LINK_VERSION = 1;
const CHECKSUM_DIGITS = 8;
const CLOSE = new RegExp(`\\.([0-9a-f]{${CHECKSUM_DIGITS}})`);
const OPENING = `#v${LINK_VERSION}.`;

/** Base64 adds a third, and line breaks and percent-encoding a little more. */
const LONGEST_LINK = 2 * LIMITS.fileBytes;
/** A link that passes through a redirector is encoded again. */
const MOST_ENCODINGS = 3;
/** Spaces and line breaks, invisible break hints, quoting marks, and mail's soft break, `=`. */
const LITTER = /[\s\u00ad\u200b-\u200f\u2060<>=+\\]/g;

/** 32-bit FNV-1a. Any one changed character changes it. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16).padStart(CHECKSUM_DIGITS, '0');
}

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): Uint8Array {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** Unlike decodeURIComponent, it does not mind a stray `%`. */
function percentDecode(text: string): string {
  const decoder = new TextDecoder();
  return text.replace(/(?:%[0-9a-f]{2}){1,96}/gi, (run) =>
    decoder.decode(Uint8Array.from(run.slice(1).split('%'), (hex) => parseInt(hex, 16))),
  );
}

function withoutLitter(link: string): string {
  let text = link.replace(LITTER, '');
  for (let pass = 0; pass < MOST_ENCODINGS && text.includes('%'); pass++) {
    text = percentDecode(text).replace(LITTER, '');
  }
  return text;
}

export function damagedLinkError(): Error {
  return new Error('This link is damaged: part of it was changed or lost. Ask for it again.');
}

export function sealFragment(payload: Uint8Array): string {
  const data = toBase64Url(payload);
  return `v${LINK_VERSION}.${data}.${checksum(data)}`;
}

/** The payload of a link, however it was treated on its way. */
export function unsealLink(link: string): Uint8Array {
  if (link.length > LONGEST_LINK) throw tooLargeError('This link');
  const text = withoutLitter(link);
  const opening = /#v(\d{1,6})\./.exec(text);
  if (!opening && !/#(v\d*)?$/.test(text)) {
    throw new Error('This link holds no Bitslice scene: one has "#v1." and a long code after it.');
  }
  const version = Number(opening?.[1] ?? LINK_VERSION);
  if (version > LINK_VERSION) throw newerVersionError('link', version, LINK_VERSION);

  const rest = opening ? text.slice(opening.index + opening[0].length) : '';
  const close = CLOSE.exec(rest);
  if (!close) {
    throw new Error(
      'This link was cut short: its end is missing. Copy all of it, or ask for the scene as a file.',
    );
  }
  // Mail and Markdown may show a shortened copy of a link in front of the whole one.
  const upToClose = rest.slice(0, close.index);
  const reopening = upToClose.lastIndexOf(OPENING);
  const data = reopening < 0 ? upToClose : upToClose.slice(reopening + OPENING.length);
  if (version !== LINK_VERSION || checksum(data) !== close[1]) throw damagedLinkError();
  try {
    return fromBase64Url(data);
  } catch {
    throw damagedLinkError();
  }
}
