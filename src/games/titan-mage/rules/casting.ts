/** Casting a spell, and using a feature, a potion or a piece of gear. */
import {
  actsOnHits,
  change,
  consume,
  creatureIn,
  giveEffect,
  healsUser,
  heldBy,
  type Inflicted,
  inflictedBy,
  inflictsAny,
  type OwnUse,
  reasonLine,
  type RolledUse,
  roundBeforeTurnOf,
  spendCharge,
  summon,
  totalOfRows,
  type Use,
} from "../../../kernel/engine/index.ts";
import { type ActorRef, type Dice, i18nText, present, range, refuse } from "../../../kernel/rules/index.ts";
import { costRows, damageWith, takesExtraMp } from "./amounts.ts";
import { isOn, ruled, ruledReasons } from "./book.ts";
import { lengthOfBoon, rulesOfBoon } from "./boon.ts";
import { part } from "./character.ts";
import { scopeOf, type TitanCreature, type TitanWorld } from "./creature.ts";
import { rulesIn, titanEffect } from "./effects.ts";
import type { Split } from "./formula.ts";
import { activateRune, activeRunes, cast, favorLength, GATES, mpFor, pay, runeLength } from "./magic.ts";
import { amountText, type Modifier, type State, type TitanEffect } from "./state.ts";
import { useFeature } from "./turn.ts";
import {
  deedsOnTarget,
  isHarmful,
  isRune,
  type OwnSteps,
  reachOf,
  rolledTotal,
  splitFor,
  throwAttack,
  type TitanMeans,
  type TitanUse,
} from "./usage.ts";
import { type Attack, blankUse, hasEffect, requireReach, type Row, rowFor, rowsFor, type UseData } from "./use-card.ts";

type SpellInUse = NonNullable<TitanMeans["spell"]>;

const NO_DICE: TitanUse["rolled"] = { gate: null, attacks: [], healing: null };

/** These are paid for in an attack's dialog, or on the card that hits the rune's bearer. */
const PAID_ON_A_HIT: readonly Modifier["kind"][] = ["damage", "defense", "resistance"];

/** Using a rune activates it. Using an active one pays for a use, whose rules last until its user's next turn. */
function useRune(world: TitanWorld, user: TitanCreature, means: TitanMeans, { mp, inUse }: SpellInUse): void {
  const { id, name, img, boon } = means;
  const rules = rulesOfBoon(boon, inUse, scopeOf(user));
  const perUse = rules.modifiers.filter(({ kind }) => PAID_ON_A_HIT.includes(kind));
  if (!activeRunes(user.state).some((rune) => rulesIn(rune).origin === id)) {
    change(world, user, (state) => activateRune(state, user.traits.limits));
    const active = { ...runeLength(user.state), origin: id, rune: mp, perUse };
    return giveEffect(world, user, titanEffect(means, active), { giver: user.id });
  }
  const modifiers = rules.modifiers.filter((row) => !perUse.includes(row));
  const doesMore = modifiers.length + boon.exceptions.length + boon.triggers.length > 0;
  if (perUse.length && !doesMore) refuse("TI.Refused.runeActive", { name });
  change(world, user, (state) => pay(state, "mp", mp));
  const length = lengthOfBoon({ ...boon, lasts: "turn" });
  if (doesMore && user.state.turn.combat)
    giveEffect(world, user, titanEffect({ name: inUse, img }, { ...rules, ...length, modifiers }), { giver: user.id });
}

function payForSpell(world: TitanWorld, { user, means, choices }: OwnUse<TitanUse>, spell: SpellInUse): void {
  const { name, surroundings: needs } = spell;
  if (needs && !choices.surroundings) refuse("TI.Refused.surroundings", { name, needs });
  if ((choices.extraMp && !takesExtraMp(user, means)) || (choices.extraSouls && !spell.variable))
    refuse("TI.Refused.fixedCost", { name });
  const missing = user.state.hp.max - user.state.hp.value;
  if (means.self && means.healing === "extra" && choices.extraMp > missing) refuse("TI.Refused.overheal", { missing });
  if (isRune(means)) return useRune(world, user, means, spell);
  const rows = costRows(user, means);
  if (rows.length) world.record.relyOn(user, { of: "modifiers", key: "cost" });
  world.addFacts(user, ...rows.map((row) => reasonLine({ name: row.name, amount: amountText("cost", row.value) })));
  change(world, user, (state) => cast(state, spell, choices, user.traits.limits, totalOfRows(rows)));
}

/** The effect that its own fields give. Every favor is kept track of, even one that changes no number. */
function boonOf(user: TitanCreature | null, means: TitanMeans, extra: number): Inflicted<TitanEffect> | null {
  const { boon, spell, healing, condition, id: origin } = means;
  const isFavor = user !== null && spell?.magic === "caller" && !healing && !condition && !boon.hours;
  const length = isFavor ? favorLength(user.state, scopeOf(user).presence) : boon.lasts && lengthOfBoon(boon);
  return length
    ? titanEffect(means, {
        ...rulesOfBoon(boon, means.name, { ...(user && scopeOf(user)), extra, extraMp: extra }),
        ...length,
        origin,
      })
    : null;
}

