import { describe, expect, it } from 'vitest';
import { Scheduler } from './scheduler';

const YIELDS = { yields: true };

/** A job that says whether it was aborted by the time that its turn came. */
const aborted = (signal: AbortSignal) => signal.aborted;

const untilAborted = (signal: AbortSignal) =>
  new Promise((resolve) => signal.addEventListener('abort', () => resolve(signal.reason)));

/** Schedules a job that runs until it is aborted, and waits for it to begin. */
function begin(scheduler: Scheduler): Promise<{ ended: Promise<unknown> }> {
  return new Promise((resolve) => {
    const ended = scheduler.schedule((signal) => {
      resolve({ ended });
      return untilAborted(signal);
    });
  });
}

it('runs jobs one at a time in order, and goes on after one that fails', async () => {
  const scheduler = new Scheduler();
  const seen: string[] = [];
  const results = await Promise.allSettled([
    scheduler.schedule(async () => {
      await new Promise(setImmediate);
      seen.push('slow');
      throw new Error('Oops');
    }),
    scheduler.schedule(() => seen.push('quick')),
  ]);
  expect(seen).toEqual(['slow', 'quick']);
  expect(results).toMatchObject([{ reason: new Error('Oops') }, { value: 2 }]);
});

it('interrupts the jobs that yield, back to the last one that does not', async () => {
  const scheduler = new Scheduler();
  const jobs = [
    scheduler.schedule(aborted, YIELDS),
    scheduler.schedule(aborted),
    scheduler.schedule((signal) => signal.reason, YIELDS),
  ];
  scheduler.interrupt('replaced');
  jobs.push(scheduler.schedule(aborted, YIELDS));
  expect(await Promise.all(jobs)).toEqual([false, false, 'replaced', false]);
});

it('stops the running job and all that yield, and no other', async () => {
  const scheduler = new Scheduler();
  const { ended } = await begin(scheduler);
  const jobs = [scheduler.schedule(aborted, YIELDS), scheduler.schedule(aborted)];
  scheduler.stop();
  await ended;
  expect(await Promise.all(jobs)).toEqual([true, false]);
});

describe('a job that goes in turns', () => {
  it('lets new jobs in after each turn, ahead of those that were waiting', async () => {
    const scheduler = new Scheduler();
    const seen: string[] = [];
    const whole = scheduler.schedule(() =>
      scheduler.inTurns(async (turn) => {
        for (const name of ['a', 'b']) {
          await turn(() => {
            seen.push(name);
            void scheduler.schedule(() => seen.push(`after ${name}`));
          });
        }
      }),
    );
    await Promise.all([whole, scheduler.schedule(() => seen.push('waiting'))]);
    expect(seen).toEqual(['a', 'after a', 'b', 'after b', 'waiting']);
  });

  it('is told of a stop, which also reaches the jobs that wait for it', async () => {
    const scheduler = new Scheduler();
    let told = false;
    const whole = scheduler.schedule(() =>
      scheduler.inTurns(async (turn, interrupted) => {
        await turn(() => scheduler.stop());
        told = interrupted.aborted;
      }),
    );
    const [, waiting] = await Promise.all([whole, scheduler.schedule(aborted, YIELDS)]);
    expect([told, waiting]).toEqual([true, true]);
  });
});
