import { Deflate } from 'fflate';
import { expect, test } from 'vitest';
import { EMPTY_SCENE } from '../../scene/model/defaults';
import { LIMITS } from '../../scene/model/limits';
import { pileScene } from '../../sim/testing/pile';
import { simulate } from '../../sim/testing/simulation';
import { worldMoment } from '../../sim/world/moment';
import { readSource } from '../source';
import { frozenText } from '../testing/frozen';
import { linkHolding, linkTo, sceneLink } from '../testing/links';
import { sealFragment } from './envelope';
import { roundMoment } from './rounding';

const link = frozenText('start-link.txt').trim();
const [site, fragment] = link.split('#') as [string, string];
const wrapped = (glue: string) => link.match(/.{1,72}/g)!.join(glue);

test.each(['matter', 'box2d'])(
  'a moment of 50 piled bodies on %s fits a chat message',
  async (engine) => {
    const sim = await simulate(pileScene(50, engine));
    for (const step of [20, 45, 70, 85, 90, 120]) {
      const moment = roundMoment(worldMoment(sim.seek(step).session.world));
      expect(sceneLink(moment).length).toBeLessThan(2000);
    }
  },
);

test.each([
  ['a full stop', `${link}.`],
  ['brackets', `(${link})`],
  ['a Markdown link', `[my scene](${link})`],
  ['angle brackets', `<${link}>`],
  ['a sentence', `Look at #3: ${link} and tell me.`],
  ['spaces', `  ${wrapped(' ')}\t`],
  ['line breaks', wrapped('\r\n')],
  ['a quoted reply', `> ${wrapped('\n> ')}`],
  ['quoted-printable breaks', wrapped('=\r\n')],
  ['invisible break hints', wrapped('\u200b')],
  ['encoded spaces', wrapped('%20')],
  ['encoded punctuation', `${site}#${fragment.replaceAll('.', '%2E').replaceAll('-', '%2d')}`],
  ['encoding as a whole', encodeURIComponent(link)],
  ['a redirector', `https://example.com/?u=${encodeURIComponent(encodeURIComponent(link))}&x=1`],
  ['a tracking query before it', `${site}?utm_source=chat#${fragment}`],
  ['a tracking query after it', `${link}?utm_source=a.b&off=100%`],
  ['a tracking query with braces', `${site}?utm_campaign={name}#${fragment}`],
  ['a shortened copy in front of it', `[${link.slice(0, 60)}…](${link})`],
  ['a whole copy in front of it', `${link}<${link}>`],
  ['losing its site', `#${fragment}`],
])('a link survives %s', (_name, travelled) => {
  expect(readSource(travelled)).toEqual(readSource(link));
});

test('a link that ends early is cut short, wherever it ends', () => {
  for (let length = site.length + 1; length < link.length; length++) {
    expect(() => readSource(link.slice(0, length))).toThrow('cut short');
  }
  expect(() => readSource(`${link.slice(0, 300)}...`)).toThrow('cut short');
});

test('a link with a character changed or lost is damaged', () => {
  for (let at = site.length + 4; at < link.length - 9; at += 7) {
    const [before, after] = [link.slice(0, at), link.slice(at + 1)];
    expect(() => readSource(before + after)).toThrow('damaged');
    expect(() => readSource(before + (link[at] === 'A' ? 'B' : 'A') + after)).toThrow('damaged');
  }
});

test.each([
  [link.replace('#v1.', '#v2.'), 'This link was made by a newer Bitslice'],
  [linkHolding('{"scene":{"version":2},"more":1}'), 'This scene was made by a newer Bitslice'],
  [`${site}#chapter-2`, 'holds no Bitslice scene'],
  [site, 'holds no Bitslice scene'],
])('refusal %# names its cause', (source, message) => {
  expect(() => readSource(source)).toThrow(message);
});

test('inflating stops at the limit, before the broken bytes that follow it', () => {
  const parts: Uint8Array[] = [];
  const deflate = new Deflate({ level: 1 }, (part) => parts.push(part));
  deflate.push(new Uint8Array(LIMITS.fileBytes * 1.25).fill(32));
  const bomb = Buffer.concat([...parts, new Uint8Array(5000).fill(0xff)]);
  expect(() => readSource(`#${sealFragment(bomb)}`)).toThrow('larger than the limit of 16 MB');
});

test('a replay past a limit is neither written nor read', () => {
  const replay = (run, end) =>
    linkTo({ recording: { start: EMPTY_SCENE, run, end }, playing: false });
  const holding = (rest: object) =>
    linkHolding(JSON.stringify({ scene: { version: 1, bodies: {} }, ...rest }));
  const many = Array.from({ length: 100_001 }, () => ({ type: 'release', step: 0 }));
  const tooMany = '100,001 commands is over the limit of 100,000';
  const tooLong = '216,001 steps is over the limit of 216,000';

  expect(readSource(replay([], 216_000)).recording.end).toBe(216_000);
  expect(() => replay([], 216_001)).toThrow(tooLong);
  expect(() => replay(many, 0)).toThrow(tooMany);
  expect(() => readSource(holding({ end: 216_001 }))).toThrow(tooLong);
  expect(() => readSource(holding({ run: { step: many.map(() => 0) } }))).toThrow(tooMany);
  expect(() => readSource(holding({ run: { type: ['release'], step: [5] }, end: 4 }))).toThrow(
    'run[0]: is at step 5, after the end at 4',
  );
});
