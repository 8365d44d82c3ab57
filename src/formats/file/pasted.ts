/** As JSON is copied from a chat or an issue. Lines keep their numbers. */
function withoutFence(text: string): string {
  const opening = /^```\w*/.exec(text);
  return opening ? text.slice(opening[0].length).replace(/`{1,3}$/, '') : text;
}

/** Text copied from a web page is indented with no-break spaces, which JSON does not allow. */
function withPlainIndents(text: string): string {
  if (!text.includes('\u00a0')) return text;
  return text.replace(/(?<![^\r\n])[ \t\u00a0]+/g, (indent) => ' '.repeat(indent.length));
}

/** The JSON in text that people have saved or pasted. */
export function bareJson(text: string): string {
  return withPlainIndents(withoutFence(text.trimEnd().replace(/^\ufeff+/, '')));
}