/** Whether the numbers that it is cast for come to nothing for this user, as most do at Presence 0. */
export function isInVain(user: TitanCreature, means: TitanMeans): boolean {
  if (means.special === "bind") return !scopeOf(user).presence;
  if (!means.boon.lasts || isRune(means)) return false;
  const given = boonOf(user, means, 0)?.data.system;
  if (!given) return true;
  const wanted = means.boon.modifiers.length > 0 && !means.boon.exceptions.length && !means.boon.triggers.length;
  return wanted && !given.modifiers.length && !takesExtraMp(user, means);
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

/** Two who are bound share their damage for Presence/4 turns. */
function bondOf({ user, means, targets }: Use<TitanUse>): Inflicted<TitanEffect> | null {
  const value = user && means.special === "bind" ? part(scopeOf(user).presence, 4) : 0;
  const bound = targets.map(({ id }) => id);
  return value
    ? titanEffect(means, { bound, origin: means.id, duration: { value, unit: "turns" }, outlastsTurn: true })
    : null;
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

/** With one target, the caster is the other of the two. */
function pairOf(user: TitanCreature, targets: TitanCreature[]): TitanCreature[] {
  const pair = targets.length === 1 && targets[0]?.id !== user.id ? [user, ...targets] : targets;
  return pair.length === 2 ? pair : refuse("TI.Refused.twoTargets");
}

/** Those whom it is aimed at. An engaged enemy and a body to raise are among them, though they get no row. */
function aim({ user, means, targets }: OwnUse<TitanUse>): TitanCreature[] {
  const { key, special, damage, condition, gate, healing, inflicts } = means;
  const isForOthers = Boolean(damage || condition || gate || inflictsAny(inflicts) || deedsOnTarget(means).length);
  if (isRune(means)) return [];
  if (special === "reanimate")
    return [targets.find(({ state }) => state.life.state === "dead") ?? refuse("TI.Refused.notDead")];
  if (special === "bind") return pairOf(user, targets);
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
  const damage = (): Attack =>
    throwAttack(dice, damageWith(user, means, choices, read(means.damage)), means.damageKind);
  return {
    gate:
      user && gate
        ? { sides: gate.sides, face, passed: gate.passes(face, ruled(user.state, "gateNumber", means.sources)) }
        : null,
    attacks: range(means.damage ? means.hits : 0).map(damage),
    healing: means.healing ? rolledTotal(dice, read(means.healing)) : null,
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
    special: special === "reanimate" || special === "bind" ? "" : special,
    save: save.stat ? { ...save, stat: save.stat } : undefined,
    condition: condition ? { key: condition, level } : null,
    inflicts: [
      ...inflictedBy(world, means),
      ...present([ownEffect(world, use, targets[0]?.who), holdOf(world, use), bondOf(use)]),
    ],
  });
}

/** The row of the friend who also gains the MP that the caster's triggers have just given back. */
function sharedMp(world: TitanWorld, { user: before, means, choices }: OwnUse<TitanUse>): Row[] {
  const { friend } = choices;
  if (!means.spell || !friend || friend.uuid === before.id || !isOn(before.state, "sharesMp")) return [];
  const left = before.state.mp.value - mpFor(means.spell, choices, totalOfRows(costRows(before, means)));
  const mana = creatureIn(world, before.who).state.mp.value - left;
  return mana > 0 ? [rowFor(creatureIn(world, friend), { mana, bystander: true })] : [];
}

export const castingSteps: OwnSteps = {
  aim,

  pay(world, use) {
    const { user, means } = use;
    const { uses = null } = heldBy(user, means.id) ?? {};
    spendCharge(world, user, means);
    if (means.gate === "d12")
      world.addFacts(user, ...ruledReasons(user.state, ["gateNumber"], means.sources).map(reasonLine));
    if (isInVain(user, means)) world.addFacts(user, i18nText("TI.Fact.inVain", { name: means.name }));
    if (means.spell) return payForSpell(world, use, means.spell);
    if (means.isConsumable) consume(world, user, means);
    if (uses === 0) refuse("TI.Refused.noUses", { name: means.name });
    if (uses) world.editItem(user, means.id, { uses: uses - 1 });
    change(world, user, (state) => useFeature(state, means.key, means.action));
  },

  roll: rollUsage,

  card(world, use) {
    const { means, targets } = use;
    const { name, img, key, text } = means;
    const user = creatureIn(world, use.user.who);
    if (isRune(means)) return blankUse(user.who, name, { img, text });
    const reach = key === "dualGuard" ? 2 : reachOf(means);
    const useData = { ...usageCard(world, use), ...(reach === 1 ? { single: true } : { mostTargets: reach }) };
    if (means.summons) summon(world, user, means.summons, { name, img, duration: { value: 1, unit: "fight" } });
    // What acts as it is used has nothing left to apply.
    const hasRows =
      means.special !== "reanimate" && (useData.gate !== null || hasEffect(useData) || actsOnHits(means.sources));
    const reached = key === "engage" ? [user] : targets;
    return { ...useData, rows: [...rowsFor(world, useData, hasRows ? reached : []), ...sharedMp(world, use)] };
  },
};
