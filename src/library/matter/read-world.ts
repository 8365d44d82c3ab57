import type { LiveComposite } from './live';

/** The composite and all within it. Unlike `Composite.allComposites`, this fills no cache. */
export function readComposites(composite: LiveComposite): LiveComposite[] {
  return [composite, ...composite.composites.flatMap(readComposites)];
}
