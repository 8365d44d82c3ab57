// `npm run test:browsers` checks both browsers, and `npm run test:browsers -- webkit` only that one.
import { serveBuild, type Site } from '../support/site';
import { CHECKS } from './checks';
import { openFirefox } from './firefox';
import type { Tab } from './tab';
import { openWebKit } from './webkit';

const BROWSERS = new Map([
  ['firefox', openFirefox],
  ['webkit', openWebKit],
]);

function report(what: string, error: unknown): void {
  console.error(`${what}: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}

async function check(tab: Tab, site: Site): Promise<void> {
  console.log(tab.version);
  site.fail(null);
  for (const [title, run] of Object.entries(CHECKS)) {
    await run(tab, site).then(
      () => console.log(`  ✓ ${title}`),
      (error: unknown) => report(`  ✘ ${title}`, error),
    );
  }
  await tab.close();
}

const known = [...BROWSERS.keys()];
const names = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = names.find((name) => !BROWSERS.has(name));
if (unknown !== undefined) {
  console.error(`There is no browser "${unknown}". There are: ${known.join(', ')}.`);
  process.exit(2);
}

// Left to itself, Ctrl+C would skip the handlers that end the browsers.
process.once('SIGINT', () => process.exit(130));
const site = await serveBuild();
for (const name of names) {
  await BROWSERS.get(name)!()
    .then((tab) => check(tab, site))
    .catch((error: unknown) => report(name, error));
}
site.close();
