import { readFileSync } from 'node:fs';
import type { Plugin, Rolldown } from 'vite';
import { WORKER_ENTRY } from './worker-chunk.ts';

// The first script imports the editor's page or the player's. Left alone, what those share with lazy
// panels is split into dozens of files that gzip badly.

const VIEWS = ['editor', 'player'] as const;

type View = (typeof VIEWS)[number];

function isPage(view: View, id: string): boolean {
  return id.endsWith(`/src/app/${view}-page.tsx`);
}

type Graph = Rolldown.ChunkingContext;

const ICON = /lucide-react\/.*(\/icons\/[\w-]+\.mjs)$/;
const ICON_INDEX = /\/lucide-react\.mjs$/;

const texts = new Map<string, string>();

/** The names between the braces of the file's import or export from that source. */
function namesFrom(file: string, source: string): string[] {
  if (!texts.has(file)) texts.set(file, readFileSync(file, 'utf8'));
  const text = texts.get(file)!;
  const end = text.indexOf(`} from '${source}'`);
  return end < 0 ? [] : (text.slice(text.lastIndexOf('{', end), end).match(/\b[A-Z]\w*/g) ?? []);
}

/** The module, and all that import it, directly or not. Imports on demand count only if `ever`. */
function usersOf(id: string, graph: Graph, { ever = false } = {}): string[] {
  const users = new Set([id]);
  const icon = ICON.exec(id)?.[1];
  for (const user of users) {
    const { importers = [], dynamicImporters = [] } = graph.getModuleInfo(user) ?? {};
    // Every panel imports the icons' index, which would put all their icons in the first picture.
    const aliases = icon && ICON_INDEX.test(user) && namesFrom(user, `.${icon}`);
    for (const next of ever ? [...importers, ...dynamicImporters] : importers) {
      if (!aliases || namesFrom(next, 'lucide-react').some((name) => aliases.includes(name)))
        users.add(next);
    }
  }
  return [...users];
}

/** The panels that a desktop's first picture shows. */
const FIRST_PANELS = /\/src\/ui\/(bits\/BitsPanel|log\/LogPanel)\.tsx$/;

/** What the worker fetches for machines. */
const MACHINES =
  /\/src\/(sim\/stepping\/(one-ways|riders)|engines\/matter\/(machines|joint-rows))\.ts$/;

/** A file that the worker may import holds nothing else, since the rest needs a document. */
function groupOf(id: string, graph: Graph): string | null {
  const users = usersOf(id, graph);
  const everyUser = usersOf(id, graph, { ever: true });
  const views = VIEWS.filter((view) => users.some((user) => isPage(view, user)));
  const inPanels = users.some((user) => FIRST_PANELS.test(user));
  if (!everyUser.includes(WORKER_ENTRY)) {
    if (id.endsWith('/index.html')) return 'start-up';
    const inPlayer = everyUser.some((user) => isPage('player', user));
    if (views.includes('editor')) return inPlayer ? 'start-up' : 'editor-page';
    if (views.length > 0) return null;
    if (inPanels) return 'panels';
    return users.some((user) => user.endsWith('/src/scene/schema/parse.ts')) ? 'schema' : null;
  }
  if (views.length > 0 || inPanels) return 'shared';
  const inPage = everyUser.some((user) => VIEWS.some((view) => isPage(view, user)));
  if (users.includes(WORKER_ENTRY)) return inPage ? 'solids' : null;
  return !inPage && users.some((user) => MACHINES.test(user)) ? 'machines' : null;
}

/** docs/architecture.md says what each file holds. */
export const PAGE_CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: groupOf, includeDependenciesRecursively: false },
];

/**
 * Lists each page's scripts for public/boot.js, which fetches them beside the first script and not
 * after it. The editor's style sheet is linked for the same reason.
 */
export const pageFiles: Plugin = {
  name: 'page-files',
  apply: 'build',
  transformIndexHtml(_html, { bundle, chunk: first }) {
    const chunks = Object.values(bundle!).filter((file) => file.type === 'chunk');
    // The benchmark's page has no views.
    if (!chunks.some(({ moduleIds }) => moduleIds.some((id) => isPage('editor', id)))) return [];
    const pageChunk = (view: View): Rolldown.OutputChunk =>
      chunks.find(({ moduleIds }) => moduleIds.some((id) => isPage(view, id)))!;
    const known = [first!.fileName, ...first!.imports];
    const lists = VIEWS.map((view) => {
      const { fileName, imports } = pageChunk(view);
      const files = [fileName, ...imports].filter((file) => !known.includes(file));
      const content = files.map((file) => `./${file}`).join(' ');
      return { tag: 'meta', attrs: { name: `${view}-scripts`, content } };
    });
    const sheets = [...pageChunk('editor').viteMetadata!.importedCss].map((file) => ({
      tag: 'link',
      attrs: { rel: 'stylesheet', crossorigin: true, href: `./${file}` },
      injectTo: 'head' as const,
    }));
    return [...lists, ...sheets];
  },
};
