/** Casting a spell, and using a feature, a potion or a piece of gear. */
import {
  change,
  consume,
  creatureIn,
  giveEffect,
  healsUser,
  heldBy,
  type Inflicted,
  inflictedBy,
  inflictsAny,
  modifiersOf,
  type OwnUse,
  type RolledUse,
  roundBeforeTurnOf,
  spendCharge,
  summon,
  type Use,
} from "../../../kernel/engine/index.ts";
import { type ActorRef, type Dice, i18nText, isOneOf, present, range, refuse } from "../../../kernel/rules/index.ts";
import type { TitanCreature, TitanWorld } from "./creature.ts";
import { lengthOfBoon, rulesIn, rulesOfBoon, titanEffect } from "./effects.ts";
import { rolledTotal } from "./engine.ts";
import { hasFeature } from "./features.ts";
import type { Split } from "./formula.ts";
import { ruleFor } from "./intents.ts";
import { activateRune, activeRunes, cast, favorLength, GATES, pay, runeLength } from "./magic.ts";
import type { State, TitanEffect } from "./state.ts";
import { useFeature } from "./turn.ts";
import {
  isHarmful,
  isRune,
  type OwnSteps,
  reachOf,
  splitFor,
  throwAttack,
  type TitanMeans,
  type TitanUse,
} from "./usage.ts";
import { blankUse, requireReach, rowFor, rowsFor, type UseData } from "./use-card.ts";

const NO_DICE: TitanUse["rolled"] = { gate: null, attacks: [], healing: null, mana: 0, poison: 0 };

/** Using a rune activates it, and using an active one pays for a use. */
function useRune(world: TitanWorld, user: TitanCreature, means: TitanMeans, mp: number): void {
  const { id, name, boon } = means;
  const active = activeRunes(user.state).find((rune) => rulesIn(rune).origin === id);
  if (active && modifiersOf(active).some(({ kind }) => ["damage", "defense", "resistance"].includes(kind)))
    refuse("TI.Refused.runeActive", { name });
  if (active) return change(world, user, (state) => pay(state, "mp", mp));
  change(world, user, (state) => activateRune(state, user.traits.limits));
  const rules = { ...rulesOfBoon(boon, user.traits.scope), ...runeLength(user.state), origin: id, rune: mp };
  giveEffect(world, user, titanEffect(means, rules), { giver: user.id });
}

function payForSpell(
  world: TitanWorld,
  { user, means, choices }: OwnUse<TitanUse>,
  spell: NonNullable<TitanMeans["spell"]>,
): void {
  const { name, surroundings: needs } = spell;
  if (needs && !choices.surroundings) refuse("TI.Refused.surroundings", { name, needs });
  if (!spell.variable && (choices.extraMp || choices.extraSouls)) refuse("TI.Refused.fixedCost", { name });
  const missing = user.state.hp.max - user.state.hp.value;
  if (means.self && means.healing === "extra" && choices.extraMp > missing) refuse("TI.Refused.overheal", { missing });
  if (isRune(means)) useRune(world, user, means, spell.mp);
  else change(world, user, (state) => cast(state, spell, choices, user.traits.limits));
}

/** The effect that its own fields give. Every favor is kept track of, even one that changes no number. */
function boonOf(user: TitanCreature | null, means: TitanMeans, extra: number): Inflicted<TitanEffect> | null {
  const { boon, spell, healing, condition, id: origin } = means;
  const isFavor = user !== null && spell?.magic === "caller" && !healing && !condition && !boon.hours;
  const length = isFavor ? favorLength(user.state, user.traits.scope.presence) : boon.lasts && lengthOfBoon(boon);
  return length
    ? titanEffect(means, { ...rulesOfBoon(boon, { ...user?.traits.scope, extra }), ...length, origin })
    : null;
}

/** Whether the numbers that it is cast for come to nothing for this user, as most do at Presence 0. */
export function isInVain(user: TitanCreature, means: TitanMeans): boolean {
  if (!means.boon.lasts || isRune(means)) return false;
  const rows = boonOf(user, means, 0)?.data.system.modifiers;
  const wanted = (["defense", "resistance", "speed", "damage"] as const).filter((key) => means.boon[key]);
  return !rows || (!means.spell?.variable && wanted.length > 0 && !rows.some(({ kind }) => isOneOf(wanted, kind)));
}

/** The same effect, until its giver's next turn. Null outside a fight, where there is none. */
function untilNextTurn(
  world: TitanWorld,
  giver: TitanCreature,
  effect: Inflicted<TitanEffect>,
): Inflicted<TitanEffect> | null {
  const from = roundBeforeTurnOf(world.fightOf(giver), giver.id);
  const system: TitanEffect = { ...effect.data.system, duration: { value: 1, unit: "rounds" }, endsOn: "fight" };
  return from && { from, data: { ...effect.data, system } };
}

/** What keeps a condition going until its caster's next turn, or to the end of some of its target's. */
function holdOf(world: TitanWorld, { user, means }: Use<TitanUse>): Inflicted<TitanEffect> | null {
  const { condition, conditionTurns, id } = means;
  if (!user || !condition) return null;
  const rules = { condition, origin: id };
  if (means.untilNextTurn) return untilNextTurn(world, user, titanEffect(means, rules));
  const value = splitFor(user, conditionTurns).flat;
  return value > 0 ? titanEffect(means, { ...rules, duration: { value, unit: "turns" }, outlastsTurn: true }) : null;
}

