let last: Promise<unknown> = Promise.resolve();

/** Runs this client's writes one after another, so that each reads what the one before it wrote. Never nest it. */
export function queued<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = last.then(work);
  last = result.catch(() => undefined);
  return result;
}
