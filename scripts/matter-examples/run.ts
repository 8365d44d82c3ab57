// Measures capture and recording on the examples of Matter.js. docs/capture.md gives the method.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createSandbox } from '../../src/library/node';
import { captureGap, nudgeGap, recordingGap } from './gaps';
import { exampleNames, startExample, type RunningExample } from './load';

/** The frames that an example has run for when it is captured. */
const MOMENTS = { 'at the start': 0, 'after 1.5 s': 90 };
/** px */
const TOLERANCES = { capture: 1, recording: 0.01 };

const [checkout = '', ...chosen] = process.argv.slice(2);
if (!existsSync(join(checkout, 'examples/index.js'))) {
  console.error('Usage: npm run matter-examples -- <checkout of liabru/matter-js> [example…]');
  process.exit(2);
}

function gameAt(name: string, frames: number): RunningExample {
  const game = startExample(checkout, name);
  for (let frame = 0; frame < frames; frame++) game.frame();
  game.stopLogic();
  return game;
}

const tallies = new Map<string, { tried: number; missed: string[] }>();

function tally(figure: string, name: string, isWithin: boolean): void {
  const { tried = 0, missed = [] } = tallies.get(figure) ?? {};
  tallies.set(figure, { tried: tried + 1, missed: isWithin ? missed : [...missed, name] });
}

const sandbox = await createSandbox();

/** Gives the example's line of the table. */
async function measure(name: string, game: RunningExample): Promise<string> {
  const recorded = await recordingGap(game, sandbox);
  tally('Recorded', name, recorded <= TOLERANCES.recording);
  const cells = [`recorded ${recorded.toPrecision(2)}`];
  const kind = game.hasLogic ? 'with its logic stopped' : 'having no logic';
  for (const [moment, frames] of Object.entries(MOMENTS)) {
    const gap = await captureGap(gameAt(name, frames), sandbox);
    const isWithin = gap <= TOLERANCES.capture;
    tally(`Captured ${moment}, ${kind}`, name, isWithin);
    const nudged = isWithin ? null : nudgeGap(gameAt(name, frames), gameAt(name, frames));
    const remark = nudged === null ? '' : ` (nudged: ${nudged.toPrecision(2)})`;
    cells.push(`${moment} ${gap.toPrecision(2)}${remark}`);
  }
  return cells.join(', ');
}

for (const name of chosen.length > 0 ? chosen : exampleNames(checkout)) {
  let game: RunningExample;
  try {
    game = startExample(checkout, name);
  } catch (error) {
    console.log(`${name}: not run: ${(error as Error).message.split('\n')[0]}`);
    continue;
  }
  console.log(`${name}: ${await measure(name, game)}`);
}
await sandbox.close();

for (const [figure, { tried, missed }] of tallies) {
  const names = missed.length > 0 ? `, but not ${missed.join(', ')}` : '';
  console.log(`${figure}: ${tried - missed.length} of ${tried}${names}`);
}
