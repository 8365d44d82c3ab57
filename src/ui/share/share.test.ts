import { parseXml } from '@rgrove/parse-xml';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { makeLink } from '../../editor/actions/links';
import { undo } from '../../editor/history/undo';
import { openEditor } from '../../editor/testing/work';
import { readLink } from '../../formats/link/link';
import { parseScene } from '../../scene/schema/parse';
import { EMBED_PERMISSIONS, embedSnippet } from './embed';
import { choose, offerStore } from './offer';
import { QR_CAPACITY, qrCode } from './qr-code';
import { grant, hidesPlots } from './visitor';

const LINK = 'https://example.com/?class=2&copy=3&view=player#v1.abc.01234567';

test('whatever the title, the snippet is one frame that holds it as text', () => {
  const word = fc.constantFrom(
    '"',
    "'",
    '><script>',
    '</iframe>',
    '&amp;',
    '{{x}}',
    'é',
    '😀',
    '" onload="x',
  );
  fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), (words) => {
      const title = words.join('');
      const snippet = embedSnippet(LINK, title);
      const { name, attributes, children } = parseXml(snippet).root!;
      expect([name, children]).toEqual(['iframe', []]);
      expect(attributes).toMatchObject({ src: LINK, title, ...EMBED_PERMISSIONS });
      expect(snippet).toMatch(/^[ -z]+$/);
    }),
    { seed: 1 },
  );
});

test('a frame has a name, even if the scene has none', () => {
  expect(embedSnippet(LINK, ' \n')).toContain('title="A Bitslice scene"');
});

test('the longest link that a QR code holds gets the largest code, and one more is refused', () => {
  const side = (177 + 2 * 4) * 10;
  expect(qrCode(LINK.padEnd(QR_CAPACITY, 'x'))).toEqual({
    svg: expect.stringContaining(`viewBox="0 0 ${side} ${side}"`),
    dense: true,
  });
  expect(qrCode(LINK.padEnd(QR_CAPACITY + 1, 'x'))).toEqual({
    refusal: 'This link has 2,954 characters, and a QR code holds at most 2,953.',
  });
});

test("the visitor's tools and panels go into every kind of link, and can be undone", async () => {
  const editor = await openEditor();
  await Promise.all([
    grant(editor, 'tools', 'knife', true),
    grant(editor, 'panels', 'plots', true),
    grant(editor, 'tools', 'move', false),
  ]);
  for (const kind of ['start', 'moment', 'replay'] as const) {
    const link = await makeLink(editor, '', () => ({ kind, playing: false, view: 'player' }));
    expect(readLink(link).recording.start.player).toEqual({ tools: ['knife'], panels: ['plots'] });
  }
  await undo(editor);
  expect(editor.work.getState().scene.player?.tools).toEqual(['move', 'knife']);
});

test('an author is told of plots that a visitor would not get', async () => {
  const plots = [{ quantities: ['kineticEnergy'] }];
  const editor = await openEditor(parseScene({ version: 1, bodies: [], plots }));
  expect(hidesPlots(editor.work.getState().scene)).toBe(true);
  await grant(editor, 'panels', 'plots', true);
  expect(hidesPlots(editor.work.getState().scene)).toBe(false);
  expect(hidesPlots(parseScene({ version: 1, bodies: [] }))).toBe(false);
});

test('a choice made after the link was copied says that the copy is outdated', async () => {
  vi.stubGlobal('location', new URL('https://example.com/'));
  onTestFinished(() => void vi.unstubAllGlobals());
  const editor = await openEditor();
  const choice = { kind: 'start', playing: false, view: 'player' } as const;
  choose(editor, choice);
  expect(offerStore.getState().copy).toBe('untried');
  offerStore.setState({ copy: 'done' });
  choose(editor, { ...choice, playing: true });
  choose(editor, { ...choice, kind: 'moment' });
  expect(offerStore.getState().copy).toBe('outdated');
});
