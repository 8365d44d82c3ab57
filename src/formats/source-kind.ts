/** A scene has a brace before any link in its notes. An address has one only in a query. */
export function isLinkText(text: string): boolean {
  return /#|%(25){0,2}23|:\/\//.test(text) && !text.replace(/:\/\/\S*/g, '').includes('{');
}

/** Not merely an address: one with the mark of a Bitslice link. */
export function isSceneLinkText(text: string): boolean {
  return isLinkText(text) && /(#|%(25){0,2}23)v\d/.test(text);
}

/** A declaration, a comment, or a doctype or element with its name. Not a link in angle brackets. */
const MARKUP =
  /\s*<(?:\?.*?\?>|!--.*?-->|(?:!doctype\s+)?(?:[\w.-]+:)?([a-z][\w.-]*)(?=[\s/>]))/gisy;
const HTML_NAMES = /^(html|head|body|title|meta|link|script|style|h[1-6]|p|pre|div|center|br)$/;

/** By its first element. Null for text that is not markup. */
export function markupKind(text: string): 'svg' | 'html' | 'xml' | null {
  for (const [, found] of text.matchAll(MARKUP)) {
    const name = found?.toLowerCase();
    if (name === 'svg') return 'svg';
    if (name !== undefined) return HTML_NAMES.test(name) ? 'html' : 'xml';
  }
  // A drawing that was cut short before its first element.
  return /^\s*<([?!]|\w*$)/.test(text) ? 'svg' : null;
}

/**
 * HTML, or XML that is no drawing: what a server sends in place of a file that it will not give.
 * Not a shortcut or a mail, which may be markup around a link.
 */
export function isPageText(text: string): boolean {
  return (markupKind(text) ?? 'svg') !== 'svg' && !isSceneLinkText(text);
}

/** Whether text that nobody called a scene, such as a paste, was meant as one. */
export function isSceneText(text: string): boolean {
  return /^\s*(\{|\/[/*]|```)/.test(text) && /"(version|bodies)"/i.test(text);
}
