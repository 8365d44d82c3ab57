import type { Palette } from '../types';

/** The build shortens #ffffff to #fff, and inks are mixed from the long form. */
function longHex(color: string): string {
  return color.length === 4 ? color.replace(/[^#]/g, '$&$&') : color;
}

export function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  const color = (token: string): string => longHex(style.getPropertyValue(token).trim());
  return {
    background: color('--canvas-background'),
    text: color('--text'),
    muted: color('--text-muted'),
    grid: color('--canvas-grid'),
    accent: color('--accent'),
    danger: color('--danger'),
    font: style.getPropertyValue('--font'),
    boldness: Number(style.getPropertyValue('--boldness')),
  };
}

export function onThemeChange(listener: () => void, signal: AbortSignal): void {
  const attributes = new MutationObserver(listener);
  attributes.observe(document.documentElement, {
    attributeFilter: ['data-theme', 'data-projected'],
  });
  signal.addEventListener('abort', () => attributes.disconnect());
}
