import { expect, test } from 'vitest';
import { EMPTY_SCENE } from '../../scene/model/defaults';
import { LIMITS } from '../../scene/model/limits';
import { parseScene } from '../../scene/schema/parse';
import { readSource } from '../source';
import { frozenText } from '../testing/frozen';
import { fileName } from './name';
import { writeSceneFile } from './write';

const clean = frozenText('typed.json');
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test.each([
  ['a byte order mark', Buffer.from(`\ufeff${clean}`)],
  ['a byte order mark in text', `\ufeff${clean}`],
  ['UTF-16', utf16(`\ufeff${clean}`)],
  ['big-endian UTF-16', utf16(`\ufeff${clean}`).swap16()],
  ['UTF-16 with no mark', utf16(clean)],
  ['a Markdown fence', `\`\`\`json\n${clean}\`\`\`\n`],
  ['no-break spaces to indent it', clean.replaceAll('\n  ', '\n\u00a0 \u00a0')],
  [
    'a link on its first line',
    clean.replace(/\s+"\$schema": "\./, '"$schema":"https://example.org/#v1.'),
  ],
  ['CRLF', clean.replaceAll('\n', '\r\n')],
  [
    'comments',
    `// https://example.org/#v1.\n${clean.replace('"bodies"', '/* { */ "bodies"')}// end`,
  ],
  ['trailing commas', clean.replace(/ }/g, ', }').replace(/\n {2}\]/g, ',]')],
  ['numbers in quotes', clean.replace(/(?<=[ [])-?\d[\d.]*(?=,|\]| \})/g, '"$&"')],
  ['capital keys', clean.replace(/"\w+":/g, (key) => key.toUpperCase())],
  [
    'capital words',
    clean.replace(/"(matter|box|rod|all|height|0x0010)"/g, (word) => word.toUpperCase()),
  ],
])('a file with %s gives the same scene', (_name, source) => {
  expect(source).not.toEqual(clean);
  expect(readSource(source)).toEqual(readSource(clean));
});

test.each([
  [' \n', 'This file is empty'],
  ['{\n  "version": 1\n  "bodies": []}', /^line 3, column 3: .*expected a comma/],
  ['{"version": 1, "bodies": [', 'may have been cut short'],
  ['{"version": 1, “bodies”: []}', 'plain double quotes'],
  ['{"version": 1, "bodies": [], "knife": {"mask": 0x04}}', 'plain double quotes'],
  ['{"version": 1, "bodies": [], "bodies": []}', 'the field "bodies" is given twice'],
  ['{"version": 1, "bodies": [], "__proto__": {}}', 'unknown field "__proto__"'],
  ['{"version": 1, "bodies": []} {}', 'more after the end'],
  [`{"Bodies": [${'{},'.repeat(20_001)} never read`, 'more bodies than the limit of 20,000'],
  [`{"filters": [${'{},'.repeat(258)} never read`, 'more filters than the limit of 256'],
  [`{"categories": [${'{},'.repeat(33)} never read`, 'more categories than the limit of 32'],
  [`{"rules": [${'{},'.repeat(257)} never read`, 'more rules than the limit of 256'],
  [
    `{"joints": [{}, {"pulleys": [${'[0,0],'.repeat(17)} never read`,
    'joints[1]: there are more pulleys than the limit of 16',
  ],
  [`{"forces": [${'{},'.repeat(1001)} never read`, 'more forces than the limit of 1,000'],
  [
    `{"bodies": [{}, {"shape": {"points": [${'[0,0],'.repeat(1001)} never read`,
    'bodies[1]: there are more points in a track than the limit of 1,000',
  ],
  [
    `{"trials": {"runs": [${'{},'.repeat(21)} never read`,
    'trials: there are more kept runs than the limit of 20',
  ],
  [
    `{"trials": {"runs": [{"curves": [${'{},'.repeat(13)} never read`,
    'more curves in one run than',
  ],
  [
    `{"trials": {"shared": [${'{},'.repeat(1001)} never read`,
    'more numbers than the limit of 1,000',
  ],
  [`{"outline": [${'[0,0],'.repeat(200_001)} never read`, 'more points than the limit of 200,000'],
  [`%${'25'.repeat(3_000_000)}`, 'not valid JSON'],
  ['['.repeat(100_000), 'nested more than 64 deep'],
  [Buffer.from('{"title": "caf\xe9"}', 'latin1'), 'save it as UTF-8'],
  [new Uint8Array(LIMITS.fileBytes + 1), 'larger than the limit of 16 MB'],
  [`{"notes": "${'é'.repeat(LIMITS.fileBytes / 2)}"}`, 'larger than the limit of 16 MB'],
])('bad file %# is refused with its cause', (source, message) => {
  expect(() => readSource(source)).toThrow(message);
});

test('a saved file has a line for each thing, with bits by name and no defaults', () => {
  const scene = parseScene({
    bodies: [{ filter: 'shot', shape: { radius: 5, type: 'circle' }, id: 'a', friction: 0.1 }],
    filters: [{ name: 'shot', category: 6, color: '#112233' }],
    categories: [{ bit: 1, name: 'bullet' }],
    version: 1,
  });
  expect(writeSceneFile(scene)).toBe(`{
  "version": 1,
  "categories": [
    { "name": "bullet", "bit": 1 }
  ],
  "filters": [
    { "name": "shot", "category": ["bullet", "0x0004"], "mask": "all", "color": "#112233" }
  ],
  "bodies": [
    { "id": "a", "shape": { "type": "circle", "radius": 5 }, "filter": "shot" }
  ]
}
`);
});

test('each kept run has a line of its own', () => {
  const runs = [1, 2].map((number) => ({ number, values: [], rest: 0, curves: [] }));
  expect(writeSceneFile({ ...EMPTY_SCENE, trials: { span: [0, 2], runs } })).toBe(`{
  "version": 1,
  "trials": {
    "span": [0, 2],
    "runs": [
      { "number": 1, "values": [], "rest": 0, "curves": [] },
      { "number": 2, "values": [], "rest": 0, "curves": [] }
    ]
  },
  "bodies": []
}
`);
});

test('a file that could not be opened again is not written', () => {
  const notes = 'x'.repeat(LIMITS.fileBytes);
  expect(() => writeSceneFile({ ...EMPTY_SCENE, notes })).toThrow('limit of 16 MB');
});

test('a file is named after the title', () => {
  expect(fileName('Friendly fire: ../箱?', 'json')).toBe('friendly-fire-箱.json');
  expect(fileName('', 'png')).toBe('scene.png');
  expect(fileName('x'.repeat(60), 'json', 'moment')).toBe(`${'x'.repeat(50)}-moment.json`);
});
