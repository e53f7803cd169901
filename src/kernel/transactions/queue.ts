let last: Promise<unknown> = Promise.resolve();

/** Runs this tab's jobs one after another, so that each reads what the one before it wrote. Never wait for a job inside another. */
export function queued<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = last.then(work);
  last = result.catch(() => undefined);
  return result;
}
