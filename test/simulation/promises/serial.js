/** The world equals some one-at-a-time order of the actions that were reported done. Money and items are neither made nor lost. */
import { differences, inBrief } from "../compare.js";
import { isPlayer } from "../simulated-table.js";
import { flagsOf } from "../snapshot.js";
import { generatorOf, hadPending, hasFoundrys, idIn, wasDone } from "./rounds.js";

/** The jobs that are meant to make, use up or pay for things. Every other only moves them, as any new one is taken to. */
const MAKES_OR_SPENDS =
  /^(buy|sell|trade|receive|award|splitMoney|fill|disguise|reveal|identify|import|adventure|placeEncounter|bringParty|addCompanion|typedValue|takeReadyMade|\w*\.?[cC]reate|terraMagia\.(use|check|treat|deliver)|buy\w+|fitMod|finishProject|revive|titan(Town|LevelUp|Learn\w+)|titanMage\.(use|addShells)|magitech\.use|check\.\w+|\w+\.undo)$/;

function goodsOf(snapshot, actor) {
  const goods = new Map();
  const add = (name, amount = 0) => goods.set(name, (goods.get(name) ?? 0) + amount);
  const { gold, shells } = snapshot.documents.get(actor)?.data.system ?? {};
  add("money", gold ?? shells);
  for (const { data } of snapshot.ofType("Item").filter((item) => item.actor === actor))
    add(data.name, data.system.quantity);
  return goods;
}

/** What there is more or less of. A summon may leave with what it `cameWith`, and with nothing else. */
function gainsIn({ before, after, changes }, cameWith) {
  const totals = new Map();
  const add = (name, amount) => totals.set(name, (totals.get(name) ?? 0) + amount);
  for (const uuid of new Set(changes.flatMap(({ actor }) => actor ?? []))) {
    const own = !after.documents.has(uuid) && cameWith.get(uuid);
    if (cameWith.has(uuid) && !before.snapshot.documents.has(uuid)) continue;
    for (const [name, amount] of goodsOf(after, uuid)) add(name, amount);
    for (const [name, amount] of goodsOf(before.snapshot, uuid))
      add(name, -Math.max(0, amount - (own?.get?.(name) ?? 0)));
  }
  return [...totals].filter(([, amount]) => amount);
}

/** What is given to a sidebar actor is given to each of its unlinked tokens, as Foundry has it. */
const changesAPattern = ({ changes, after }) =>
  changes.some(
    ({ actor }) =>
      actor?.startsWith("Actor.") &&
      after.ofType("Token").some(({ data }) => !data.actorLink && data.actorId === idIn(actor)),
  );

/** Every order of those that were done, with any of those that may have been. The likeliest come first. */
function* ordersOf(sure, unsure) {
  const permutations = (list) =>
    list.length < 2
      ? [list]
      : list.flatMap((one, index) => permutations(list.toSpliced(index, 1)).map((rest) => [one, ...rest]));
  const subsets = unsure.reduce((all, one) => all.flatMap((subset) => [[...subset, one], subset]), [[]]);
  for (const subset of subsets) yield* permutations([...sure, ...subset].sort((a, b) => a.endedAt - b.endedAt));
}

const settlingSince = (before, { snapshot }) =>
  [...snapshot.lists.messages.values()].filter(
    ({ _id, system }) => system?.settles && !before.snapshot.lists.messages.has(_id),
  ).length;

