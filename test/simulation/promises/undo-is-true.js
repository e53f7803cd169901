/** After an undo the world equals the same history without that action, and with the same dice. */
import { differences, inBrief } from "../compare.js";
import { isPlayer } from "../simulated-table.js";
import { generatorOf, hadPending, hasKind, idIn, soleResult } from "./rounds.js";

/** How many rounds back an undone action is still played again without. */
const REACH = 8;

/** These mean something else in a history without the action. A module's update counts as its difference, by design. */
const NOT_PLAYED_AGAIN = [
  ...["leave", "arrive", "undo", "undoKey", "deleteCard", "duplicateActor", "plainUpdate"],
  ...["forgeCard", "forgeFields", "forgeRecord"],
];

/** The places of the card's records that stand and that changed or read something. */
const liveRecords = (card) =>
  (card?.system.records ?? [])
    .filter(({ isUndone, undoes, changes, reads }) => !isUndone && !undoes && (changes.length || reads))
    .map(({ at }) => at);

const didSomething = ({ changes, cards, before, after }) =>
  changes.length || cards.length || after.time !== before.snapshot.time;

/** Undo empties a new stash without deleting it. */
const staysForGood = ({ data, line }) => data?.system?.isStash && line.startsWith("has Actor.new");

/** A module can store more than a pool holds, which counts as full. */
function isOverItsMaximum({ uuid, path }, table, { snapshot }) {
  const pool = /^system\.(\w+)\.value$/.exec(path)?.[1];
  return (
    pool &&
    snapshot.documents.get(uuid)?.data.system[pool]?.value > table.reader.globals.fromUuidSync(uuid)?.system[pool].max
  );
}

async function check(table, { past, forged }, taken, broken) {
  const first = past.findIndex(({ made }) => made.some((at) => taken.includes(at)));
  const since = past.slice(first, -1);
  const undone = since.filter(({ made }) => made.some((at) => taken.includes(at)));
  const isWhole =
    first >= 0 &&
    undone
      .flatMap(({ made }) => made)
      .sort()
      .join() === taken.toSorted().join();
  if (
    !isWhole ||
    since.some((played) => !soleResult(played) || hadPending(played) || hasKind(played, ...NOT_PLAYED_AGAIN)) ||
    undone.some((played) => played.isFoundrys || played.taken.length)
  )
    return;

  const start = since[0].before;
  const card = idIn(past.at(-1).round.steps[0].args.card);
  if (!since.some(({ cards }) => cards.includes(card))) return;
  const isOnCard = ({ round }) => round.steps[0].args?.card?.endsWith(card);
  // Another row of the card stands, and can be played again only if the card was there before.
  const stands = (played) => (isOnCard(played) ? played.made.length : didSomething(played));
  const kept = since.filter((played) => !undone.includes(played) && stands(played));
  if (kept.some(isOnCard) && !start.snapshot.lists.messages.has(card)) return;
  // A companion is a copy of its pattern as that was at the time, and the key takes whichever card was open.
  if (kept.some((played) => hasKind(played, "dropActor", "applyKey"))) return;
  // An unlinked token that has changed a value keeps it, whatever is undone on its sidebar actor.
  const actorsIn = (rounds) => rounds.flatMap(({ changes }) => changes.flatMap(({ actor }) => actor ?? []));
  if (
    actorsIn(undone).some(
      (base) => !actorsIn(kept).includes(base) && actorsIn(kept).some((one) => one.endsWith(`.${base}`)),
    )
  )
    return;
  // Foundry counts a round by who was in the tracker at the time.
  const changedTheOrder = undone.some(({ changes }) => changes.some(({ type }) => type === "Combatant"));
  if (changedTheOrder && kept.some((played) => hasKind(played, "nextTurn", "previousTurn"))) return;
  const twin = kept.length
    ? await table.fork(
        start,
        kept.flatMap(({ round }) => round.steps),
      )
    : { snapshot: start.snapshot };
  if (twin.hasTidied) return;
  for (const played of kept) await twin.play(played.round);
  const found = differences(start.snapshot, table, twin).filter(
    (one) => !staysForGood(one) && !forged.has(one.uuid) && !isOverItsMaximum(one, table, start),
  );
  if (!found.length) return;
  broken(
    kept.length ? "later" : "atOnce",
    `The world is not as it would have been without that action:${inBrief(found)}`,
  );
}

/** With nothing done since, a GM can undo any action. */
function checkNotRefused(last, played, broken) {
  const { step, warning } = soleResult(played) ?? {};
  if (!warning || step.kind !== "undo" || isPlayer(step.seat) || !last || !soleResult(last)) return;
  if (
    last.made.length &&
    !last.isFoundrys &&
    last.cards.join() === idIn(step.args.card) &&
    !last.before.snapshot.lists.messages.has(last.cards[0])
  )
    broken("refused", `The last action cannot be undone: ${warning}`);
}

export const undoIsTrue = (table, broken) => {
  const past = [];
  const live = new Map();
  /** A value that a player has forged need not come back as it was written. */
  const forged = new Set();
  return async (played) => {
    for (const { kind, args } of played.round.steps) if (kind === "forgeFields") forged.add(args.document);
    const { game } = table.reader.globals;
    const [made, taken] = [[], []];
    for (const id of played.cards) {
      const [was, now] = [live.get(id) ?? [], liveRecords(game.messages.get(id))];
      made.push(...now.filter((at) => !was.includes(at)));
      taken.push(...was.filter((at) => !now.includes(at)));
      live.set(id, now);
    }
    const isFoundrys = played.round.steps.some((step) => generatorOf(step).isFoundrys);
    checkNotRefused(past.at(-1), played, broken);
    past.push({ ...played, made, taken, isFoundrys });
    if (past.length > REACH) past.shift();
    if (hasKind(played, "undo") && soleResult(played) && taken.length && !made.length)
      await check(table, { past, forged }, taken, broken);
  };
};
