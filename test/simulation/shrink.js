/** Cuts a failing history down to the fewest rounds that still fail in the same way, and tells it. */
import { Judge } from "./judge.js";

/** The failure and the rounds up to it, or nothing if these rounds pass. */
export async function replay(plan, rounds, only) {
  const judge = await Judge.begin(plan, { only });
  const names = new Map();
  for (const [index, round] of rounds.entries()) {
    const { before, after } = await judge.play(round);
    for (const { documents, lists } of [before.snapshot, after]) {
      for (const uuid of JSON.stringify(round).match(UUIDS) ?? []) {
        const entry = documents.get(uuid);
        const holder = entry && entry.type !== "Actor" && documents.get(entry.actor);
        const nameOf = (one) =>
          one.type === "Actor" && one.parent
            ? `${documents.get(one.parent).data.name} (token)`
            : (one.data.name ?? one.type);
        const card = lists.messages.get(uuid.split(".")[1]);
        if (entry) names.set(uuid, [holder, entry].filter(Boolean).map(nameOf).join("'s "));
        if (card) names.set(uuid, `the ${card.type} card ${card._id.slice(0, 4)}`);
      }
    }
    if (judge.failure)
      return judge.failure.name !== only
        ? undefined
        : { failure: judge.failure, rounds: rounds.slice(0, index + 1), names };
  }
  return undefined;
}

const UUIDS = /\b(Scene|Actor|Item|ChatMessage|Combat|JournalEntry)(\.\w+)+/g;

/** A round with one thing less: a step, its closing tabs, or what its users had targeted. */
function* simplerThan(round) {
  if (round.steps.length > 1)
    for (const index of round.steps.keys())
      yield { ...round, isOnce: undefined, steps: round.steps.toSpliced(index, 1) };
  if (round.closings) yield { ...round, closings: undefined };
  if (round.steps.some(({ stance }) => stance))
    yield { ...round, steps: round.steps.map((step) => ({ ...step, stance: undefined })) };
}

export async function shrink({ plan, rounds, failure }) {
  let best = await replay(plan, rounds, failure.name);
  // It arose while a step was being chosen, as when a sheet or a card was read.
  if (!best) return { plan, rounds: rounds.slice(-3), failure, names: new Map() };
  const attempt = async (shorter) => {
    const found = await replay(plan, shorter, failure.name);
    best = found ?? best;
    return Boolean(found);
  };
  // Most faults need only the last few rounds, and those are quick to try.
  for (let count = 1; count < best.rounds.length && !(await attempt(best.rounds.slice(-count))); count *= 3);
  for (let size = Math.ceil(best.rounds.length / 2); size > 0; size = size === 1 ? 0 : Math.ceil(size / 2))
    for (let start = 0; start < best.rounds.length - 1;)
      if (!(await attempt(best.rounds.toSpliced(start, Math.min(size, best.rounds.length - 1 - start))))) start += size;
  for (let index = 0; index < best.rounds.length; index++)
    for (const round of simplerThan(best.rounds[index]))
      if (await attempt(best.rounds.with(index, round))) {
        index--;
        break;
      }
  return { plan, ...best };
}

export function tell({ plan: { seed, gameId, core, seats }, rounds, failure, names }) {
  const inWords = (value) =>
    JSON.stringify(value)
      .replace(UUIDS, (uuid) => names.get(uuid) ?? uuid)
      .replace(/"(\w+)":/g, "$1: ")
      .replace(/,(?=\S)/g, ", ");
  const ifAny = (label, value) => (value && Object.keys(value).length ? ` ${label} ${inWords(value)}` : "");
  const lines = rounds.map(({ steps, closings = [] }, index) => {
    const told = steps.map(
      ({ seat, kind, args, stance, answers = [] }) =>
        `${seat}: ${kind} ${inWords(args)}${ifAny("with", stance)}${ifAny("answering", Object.assign({}, ...answers.map(({ changed }) => changed)))}`,
    );
    const closing = closings.map(({ seat, after, kind }) => `${seat}'s tab closes after ${after} of its ${kind}s`);
    return `${String(index + 1).padStart(3)}. ${[...told, ...closing].join("\n     while ")}`;
  });
  return [
    `Seed ${seed} (${gameId}, v${core}, ${seats.join(", ")}) breaks "${failure.name}".`,
    ...lines,
    `  ${failure.text}`,
    `Play it again with: npm run soak -- --only ${seed}`,
  ].join("\n");
}
