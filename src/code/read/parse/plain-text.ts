/** A dash that stands where a minus sign would: after an operator, and right before its operand. */
const TYPESET_MINUS = /\u2212|(?<=[=:(,] ?)\u2013(?=\w)/g;

/** Text in curly quotes, where a string would start. */
const TYPESET_STRING =
  /(?<=[=:([,] ?)[\u201c\u2018]([^\u201c\u201d\u2018\u2019"'\n]{0,80})[\u201d\u2019]/g;

/** Of a web page or a Vue or Svelte component, only the scripts are code. */
function scriptsOnly(text: string): string {
  if (!text.trimStart().startsWith('<') || !text.includes('<script')) return text;
  const parts = text.split(/(<\/?script\b[^<>]*>)/);
  const isScript = (i: number): boolean => i % 2 === 0 && !!parts[i - 1]?.startsWith('<script');
  return parts.map((part, i) => (isScript(i) ? part : `;${part.replace(/[^\n]+/g, '')}`)).join('');
}

/** Undoes what editors, web pages and chats do to code on its way here. Lines keep their numbers. */
export function plainText(source: string): string {
  const text = source
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/[\u200b\u2060\ufeff]/g, '')
    .replace(/^[ \t]*```[\w+#]*[ \t]*$/gm, '')
    .replace(TYPESET_MINUS, '-')
    .replace(TYPESET_STRING, '"$1"');
  return scriptsOnly(text);
}
