/** What the system can do, by its own registries, and which of it a run has not done. */
import { GENERATORS } from "./generators/index.js";

/** The name of each job of the writer's, and of each card's button. */
export function registered({ source, CONFIG }) {
  const { jobs } = source("kernel/transactions/requests.ts");
  const buttons = Object.entries(CONFIG.ChatMessage.dataModels).flatMap(([type, kind]) =>
    Object.keys(kind.buttons).map((name) => `${type}.${name}`),
  );
  const reactions = Object.keys(source("kernel/table/reactions.ts").REACTION_BUTTONS).map((name) => `strike.${name}`);
  // A press is counted under its button, and a card that changes nothing is posted without the writer.
  return [...[...jobs.keys()].filter((name) => !["button", "postCard"].includes(name)), ...buttons, ...reactions];
}

/** The jobs, buttons and generators that a run's tally lacks. */
export function unplayed(globals, played) {
  const generators = [...GENERATORS.values()].filter(({ weight }) => weight).map(({ kind }) => `generator ${kind}`);
  return [...registered(globals), ...generators].filter((name) => !played[name] && !played[`pressed ${name}`]);
}
