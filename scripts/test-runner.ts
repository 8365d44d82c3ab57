import type { EvaluatedModules } from 'vite/module-runner';
import { TestRunner } from 'vitest';

/** These keep the page's state, such as the selection and the camera, in their modules. */
const PAGE_MODULES = /\/src\/(browser|canvas|ui)\//;

/**
 * Gives each test file a fresh page. The layers below it keep no state, so they stay loaded and
 * optimised from one file to the next, which saves each file a second or more.
 */
export default class FreshPageRunner extends TestRunner {
  override onAfterRunFiles(): void {
    super.onAfterRunFiles();
    const modules = Reflect.get(this, 'moduleRunner').evaluatedModules as EvaluatedModules;
    for (const module of modules.idToModuleMap.values()) {
      if (PAGE_MODULES.test(module.id)) modules.invalidateModule(module);
    }
  }
}
