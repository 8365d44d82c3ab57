import { afterEach, expect, test, vi } from 'vitest';
import { Presence } from './presence';

afterEach(() => void vi.unstubAllGlobals());

test("a tab sees another's save, and not its own while their release is still under way", async () => {
  const held: { name: string }[] = [];
  const request = async (name: string) => held.push({ name });
  vi.stubGlobal('navigator', { locks: { request, query: async () => ({ held }) } });
  const tab = new Presence();
  for (const id of ['a', 'b', 'a']) tab.hold(id);
  expect(await tab.elsewhere()).toEqual(new Set());
  new Presence().hold('a');
  expect(await tab.elsewhere()).toEqual(new Set(['a']));
});
