import { createStore } from 'zustand/vanilla';
import './base.css';
import './tokens.css';

type Theme = 'light' | 'dark';

const STORAGE_KEY = 'bitslice-theme';
const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

function systemTheme(): Theme {
  return systemIsDark.matches ? 'dark' : 'light';
}

function storedChoice(): Theme | null {
  try {
    const stored = localStorage.getItem(STORAGE_KEY);
    return stored === 'light' || stored === 'dark' ? stored : null;
  } catch {
    return null;
  }
}

function storeChoice(theme: Theme | null): void {
  try {
    if (theme) localStorage.setItem(STORAGE_KEY, theme);
    else localStorage.removeItem(STORAGE_KEY);
  } catch {
    // With storage blocked, the choice lasts until the page closes.
  }
}

let choice = storedChoice();

export const themeStore = createStore<{ readonly theme: Theme }>(() => ({ theme: 'light' }));

/** The tokens hang on `<html data-theme>`, which the canvas also watches. */
function showTheme(): void {
  const theme = choice ?? systemTheme();
  document.documentElement.dataset.theme = theme;
  themeStore.setState({ theme });
}

/** Switching back to the system's theme follows the system again. */
export function switchTheme(): void {
  const next = themeStore.getState().theme === 'dark' ? 'light' : 'dark';
  choice = next === systemTheme() ? null : next;
  storeChoice(choice);
  showTheme();
}

systemIsDark.addEventListener('change', showTheme);
showTheme();
