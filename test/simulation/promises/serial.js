/** The world equals some one-at-a-time order of the actions that were reported done. Money and items are neither made nor lost. */
import { differences, inBrief } from "../compare.js";
import { flagsOf } from "../snapshot.js";
import { hasFoundrys, hasKind, idIn, wasDone } from "./rounds.js";

/** The jobs that are meant to make, use up or pay for things. Every other only moves them, as any new one is taken to. */
const MAKES_OR_SPENDS =
  /^(buy|sell|trade|receive|award|splitMoney|import|adventure|placeFoes|bringParty|addCompanion|typedValue|takeReadyMade|\w*\.?[cC]reate|terraMagia\.(strike|check|treat|deliver)|buy\w+|fitMod|finishProject|revive|titan(Town|LevelUp|Learn\w+)|titanMage\.(use|attack|addShells)|magitech\.roll|check\.\w+|\w+\.undo)$/;

function goodsOf(snapshot, sign, totals, { uuid: actor }) {
  const add = (name, amount = 0) => totals.set(name, (totals.get(name) ?? 0) + sign * amount);
  const { gold, shells } = snapshot.documents.get(actor).data.system;
  add("money", gold ?? shells);
  for (const { data } of snapshot.ofType("Item").filter((item) => item.actor === actor))
    add(data.name, data.system.quantity);
}

/** What there is more or less of. A summon comes and goes with what its pattern has, and with nothing else. */
function gainsIn({ before, after, changes }) {
  const totals = new Map();
  for (const uuid of new Set(changes.flatMap(({ actor }) => actor ?? [])))
    for (const [snapshot, sign] of [
      [after, 1],
      [before.snapshot, -1],
    ]) {
      const base = `Actor.${idIn(uuid)}`;
      const actor = snapshot.documents.get(uuid);
      if (!actor || !before.snapshot.documents.has(base)) continue;
      if (flagsOf(snapshot.documents.get(actor.parent)?.data).summoner)
        goodsOf(snapshot, -sign, totals, { uuid: base });
      goodsOf(snapshot, sign, totals, actor);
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

async function hasAnOrder(table, played) {
  const { round, results, before, after } = played;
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
    const twin = steps.length ? await table.fork(before, steps) : { snapshot: before.snapshot };
    await twin.play?.(round, steps);
    const found = differences(
      before.snapshot,
      { snapshot: after, tab: twin.reader && table.reader },
      { snapshot: twin.snapshot, tab: twin.reader },
    );
    if (!found.length) return undefined;
    if (!nearest || found.length < nearest.length) nearest = found;
  }
  return nearest;
}

export const serial = (table, broken) => async (played) => {
  const { round, jobs, closed, changes } = played;
  const isSummonsPlace = hasKind(played, "nextTurn", "endFight", "moveClock");
  if (
    changes.length &&
    (isSummonsPlace || !hasFoundrys(played)) &&
    !closed.length &&
    !jobs.some(({ name }) => MAKES_OR_SPENDS.test(name)) &&
    !changesAPattern(played)
  )
    for (const [name, amount] of gainsIn(played))
      broken("conserved", `${Math.abs(amount)} of ${name} ${amount > 0 ? "came from nowhere" : "went missing"}.`);
  if (
    (round.steps.length < 2 && !closed.length) ||
    hasFoundrys(played) ||
    (!changes.length && !played.results.some(wasDone))
  )
    return;
  const found = await hasAnOrder(table, played);
  if (found)
    broken(
      round.isOnce ? "once" : "order",
      `No ${round.isOnce ? "single press" : "order of these"} gives this world. The nearest:${inBrief(found)}`,
      found,
    );
};