async function hasAnOrder(table, played) {
  const { round, results, before } = played;
  const tried = results.filter(({ outcome }) => outcome !== "gone" && outcome !== "refused");
  // Two presses of one thing are one action, whichever of them got through.
  const orders = round.isOnce
    ? [...tried.map((one) => [one]), ...(tried.some(wasDone) ? [] : [[]])]
    : ordersOf(
        tried.filter(wasDone),
        tried.filter((one) => !wasDone(one)),
      );
  let nearest;
  for (const order of orders) {
    const steps = order.map(({ step }) => step);
    const hasTakeOver = played.closed.length > 0 && !before.seats.every(isPlayer);
    const twin = steps.length || hasTakeOver ? await table.fork(before, steps) : { snapshot: before.snapshot };
    if (twin.hasTidied) return undefined;
    await twin.play?.(round, steps);
    // A player whose GM has just gone writes their own card, and its rows then wait for Apply.
    if (!played.closed.every(isPlayer) && settlingSince(before, twin) > settlingSince(before, table)) return undefined;
    const found = differences(before.snapshot, table, twin);
    // A roll changes nothing, and is still made once.
    if (
      round.isOnce &&
      twin.reader &&
      !played.closed.length &&
      table.snapshot.lists.messages.size > twin.snapshot.lists.messages.size
    )
      found.push({ line: "has more cards" });
    if (!found.length) return undefined;
    if (!nearest || found.length < nearest.length) nearest = found;
  }
  return nearest;
}

export const serial = (table, broken) => {
  const cameWith = new Map();
  return async (played) => {
    const { round, jobs, closed, changes, after } = played;
    for (const token of changes.filter(({ type, from, to }) => type === "Token" && !from && flagsOf(to).summoner))
      if (!cameWith.has(after.actorOf(token))) cameWith.set(after.actorOf(token), goodsOf(after, after.actorOf(token)));
    const onlyMoves =
      round.steps.every(
        (step) => !generatorOf(step).isFoundrys || ["nextTurn", "endFight", "moveClock"].includes(step.kind),
      ) && !jobs.some(({ name }) => MAKES_OR_SPENDS.test(name));
    if (onlyMoves && !closed.length && !changesAPattern(played) && !hadPending(played))
      for (const [name, amount] of gainsIn(played, cameWith))
        broken("conserved", `${Math.abs(amount)} of ${name} ${amount > 0 ? "came from nowhere" : "went missing"}.`);

    // Where only one thing was done, and by a tab that stayed open, there is nothing to put in order.
    const posted = played.cards.filter((id) => !played.before.snapshot.lists.messages.has(id));
    const isSeveral = round.steps.length > 1 && (jobs.length > 1 || (round.isOnce && posted.length > 1));
    if (!(isSeveral || closed.length) || hasFoundrys(played)) return;
    // Each missed turn is an action of its own, and those that a closed tab did not reach stay on offer.
    if (closed.length && round.steps.some(({ args }) => args.button === "run")) return;
    // A lasting area catches nobody in a turn that begins while there is no writer.
    const hasMissedTurn =
      changes.some(({ type }) => type === "Combat") && !jobs.some(({ name }) => name === "passTurns");
    if (closed.length && hasMissedTurn && after.ofType("Region").length) return;
    // A suggestion that is clicked again can be a second trade or a second level.
    if (round.steps.some(({ args }) => args.isAgain)) return;
    // Whose turn it is cannot be compared while the tracker holds a token that has gone.
    const isGone = ({ data }) => !after.documents.has(`Scene.${data.sceneId}.Token.${data.tokenId}`);
    if (after.ofType("Combatant").some(isGone)) return;
    // With no GM online, half an action waits for its own user or for a GM.
    if (!table.gm && (hadPending(played) || hadPending({ before: { snapshot: after } }))) return;
    // With no GM online, a trigger that would change someone else's actor is skipped, and its card says so.
    const cards = played.cards.map((id) => table.reader?.globals.game.messages.get(id)?.system.records);
    if (closed.length && JSON.stringify(cards).includes("KERNEL.Refused.noGM")) return;
    // An attack that a rule grants is rolled by whichever tab is left, which has other dice than its twin.
    if (closed.length && cards.flat().some((record) => record?.follows)) return;
    const found = await hasAnOrder(table, played);
    if (found)
      broken(
        round.isOnce ? "once" : "order",
        `No ${round.isOnce ? "single press" : "order of these"} gives this world. The nearest:${inBrief(found)}`,
      );
  };
};
