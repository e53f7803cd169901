/** What the promises ask about a round that has been played. */
import { GENERATORS } from "../generators/index.js";
import { flagsOf } from "../snapshot.js";

export const generatorOf = ({ kind }) => GENERATORS.get(kind);

/** Whether its user has every reason to think that it happened. A click shows its refusal as a warning. */
export const wasDone = ({ outcome, warning, gaveUp, page }) =>
  outcome === "done" && !warning && !gaveUp && page?.isOpen !== false;

/** The result of a round's one step, if no tab closed. */
export const soleResult = ({ results, closed }) => (results.length === 1 && !closed.length ? results[0] : undefined);

export const hasFoundrys = ({ round }) => round.steps.some((step) => generatorOf(step).isFoundrys);

export const hasKind = ({ round }, ...kinds) => round.steps.some(({ kind }) => kinds.includes(kind));

export const isEffect = ({ type, data }) => type === "Item" && "startedAt" in data.system;

export const idIn = (uuid) => uuid.split(".").at(-1);

/** Whether an earlier action was still to be finished, as one can be while no GM is online. */
export const hadPending = ({ before: { snapshot } }) =>
  [...snapshot.lists.messages.values()].some(({ system }) => system.pending) ||
  [...snapshot.lists.users.values()].some((user) => flagsOf(user).pending);

export const sourcesIn = (data) => data?.system?.sources ?? [];
