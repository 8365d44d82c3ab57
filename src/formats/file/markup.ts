import { quote } from '../../scene/schema/wording';
import { markupKind } from '../source-kind';

/** Where an error page says what went wrong. */
const HEADLINE = /<(?:title|h1|message|pre)\b[^<>]*>([^<]+)</i;

/** For markup that was given as a scene. */
export function markupError(text: string): Error {
  const kind = markupKind(text);
  if (kind === 'svg') {
    return new Error('This is an SVG drawing, not a scene. Use Import SVG in the File menu.');
  }
  const headline = HEADLINE.exec(text)?.[1]!.replace(/\s+/g, ' ').trim();
  const what = kind === 'html' ? 'an HTML web page' : 'an XML document';
  const says = headline ? ` It says ${quote(headline)}.` : '';
  return new Error(
    `This is ${what}, not a scene or an SVG drawing.${says} A download may have given an error page or a preview in place of the file: get the file itself.`,
  );
}
