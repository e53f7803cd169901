/** After an undo the world equals the same history without that action, and with the same dice. */
import { differences, inBrief } from "../compare.js";
import { isPlayer } from "../simulated-table.js";
import { generatorOf, hadPending, hasKind, idIn, isEffect, soleResult, wasDone } from "./rounds.js";

/** How many rounds back an undone action is still played again without. */
const REACH = 8;

/** These mean something else in a history without the action. A module's update counts as its difference, by design. */
const NOT_PLAYED_AGAIN = [
  ...["leave", "arrive", "undo", "undoKey", "deleteCard", "duplicateActor", "plainUpdate"],
  ...["forgeCard", "forgeFields", "forgeRecord"],
];

/** The places of the card's records that stand and that changed something. */
const liveRecords = (card) =>
  (card?.system.records ?? [])
    .filter(({ isUndone, undoes, changes }) => !isUndone && !undoes && changes.length)
    .map(({ at }) => at);
/** What the dice showed on each card that a round touched. */
const rollsIn = ({ cards, after }) => JSON.stringify(cards.map((id) => after.lists.messages.get(id).rolls));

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

/** Later actions are worked again with the maximums, the magic and the scene that they met. */
const changesWhatIsRead = ({ jobs }) =>
  jobs.some(({ name }) => /create$|takeReadyMade|levelUp|takeMagic|startScene/i.test(name));

async function check(table, { past, changedActors }, taken, broken) {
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
  const isOnCard = ({ round }) => round.steps[0].args?.card?.endsWith(card);
  const kept = since.filter((played) => !undone.includes(played) && !isOnCard(played) && didSomething(played));
  // A companion is a copy of its pattern as that was at the time.
  if (kept.some((played) => hasKind(played, "dropActor"))) return;
  const twin = kept.length
    ? await table.fork(
        start,
        kept.flatMap(({ round }) => round.steps),
      )
    : { snapshot: start.snapshot };
  if (twin.hasTidied) return;
  let isOtherwise = since.some(changesWhatIsRead);
  for (const played of kept) {
    const again = await twin.play(played.round);
    isOtherwise ||= wasDone(again.results[0]) !== wasDone(played.results[0]) || rollsIn(again) !== rollsIn(played);
  }
  const found = differences(start.snapshot, table, twin).filter(
    (one) => !staysForGood(one) && !isOverItsMaximum(one, table, start),
  );
  if (!found.length) return;
  const isAboutEffects =
    found.every(({ path }) => path === "system.startedAt") ||
    undone.some(({ changes }) => changes.some((change) => isEffect(change) || change.type === "Region"));
  const isPinned = found.every(({ actor }) => actor?.includes(".Token.") && changedActors.has(`Actor.${idIn(actor)}`));
  const rule = isPinned
    ? "pinned"
    : !kept.length
      ? "atOnce"
      : isAboutEffects
        ? "effects"
        : isOtherwise
          ? "reliedOn"
          : "later";
  broken(rule, `The world is not as it would have been without that action:${inBrief(found)}`, found);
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
  const changedActors = new Set();
  return async (played) => {
    for (const { actor } of played.changes) changedActors.add(actor);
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
      await check(table, { past, changedActors }, taken, broken);
  };
};
