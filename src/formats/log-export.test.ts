import { expect, test } from 'vitest';
import { endEvent, party, startEvent } from '../contacts/testing/events';
import { MATTER, METRIC } from '../scene/model/unit-systems';
import { logCsv, logJson } from './log-export';

const start = startEvent(
  30,
  party('a', { label: '=1+1' }),
  party('b', { label: 'Café, "B"', sensor: true }),
);
const entries = [start, endEvent(start, 50, 'sliced')];

test("CSV is in seconds and metres, ends with the grid's height, and its labels stay text", () => {
  expect(logCsv(entries, METRIC).split('\r\n')).toEqual([
    '\uFEFFstep,time (s),phase,a,b,label a,label b,filter a,filter b,sensor,x (m),y (m),speed (m/s),duration (s),reason,height (m)',
    `30,0.5,start,a,b,'=1+1,"Café, ""B""",default,default,true,0.1,0.2,1.5,,,-0.2`,
    `50,0.8333,end,a,b,'=1+1,"Café, ""B""",default,default,true,0.1,0.2,,0.3333,sliced,-0.2`,
    '',
  ]);
});

test("Matter's units add columns to the CSV, and change none", () => {
  const [heading, first, second] = logCsv(entries, METRIC).split('\r\n');
  expect(logCsv(entries, MATTER).split('\r\n')).toEqual([
    `${heading},x (px),y (px),speed (px/step)`,
    `${first},10,20,2.5`,
    `${second},10,20,`,
    '',
  ]);
});

test('JSON has the fields of events(), and its labels are untouched', () => {
  expect(JSON.parse(logJson(entries))).toMatchObject([
    { step: 30, phase: 'start', a: 'a', b: 'b', sensor: true, labelA: '=1+1', speed: 150 },
    { step: 50, phase: 'end', a: 'a', b: 'b', sensor: true, steps: 20, reason: 'sliced' },
  ]);
  expect(JSON.parse(logJson([]))).toEqual([]);
});

test('a rule that caused an end is named, in a last column that moves no other', () => {
  const caused = [start, { ...endEvent(start, 50, 'sliced'), rule: '=break' }];
  const [heading, first, second] = logCsv(entries, METRIC).split('\r\n');
  expect(logCsv(caused, METRIC)).toBe(`${heading},rule\r\n${first},\r\n${second},'=break\r\n`);
  expect(JSON.parse(logJson(caused))[1]).toMatchObject({ reason: 'sliced', rule: '=break' });
});