/** Dual Guard covers both until the Tactician's own next turn, whoever acts first. */
function ownEffect(
  world: TitanWorld,
  { user, means, choices }: Use<TitanUse>,
  enemy: ActorRef | undefined,
): Inflicted<TitanEffect> | null {
  const { key, id, name, img, shield } = means;
  if (user && shield && key === "dualGuard") return untilNextTurn(world, user, shield) ?? shield;
  if (!enemy || key !== "engage") return boonOf(user, means, choices.extraMp);
  const look = { name: enemy.hidden ? name : `${name} (${enemy.name})`, img };
  return titanEffect(look, { origin: id, engaged: enemy.uuid, duration: { value: 1, unit: "turns" } });
}

export const revivable = <One extends { state: Pick<State, "life"> }>(targets: One[]): One[] =>
  targets.filter(({ state }) => state.life.state === "incapacitated");

/** Those whom it is aimed at. An engaged enemy and a body to raise are among them, though they get no row. */
function aim({ user, means, targets }: OwnUse<TitanUse>): TitanCreature[] {
  const { key, special, damage, condition, gate, healing, inflicts } = means;
  const isForOthers = Boolean(damage || condition || gate || inflictsAny(inflicts));
  if (isRune(means)) return [];
  if (special === "reanimate")
    return [targets.find(({ state }) => state.life.state === "dead") ?? refuse("TI.Refused.notDead")];
  if (key === "engage") return [targets[0] ?? refuse("TI.Refused.noTarget")];
  if (key === "dualGuard")
    return means.shield
      ? [user, ...targets.slice(0, 1).filter(({ id }) => id !== user.id)]
      : refuse("TI.Refused.noShield");
  if (!isForOthers && !healing && !special && !boonOf(user, means, 0)) return [];
  if (means.self) return [user];
  // What revives is used up, so it needs someone to revive.
  if (special === "revive") return [revivable(targets)[0] ?? refuse("TI.Refused.notIncapacitated")];
  const tooLarge = ["shove", "charge"].includes(key) && targets.find(({ traits }) => traits.isLarge);
  if (tooLarge) refuse("TI.Refused.tooLarge", { name: tooLarge.who });
  requireReach(targets.length, damage ? means.hits : 0, reachOf(means));
  return targets.length || isForOthers ? targets : [user];
}

/** With no user, it is a trap's dice. */
export function rollUsage(dice: Dice, { user, means, choices }: Use<TitanUse>): TitanUse["rolled"] {
  if (user && isRune(means)) return NO_DICE;
  const read = (formula: string): Split => splitFor(user, formula, choices.extraMp);
  const gate = user && means.gate ? GATES[means.gate] : undefined;
  const face = gate ? rolledTotal(dice, read(`1d${gate.sides}`)) : 0;
  return {
    gate: gate ? { sides: gate.sides, face, passed: gate.passes(face) } : null,
    attacks: range(means.damage ? means.hits : 0).map(() => throwAttack(dice, read(means.damage), means.damageKind)),
    healing: means.healing ? rolledTotal(dice, read(means.healing)) : null,
    mana: user && means.spell && hasFeature(user.state, "mpRecycle") ? rolledTotal(dice, read("2d4")) : 0,
    poison: 0,
  };
}

/** The card with no rows. A trap's has no user. */
export function usageCard(world: TitanWorld, use: RolledUse<TitanUse>): UseData {
  const { user, means, targets, rolled } = use;
  const { save, condition, conditionLevel: level, special } = means;
  return blankUse(user?.who ?? null, means.title ?? means.name, {
    img: means.img,
    text: user ? means.text : "",
    gate: rolled.gate,
    attacks: rolled.attacks,
    healing: rolled.healing,
    ...(rolled.healing !== null && healsUser(means.heals, isHarmful(means)) && { healsUser: true }),
    special: special === "reanimate" ? "" : special,
    save: save.stat ? { ...save, stat: save.stat } : undefined,
    condition: condition ? { key: condition, level } : null,
    inflicts: [...inflictedBy(world, means), ...present([ownEffect(world, use, targets[0]?.who), holdOf(world, use)])],
  });
}

export const castingSteps: OwnSteps = {
  aim,

  pay(world, use) {
    const { user, means } = use;
    const { uses = null } = heldBy(user, means.id) ?? {};
    spendCharge(world, user, means);
    if (isInVain(user, means)) world.addFacts(user, i18nText("TI.Fact.inVain", { name: means.name }));
    if (means.spell) return payForSpell(world, use, means.spell);
    if (means.isConsumable) consume(world, user, means);
    if (uses === 0) refuse("TI.Refused.noUses", { name: means.name });
    if (uses) world.editItem(user, means.id, { uses: uses - 1 });
    change(world, user, (state) => useFeature(state, means.key, means.action));
  },

  roll: rollUsage,

  card(world, use) {
    const { means, choices, targets, rolled } = use;
    const { name, img, key, text } = means;
    const user = creatureIn(world, use.user.who);
    if (isRune(means)) return blankUse(user.who, name, { img, text });
    const reach = key === "dualGuard" ? 2 : reachOf(means);
    const useData = { ...usageCard(world, use), ...(reach === 1 ? { single: true } : { mostTargets: reach }) };
    if (means.summons) summon(world, user, means.summons, { name, img, duration: { value: 1, unit: "fight" } });
    // MP Recycle comes after the whole cost is paid, and Magic Osmosis shares it.
    const { mana } = rolled;
    if (mana) world.addFacts(user, i18nText("TI.Fact.recycles", { amount: mana }));
    if (mana) change(world, user, ruleFor({ kind: "mana", by: mana }));
    const friend =
      mana && choices.friend && hasFeature(user.state, "magicOsmosis") ? creatureIn(world, choices.friend) : user;
    const reached = means.special === "reanimate" ? [] : key === "engage" ? [user] : targets;
    const shared = friend.id === user.id ? [] : [rowFor(friend, { mana, bystander: true })];
    return { ...useData, rows: [...rowsFor(world, useData, reached), ...shared] };
  },
};
