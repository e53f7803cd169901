/**
 * An evaluation is a generator that yields whatever may be a promise. It pauses only for a real one, from a system's own
 * term or function, so rolls that are made together draw their dice one whole roll after another.
 */
export function run(steps, options, last) {
  let step = steps.next(last);
  while (!step.done && !(step.value instanceof Promise)) step = steps.next(step.value);
  if (step.done) return step.value;
  if (options.sync) throw new Error("This roll has a term that cannot be evaluated synchronously.");
  return step.value.then((value) => run(steps, options, value));
}
