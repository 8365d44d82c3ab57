import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => void vi.unstubAllGlobals());

function openTab() {
  vi.resetModules();
  return import('./presence');
}

test("a tab sees another's save, and not its own while their release is still under way", async () => {
  const held: { name: string }[] = [];
  const request = async (name: string) => held.push({ name });
  vi.stubGlobal('navigator', { locks: { request, query: async () => ({ held }) } });
  const tab = await openTab();
  for (const id of ['a', 'b', 'a']) tab.holdSave(id);
  expect(await tab.idsOpenElsewhere()).toEqual(new Set());
  (await openTab()).holdSave('a');
  expect(await tab.idsOpenElsewhere()).toEqual(new Set(['a']));
});
