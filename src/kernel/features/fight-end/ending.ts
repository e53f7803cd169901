/** Ending an encounter posts one card, which also has whatever the end of the fight did to its fighters. */
import { cardIn } from "../../chat/index.ts";
import { gameOf } from "../../config/index.ts";
import { ActorModel, modelsOf, type BeatenFoe, beatenWhoLeft } from "../../data/index.ts";
import { EVERYONE, sum, valueAt } from "../../rules/index.ts";
import { endFightOf, endWhatHasLapsed, fightersLeaving, onLeavingCombat, standingOf } from "../../table/index.ts";
import { defineAction, type Draft } from "../../transactions/index.ts";
import { actorAt, actorRef, audienceFor, notifyOnError, reachedIn, requireGM } from "../../utils/index.ts";
import { strengthOf } from "./beaten.ts";
import { FightEndCard } from "./card.ts";
import { changesIn, memberOf } from "./casualties.ts";
import type { FightEnd } from "./fields.ts";
import { isGMs } from "./offers.ts";
import { isFoe, isOfParty } from "./sides.ts";

/** What is known of an encounter that has been deleted. Actors go by their UUIDs. */
interface EndedFight {
  id: string;
  rounds: number;
  since: number | null;
  fighters: string[];
  /** Those who were marked as defeated. */
  defeated: string[];
  left: BeatenFoe[];
}

const modelsAt = (uuids: string[]): ActorModel[] => modelsOf(ActorModel, [...new Set(uuids)].map(actorAt));

const hasCard = (combat: string): boolean =>
  game.messages.some((message) => cardIn(FightEndCard, message)?.data.combat === combat && isGMs(message));

const closeFight = defineAction("closeFight", async (transaction, fight: EndedFight): Promise<Draft | undefined> => {
  requireGM(transaction.user);
  // Each tab of the active GM asks for it.
  if (hasCard(fight.id)) return undefined;
  const fighters = modelsAt(fight.fighters);
  const own = await endFightOf(transaction, fighters);
  transaction.closeRecord();

  const stayed = fighters
    .filter((one) => isFoe(one))
    .map((foe) => ({
      who: actorRef(foe.parent),
      strength: strengthOf(foe),
      isBeaten: fight.defeated.includes(foe.parent.uuid) || standingOf(foe, transaction.state(foe)) !== "up",
    }));
  const left = fight.left.filter(({ who }) => !fight.fighters.includes(who.uuid));
  const foes = [...stayed, ...left.map((foe) => ({ ...foe, isBeaten: true }))];
  const beaten = sum(foes.map(({ isBeaten, strength }) => (isBeaten ? strength : 0)));
  const party = fighters.filter(isOfParty);
  const changes = [
    ...changesIn(fight.id, fight.since ?? Infinity),
    ...transaction.records.flatMap((one) => one.changes),
  ];
  const title = valueAt(own, "data.title") as FightEnd["title"];
  const data: FightEnd = {
    combat: fight.id,
    rounds: fight.rounds,
    foes: foes.map(({ who, isBeaten }) => ({ who, isBeaten })),
    party: party.map((member) => memberOf(transaction, member, changes)),
    xp: gameOf(party[0]?.parent)?.fightEnd?.xpFor?.(beaten, party) ?? 0,
    ...(title && { title }),
  };
  const isSeen = fighters.some(({ parent }) => !actorRef(parent).hidden);
  return { type: "fightEnd", data, audience: isSeen ? EVERYONE : audienceFor("gm", transaction.user) };
});

/** An encounter that was forgotten, while some of its fighters went on to another, has no end to tell of. */
export function onCombatDeleted(combat: Combat): void {
  const combatants = combat.combatants.contents;
  const { leaving, busy } = fightersLeaving(combat, combatants);
  if (busy.length) return onLeavingCombat(combat, combatants);
  if (!leaving.length) return;
  const reached = reachedIn(combat);
  const fight: EndedFight = {
    id: combat.id ?? "",
    rounds: Math.max(combat.round, 1),
    since: reached?.since ?? null,
    fighters: leaving.map(({ uuid }) => uuid),
    defeated: combatants.flatMap(({ isDefeated, actor }) => (isDefeated && actor ? actor.uuid : [])),
    left: beatenWhoLeft(combat),
  };
  void notifyOnError(() => closeFight(fight));
  endWhatHasLapsed();
}
