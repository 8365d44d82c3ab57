/** What a page that embeds the player grants its frame. docs/sharing.md gives the reason for each. */
export const EMBED_PERMISSIONS = {
  sandbox:
    'allow-scripts allow-same-origin allow-forms allow-downloads allow-popups allow-popups-to-escape-sandbox',
  allow: 'fullscreen; clipboard-write',
} as const;

/** CSS px. It narrows to fit its page. */
export const EMBED_SIZE = { width: 800, height: 500 } as const;

/** As character references, which also keep it whole on a page that is not UTF-8. */
function attributeText(text: string): string {
  return text.replace(/[&"'<>`{}]|[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`);
}

/** HTML that shows `link` in a frame. `title` is the scene's, for screen readers. */
export function embedSnippet(link: string, title: string): string {
  const attributes = {
    src: link,
    title: title.replace(/[\s\p{Cc}]+/gu, ' ').trim() || 'A Bitslice scene',
    ...EMBED_SIZE,
    style: 'max-width: 100%; border: 0',
    loading: 'lazy',
    ...EMBED_PERMISSIONS,
  };
  const written = Object.entries(attributes).map(
    ([name, value]) => `${name}="${attributeText(String(value))}"`,
  );
  return `<iframe ${written.join(' ')}></iframe>`;
}
