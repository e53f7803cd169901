/** What the system can do, by its own registries, and which of it a run has not done. */

/** The name of each job of the writer's, and of each card's button. */
export function registered({ source }) {
  const { jobs } = source("kernel/transactions/requests.ts");
  const { cardKinds } = source("kernel/chat/card-kind.ts");
  const buttons = [...cardKinds].flatMap(([type, kind]) => Object.keys(kind.buttons).map((name) => `${type}.${name}`));
  // Every press is that one job, and is counted under its button.
  return [...[...jobs.keys()].filter((name) => name !== "button"), ...buttons];
}

export const unplayed = (globals, played) =>
  registered(globals).filter((name) => !played[name] && !played[`pressed ${name}`]);
