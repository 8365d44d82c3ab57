// Each import has a function of its own, or the bundler would load one page's styles for both.
const fetchPlayer = () => import('./player-page');
const fetchEditor = () => import('./editor-page');

function startPage(): void {
  // public/boot.js names the view, and says why if the app cannot run.
  const { view, problem } = document.documentElement.dataset;
  if (problem) return;
  (view === 'player' ? fetchPlayer() : fetchEditor()).then(
    ({ start }) => start(import.meta.url.split('/').at(-1)!),
    () => document.dispatchEvent(new Event('not-loaded')),
  );
}

// The page's script imports this one, which may so run before the style sheets have arrived.
document.addEventListener('DOMContentLoaded', startPage);
