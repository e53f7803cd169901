/** With a GM online a row that can settle has, one question is open for each target, and nothing that settles strikes the fallen. */
import { hasKind, soleResult } from "./rounds.js";

const isOpen = ({ applied, removed }) => !applied && !removed;

/** These apply a row because someone said so, whatever its target's state. */
const isByHand = (played) =>
  hasKind(played, "press", "applyKey", "barAnswer", "rollMenu") || played.round.steps.some(({ args }) => args?.card);

/** Someone who is stable and has VP left is awake and fights on, so they have not fallen. */
const standingOf = (actor) => {
  const { life, vp } = actor?.data.system ?? {};
  return life?.state === "stable" && vp.value !== 0 ? "awake" : life?.state;
};

function checkTheFallen({ game, fromUuidSync }, played, broken) {
  const { before, cards } = played;
  if (!soleResult(played) || isByHand(played) || cards.length !== 1 || before.snapshot.lists.messages.has(cards[0]))
    return;
  const card = game.messages.get(cards[0]);
  for (const [index, { who, applied }] of (card?.system.settles && card.system.uses
    ? card.system.rows
    : []
  ).entries()) {
    const wasDying = ["dying", "stable", "incapacitated"].includes(standingOf(before.snapshot.documents.get(who.uuid)));
    const isHit = ({ row, changes }) =>
      row === index && changes.some((one) => one.uuid === who.uuid && one.intent?.kind === "hit");
    const user = card.system.uses.verdictOn(card.system.data, index).by;
    const isMerciless = user && fromUuidSync(user.uuid)?.system.manner === "merciless";
    const isOwn = user?.uuid === who.uuid;
    if (wasDying && applied && card.system.records.some(isHit) && !isMerciless && !isOwn)
      broken("fallen", `A hit settled on ${who.name}, who had fallen.`);
  }
}

export const rowsSettle = (table, broken) => (played) => {
  if (!table.gm) return;
  const { globals } = table.gm;
  const { game, source, fromUuidSync } = globals;
  const { isOver } = source("kernel/transactions/moments.ts");
  const waiting = game.system.api.waiting();
  const cards = game.messages.filter((one) => one.system.isSettling && !one.system.undone && !isOver(one));
  const asked = new Set();
  for (const card of cards.filter(({ system }) => system.rows)) {
    const isHeldUp = card.system.records.some(({ questions }) => questions?.some(({ holds }) => holds === "row"));
    for (const [index, row] of card.system.rows.entries()) {
      const { who, waits } = row;
      if (!isOpen(row) || !fromUuidSync(who.uuid)) continue;
      if (waits === "answered" || (waits === "queue" && !isHeldUp && !asked.has(who.uuid)))
        broken("stuck", `The row of ${who.name} waits behind nothing.`);
      if (waits === "answer" && asked.has(who.uuid)) broken("one", `${who.name} is asked two things at once.`);
      if (waits === "answer" && !waiting.includes(card))
        broken("counted", `The question to ${who.name} is not counted.`);
      if (waits === "answer" || waits === "queue") asked.add(who.uuid);
      const { checkedPress } = source("kernel/chat/press.ts");
      const canApply = () => checkedPress(card.system, "apply", String(index), game.user);
      if (!waits && played.cards.includes(card.id) && source("kernel/rules/refusal.ts").passes(canApply))
        broken("left", `The row of ${who.name} has not settled, and does not say why.`);
    }
  }
  checkTheFallen(globals, played, broken);
};
