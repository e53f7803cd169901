/** Whatever lasts N rounds acts exactly N times on each bearer, and everyone has their own places in the order. */
import { isPlayer } from "../simulated-table.js";
import { flagsOf } from "../snapshot.js";
import { hasKind, isEffect, soleResult } from "./rounds.js";

const COUNTED = { name: "Slow Burn", rounds: 3 };

/** After one of these nobody could say how many turns a bearer should have had. */
const disturbsRounds = (played) =>
  played.closed.length > 0 ||
  !played.before.seats.some((seat) => !isPlayer(seat)) ||
  hasKind(
    played,
    "leave",
    "undo",
    "undoKey",
    "previousTurn",
    "nextRound",
    "endFight",
    "endFightWon",
    "forgeFields",
    "forgeCard",
    "forgeRecord",
    "deleteCard",
    "leaveFight",
    "deleteToken",
  ) ||
  (played.after.time !== played.before.snapshot.time && !hasKind(played, "nextTurn")) ||
  (played.round.steps.length > 1 && hasKind(played, "nextTurn"));

/** Someone whose place changes may pass an effect's end, and then has one turn more or fewer before it. */
const disturbs = (played) =>
  disturbsRounds(played) ||
  played.changes.some(
    ({ type, from, to }) =>
      type === "Combatant" && (from?.initiative !== to?.initiative || flagsOf(from).line !== flagsOf(to).line),
  );

/** The UUID of the bearer of each tick of the counted effect on some cards. */
const ticksOn = (cards) =>
  cards
    .flatMap(({ system }) => system.records ?? [])
    .flatMap(({ sections }) => sections)
    .flatMap(({ who, facts }) =>
      facts.flatMap(({ key, data }) => (key === "KERNEL.Effect.ticks" && data.name === COUNTED.name ? who.uuid : [])),
    );

/** Whoever bears the counted effect for a whole round has one tick in it, however they are regrouped. */
function onceARound(broken) {
  let counts = new Map();
  let latest = {};
  return (played, combat, posted, isFighting) => {
    const bears = (actor) =>
      isFighting(actor) &&
      actor.items.getName(COUNTED.name)?.system.isActive &&
      !played.changes.some((change) => change.actor === actor.uuid && change.data.name === COUNTED.name);
    const count = (cards) => {
      for (const [actor, ticks] of counts)
        counts.set(actor, ticks + ticksOn(cards).filter((uuid) => uuid === actor.uuid).length);
    };
    const isNewRound = combat === latest.combat && combat?.round > latest.round;
    if (isNewRound || combat !== latest.combat) latest = { combat, round: combat?.round };
    const isCounted = !disturbsRounds(played) && !hasKind(played, "beginFight");
    counts = new Map([...counts].filter(([actor]) => isCounted && bears(actor)));
    if (!isNewRound || !isCounted) return count(posted);
    // A turn that was passed over as its owner was regrouped starts on the card of the next turn to end.
    const ends = posted.filter(({ system }) => system.title?.key === "KERNEL.Turn.ends");
    count(ends);
    for (const [actor, ticks] of counts)
      if (ticks !== 1) broken("onceARound", `${COUNTED.name} ticked ${ticks} times in a round on ${actor.uuid}`);
    counts = new Map(combat.turns.flatMap(({ actor }) => (bears(actor) ? [[actor, 0]] : [])));
    count(posted.filter((card) => !ends.includes(card)));
  };
}

/** A group's members are of one kind, and the tracker rests on none that is hidden while another is in sight. */
function checkGroups({ source }, played, combat, broken) {
  const { placesIn, actingIn } = source("kernel/utils/groups.ts");
  for (const members of placesIn(combat))
    if (new Set(members.map(({ actorId }) => actorId)).size > 1)
      broken("groups", `${members.map(({ name }) => name).join(" and ")} share a place.`);
  const isHidden = ({ hidden, token }) => hidden || token?.hidden;
  const acting = soleResult(played) && hasKind(played, "nextTurn", "previousTurn") ? actingIn(combat) : [];
  if (!acting.every(isHidden) && isHidden(combat.combatant) && played.changes.some(({ type }) => type === "Combat"))
    broken("groups", `The turn rests on ${combat.combatant.name}, who is hidden.`);
}

const inFight = (actor) => actor && actor.system.life?.state !== "dead" && !actor.system.isFallen;

function checkOrder({ changes, closed, round }, combat, broken) {
  // A summon that the GM adds by hand has an initiative of its own.
  if (closed.length || round.steps.length > 1 || hasKind({ round }, "joinFight", "rollTogether")) return;
  for (const [index, combatant] of combat.turns.entries()) {
    const { actor, token, initiative, uuid } = combatant;
    const summoner = flagsOf(token).summoner;
    const leader = combat.turns.findIndex((other) => other.actor?.uuid === summoner);
    // A member's summons come after its whole group, with those of the other members.
    const isBetween = (other) =>
      flagsOf(other.token).summoner !== summoner &&
      !(flagsOf(combat.turns[leader]).line && flagsOf(other).line?.startsWith(flagsOf(combat.turns[leader]).line));
    if (
      summoner &&
      !flagsOf(combatant).extraTurn &&
      leader >= 0 &&
      initiative !== null &&
      changes.some((change) => change.uuid === uuid && !change.from) &&
      (index < leader || combat.turns.slice(leader + 1, index).some(isBetween))
    )
      broken("summonsPlace", `${token.name} does not come straight after its summoner.`);
    const hasNewCount = changes.some(
      (change) => change.uuid === actor?.uuid && change.from && change.to?.system.turns !== change.from.system.turns,
    );
    const places = combat.turns.filter((other) => other.token === token).length;
    if (hasNewCount && initiative !== null && places !== actor.system.turns)
      broken("turnsARound", `${actor.name} has ${actor.system.turns} turns a round, and ${places} in the tracker.`);
  }
}

