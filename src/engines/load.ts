import type { EngineName } from '../scene/model/types';
import type { EngineFactory } from './engine';
import { createMatterEngine } from './matter/engine';

let attempts = 0;

/** Browsers remember that an import has failed, so another attempt needs another address. */
async function importBox2D(): Promise<typeof import('./box2d/load')> {
  try {
    return await import('./box2d/load');
  } catch (error) {
    const address = /https?:\/\/\S+\.js$/.exec(String(error))?.[0];
    if (!address) throw error;
    return import(/* @vite-ignore */ `${address}?attempt=${++attempts}`);
  }
}

const LOADERS: Record<EngineName, () => Promise<EngineFactory>> = {
  matter: () => Promise.resolve(createMatterEngine),
  box2d: async () => (await importBox2D()).loadBox2D(),
};

/** Each call gives a factory that shares no state with any other. After a failure, call it again. */
export function loadEngine(name: EngineName): Promise<EngineFactory> {
  return LOADERS[name]();
}
