import { cpSync, symlinkSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { ROOT } from '../support/site';
import { test } from '../support/test';
import { checkFromConsole } from './from-console';
import { checkCommand } from './check-command';
import { checkInBrowser } from './in-browser';
import { checkInNode, checkManual, checkTypes } from './in-node';
import { checkManifest, checkSizes } from './packaging';

/**
 * Checks the library in a project that has installed the tarball, and whose app `page` has open.
 * Packing and installing cost more than all of this, so these are steps of the test that does both.
 */
export async function checkLibrary(project: string, tarball: string, page: Page): Promise<void> {
  const app = new URL('.', page.url()).href;
  cpSync(join(ROOT, 'e2e/fixtures/library'), project, { recursive: true });
  await test.step('Matter 0.19 and 0.20, in Node', () => checkInNode(project));
  await test.step('bitslice check', () => checkCommand(project));
  await test.step('the size budgets', () => checkSizes(project));
  await test.step('publint and arethetypeswrong', () => checkManifest(tarball));

  // Only now, so that the steps above show that the package needs neither.
  mkdirSync(join(project, 'node_modules/@types'));
  for (const name of ['node_modules/matter-js', 'node_modules/@types/matter-js']) {
    symlinkSync(join(ROOT, name), join(project, name), 'junction');
  }
  await test.step("the manual's first lines", () => checkManual(project));
  await test.step("the types, with Matter's", () => checkTypes(project));
  await checkInBrowser(project, page);
  await checkFromConsole(project, page, app);
}