export const timeIsExact = (table, broken) => {
  /** The ticks so far of each counted effect, and each token's catches by each lasting area. */
  const ticks = new Map();
  const areas = new Map();
  const countRound = onceARound(broken);

  return (played) => {
    const { changes, after, cards, before } = played;
    const { game, fromUuidSync, source } = table.reader.globals;
    const { combat } = game;
    const isFighting = (actor) =>
      inFight(actor) &&
      combat?.turns.filter((one) => one.actor === actor && one.initiative !== null).length === actor.system.turns;
    if (disturbs(played)) [ticks, areas].forEach((counts) => counts.clear());
    if (combat && table.gm) checkOrder(played, combat, broken);
    if (combat) checkGroups(table.reader.globals, played, combat, broken);

    const posted = cards.filter((id) => !before.snapshot.lists.messages.has(id)).map((id) => game.messages.get(id));
    for (const bearer of ticksOn(posted)) if (ticks.has(bearer)) ticks.set(bearer, ticks.get(bearer) + 1);
    countRound(played, combat, posted, isFighting);
    for (const actor of ticks.keys()) if (!isFighting(fromUuidSync(actor))) ticks.delete(actor);

    for (const { actor, data, from, to, uuid } of changes.filter((change) => change.actor && isEffect(change))) {
      const lengthOf = ({ system: { duration, startedAt } }) =>
        startedAt + duration.value * ({ rounds: 6, minutes: 60, hours: 3_600, days: 86_400 }[duration.unit] ?? NaN);
      if (from && to && !disturbs(played) && lengthOf(to) < lengthOf(from))
        broken("shortened", `Giving ${data.name} again made it end sooner: ${uuid}`);
      if (data.name !== COUNTED.name) continue;
      const count = ticks.get(actor);
      if (!to && count !== undefined && hasKind(played, "nextTurn") && count !== COUNTED.rounds)
        broken(
          count ? "ticks" : "skipped",
          `${COUNTED.name} lasts ${COUNTED.rounds} rounds, and ticked ${count} times on ${actor}`,
        );
      ticks.delete(actor);
      const isAsWritten =
        to?.system.duration.unit === "rounds" &&
        to.system.duration.value === COUNTED.rounds &&
        to.system.startedAt === after.time &&
        !from;
      // What a token has from its sidebar actor ends by the clock, since that actor is in no fight.
      const isInherited = changes.some((other) => uuid.endsWith(`.${other.uuid}`));
      if (
        isAsWritten &&
        !isInherited &&
        !disturbs(played) &&
        !hasKind(played, "nextTurn", "duplicateActor", "placeToken") &&
        isFighting(fromUuidSync(actor))
      )
        ticks.set(actor, 0);
    }
    // A turn that starts is never skipped, whatever else its bearer has.
    const acting = soleResult(played) && hasKind(played, "nextTurn") && table.gm && combat?.combatant;
    const burns =
      acting &&
      !flagsOf(acting).extraTurn &&
      ticks.has(acting.actor?.uuid) &&
      combat.turns.find((one) => one.actor === acting.actor) === acting &&
      // Someone who was moved after their turn has had this round's.
      !flagsOf(combat).reached.ended?.includes(acting.id);
    if (burns && played.jobs.some(({ name }) => name === "passTurns") && !posted.length)
      broken("skipped", `${COUNTED.name} did not tick as the turn of ${acting.name} began.`);

    if (!table.gm) return;
    const { caughtIn } = source("kernel/canvas/aiming.ts");
    const inside = (card) =>
      caughtIn(card.system.area, source("kernel/data/actor-model.ts").ActorModel).filter(
        ({ model }) => !model.kind.isPlace,
      );
    const hasCardFor = ({ model }, { system }) =>
      posted.filter(
        (card) =>
          JSON.stringify(card.system.title) === JSON.stringify(system.title) &&
          card.system.rows?.[0]?.who.uuid === model.parent.uuid,
      ).length;
    const regions = after
      .ofType("Region")
      .map(({ data }) => game.messages.get(data._id))
      .filter((card) => card?.system.area.lasts);
    for (const card of regions) {
      for (const target of inside(card).filter(({ token }) =>
        changes.some(({ uuid, from }) => uuid === token.uuid && !from),
      ))
        if (soleResult(played) && !posted.includes(card) && !hasCardFor(target, card))
          broken("putInArea", `${target.token.name} was put down in a lasting area, and was not caught.`);
      if (posted.includes(card) && !card.system.area.lasts.casting && combat?.started && !disturbs(played))
        areas.set(
          card,
          new Map(
            inside(card)
              .filter(({ model }) => model.turns === 1 && isFighting(model.parent))
              .map((target) => [target.token, { target, count: 0 }]),
          ),
        );
    }
    for (const [card, counts] of areas) {
      for (const [token, entry] of counts) {
        if (!posted.includes(card)) entry.count += hasCardFor(entry.target, card);
        if (
          regions.some((other) => other !== card) ||
          changes.some(({ uuid }) => uuid === token.uuid) ||
          !isFighting(token.actor)
        )
          counts.delete(token);
      }
      if (regions.includes(card)) continue;
      areas.delete(card);
      for (const [token, { count }] of counts)
        if (count !== COUNTED.rounds)
          broken("areaRounds", `An area of ${COUNTED.rounds} rounds caught ${token.name} ${count} times.`);
    }
  };
};
