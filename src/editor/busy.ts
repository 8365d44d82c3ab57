/** ms. Most jobs are over by then, and a sign for them would only flash. */
const LONG_JOB = 600;

/** Gives a function that runs jobs, and has `report` told while any of them is taking long. */
export function watchBusy(
  report: (busy: boolean) => void,
): <T>(job: () => Promise<T>) => Promise<T> {
  const long = new Set<unknown>();
  return async (job) => {
    const timer = setTimeout(() => {
      long.add(timer);
      report(true);
    }, LONG_JOB);
    try {
      return await job();
    } finally {
      clearTimeout(timer);
      if (long.delete(timer)) report(long.size > 0);
    }
  };
}
