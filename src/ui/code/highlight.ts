import { KEYWORDS, type Language } from '../../code/language';
import { tokenize, type Token } from '../../code/tokens';

export interface Span {
  readonly text: string;
  readonly kind?: 'comment' | 'string' | 'number' | 'keyword' | 'constant';
}

function tokenKind({ type, text }: Token, language: Language): Span['kind'] {
  if (type === 'comment' || type === 'string' || type === 'number') return type;
  if (type !== 'name') return undefined;
  if (KEYWORDS[language].has(text)) return 'keyword';
  return /^[A-Z][A-Z\d_]+$/.test(text) ? 'constant' : undefined;
}

function tokenSpans(token: Token, language: Language): Span[] {
  if (token.type !== 'directive') return [{ text: token.text, kind: tokenKind(token, language) }];
  const [keyword] = /^#\w*/.exec(token.text)!;
  return [
    { text: keyword, kind: 'keyword' },
    ...highlight(token.text.slice(keyword.length), language),
  ];
}

function highlight(code: string, language: Language): Span[] {
  const spans: Span[] = [];
  let end = 0;
  for (const token of tokenize(code, language)) {
    if (token.type !== 'directive' && !tokenKind(token, language)) continue;
    spans.push({ text: code.slice(end, token.offset) }, ...tokenSpans(token, language));
    end = token.offset + token.text.length;
  }
  return [...spans, { text: code.slice(end) }];
}

/** Each line keeps its line break, so the spans' texts, joined, are the code. */
export function highlightLines(code: string, language: Language): Span[][] {
  const lines: Span[][] = [[]];
  for (const { text, kind } of highlight(code, language)) {
    for (const part of text.split(/(?<=\n)/)) {
      lines.at(-1)!.push({ text: part, kind });
      if (part.endsWith('\n')) lines.push([]);
    }
  }
  return lines;
}
