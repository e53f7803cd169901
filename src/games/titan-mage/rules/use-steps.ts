/** Titan Mage's steps of a use. */
import {
  actsOnHits,
  change,
  creatureIn,
  halved,
  type Impact,
  type Inflicted,
  isOwn,
  namesInFormulas,
  type RowVerdict,
  type UseSteps,
} from "../../../kernel/engine/index.ts";
import { headline, lengthText, LIMITS, memoized } from "../../../kernel/rules/index.ts";
import { ridersOf } from "./amounts.ts";
import { castingSteps, rollUsage, usageCard } from "./casting.ts";
import { STATS } from "./character.ts";
import { rollSave } from "./check.ts";
import { requireAble, type TitanCreature, type TitanWorld, weaponsInHand } from "./creature.ts";
import { halvedHit, kindsIn } from "./damage.ts";
import { hasForGood } from "./effects.ts";
import { revive } from "./health.ts";
import { ruleFor } from "./intents.ts";
import { defendWithRune, runeResponses } from "./runes.ts";
import type { TitanEffect } from "./state.ts";
import { isRune, type OwnSteps, type TitanMeans, type TitanUse } from "./usage.ts";
import {
  aimedRows,
  attacksOn,
  hasEffect,
  healingOn,
  hitsAimedAt,
  hitsOn,
  joinedCards,
  negationOf,
  partOf,
  type Row,
  rowFor,
  rowsFor,
  type UseData,
  userOn,
  usingOn,
} from "./use-card.ts";
import { attacksIn, attackSteps } from "./weapon-attack.ts";

const stepsFor = ({ weapon }: TitanMeans): OwnSteps => (weapon ? attackSteps : castingSteps);

const namesIn = memoized((means: TitanMeans): string => {
  const formulas = [
    means.damage,
    means.healing,
    means.conditionTurns,
    ...[...means.boon.modifiers, ...means.boon.triggers.flatMap(({ then }) => then)].map(({ formula }) => formula),
    means.boon.upkeep,
    means.boon.weapon,
    means.boon.strongDamage && "presence",
    (means.weapon ?? means.special === "bind") && "presence",
  ];
  return namesInFormulas([...STATS, "level"], formulas);
});

function disarm(world: TitanWorld, target: TitanCreature): void {
  const weapon = weaponsInHand(target).find(({ natural }) => !natural);
  if (weapon) world.editItem(target, weapon.id, { equipped: false });
  world.addFacts(target, headline(weapon ? "TI.Fact.disarmed" : "TI.Fact.unarmed", { name: weapon?.name ?? "" }));
}

/** The first of two targets is drawn to the second. */
function pullTogether(world: TitanWorld, target: TitanCreature, useData: UseData): void {
  const [first, second] = aimedRows(useData).map(({ who }) => world.find(who.uuid));
  const moved = second && first?.id === target.id ? world.push(target, second, -LIMITS.stat) : 0;
  if (moved) world.addFacts(target, headline("TI.Fact.pulled", { distance: lengthText(moved, "tiles") }));
}

/** What a card does to a living target besides damage, healing and effects. */
function applySpecials(world: TitanWorld, target: TitanCreature, useData: UseData): void {
  const { special, condition } = useData;
  if (special === "pull") pullTogether(world, target, useData);
  if (special === "disarm") disarm(world, target);
  if (special === "cleanse" || special === "halveHp") change(world, target, ruleFor({ kind: special }));
  if (condition)
    change(world, target, ruleFor({ kind: "condition", condition: condition.key, level: condition.level }));
}

/** A condition that is held for some turns ends with them, so one that the target has for good gets no hold. */
function wouldCutShort(world: TitanWorld, target: TitanCreature, { data }: Inflicted<TitanEffect>): boolean {
  const { condition } = data.system;
  if (condition) world.record.relyOn(target, { of: "condition", key: condition });
  return Boolean(condition && hasForGood(target.state, condition));
}

function resolve(world: TitanWorld, useData: UseData, row: Row): Impact<TitanCreature> | null {
  const target = creatureIn(world, row.who);
  const { save } = useData;
  const who = userOn(useData, row);
  const healing = healingOn(useData, row);
  const nothing = { by: who, hits: [], healing: null, toUser: false, effects: [] };
  if (row.mana) return { ...nothing, healing: ruleFor({ kind: "heal", mp: row.mana }) };
  if (useData.gate?.passed === false) return null;
  const inflicts = useData.inflicts.filter((one) => !wouldCutShort(world, target, one));
  const hits = hitsOn(useData, row, target, who ? world.find(who.uuid) : undefined);
  const negation = negationOf(useData, target.state);
  if (useData.attacks.length || (useData.condition ?? save)) world.record.relyOn(target, { of: "answers" });
  if (negation) change(world, target, ruleFor({ kind: "endEffect", key: negation.key }));
  if (negation && !hits.length) return null;
  if (save && rollSave(world, target, save)) {
    const lighter = hits.map((one) => ruleFor({ ...one, hit: halvedHit(one.hit) }));
    return save.halves ? { ...nothing, hits: lighter, effects: halved(inflicts) } : null;
  }
  if (useData.special === "revive") change(world, target, revive);
  return {
    by: who,
    hits: hits.map(ruleFor),
    healing: healing === null ? null : ruleFor({ kind: "heal", hp: healing }),
    toUser: useData.healsUser ?? false,
    rest: () => applySpecials(world, target, useData),
    effects: inflicts,
  };
}

function takesTargets(useData: UseData): boolean {
  const rows = aimedRows(useData);
  const hasRoom =
    useData.attacks.length > 1
      ? useData.attacks.some((attack) => !rows.some((row) => attacksOn(useData, row).includes(attack)))
      : rows.length < (useData.mostTargets ?? Infinity);
  return hasEffect(useData) && useData.special !== "revive" && (Boolean(useData.single) || hasRoom);
}

const withTargets = (world: TitanWorld, useData: UseData, targets: TitanCreature[]): UseData => ({
  ...useData,
  rows: [...useData.rows, ...rowsFor(world, useData, targets)],
});

/** Attacks always hit, so only a failed gate is a miss. */
function verdict(useData: UseData, row: Row): RowVerdict {
  const { attacks, gate, condition, save, special } = useData;
  return {
    by: userOn(useData, row),
    part: partOf(useData, row),
    lands: gate?.passed !== false,
    isHarmful: Boolean(attacks.length || (condition ?? save)) || special === "disarm" || special === "halveHp",
    damageTypes: hitsAimedAt(useData, row).flatMap(kindsIn),
    using: usingOn(useData, row),
  };
}

export const steps: UseSteps<TitanUse> = {
  riders: ({ user, means, choices }) => (isRune(means) ? [] : ridersOf(user, means, choices)),
  extraMp: ({ extraMp }) => extraMp,
  verdict,
  aim: (use) => (isOwn(use) ? stepsFor(use.means).aim(use) : use.targets),
  pay(world, use) {
    const { user, means } = use;
    requireAble(user);
    world.record.relyOn(user, { of: "able" });
    if (namesIn(means)) world.record.relyOn(user, { of: "formula", key: namesIn(means) });
    stepsFor(means).pay(world, use);
  },
  roll: (dice, use) => (isOwn(use) ? stepsFor(use.means).roll(dice, use) : rollUsage(dice, use)),
  card: (world, uses) =>
    joinedCards(
      // All of a trap's hits land on each of its targets.
      uses.map((use) =>
        isOwn(use)
          ? stepsFor(use.means).card(world, use)
          : { ...usageCard(world, use), rows: use.targets.map((one) => rowFor(one)) },
      ),
    ),
  responses: runeResponses,
  defend: defendWithRune,
  canShareCard: ({ user, means, choices }) =>
    Boolean(means.weapon) && !means.hasArea && attacksIn(user, means, choices) === 1,
  isSettled: (useData, { who }, { user, means }) =>
    who.uuid === user?.id && !useData.attacks.length && (hasEffect(useData) || actsOnHits(means.sources)),
  withTargets,
  takesTargets,
  hasEffect: (useData, { mana }) => Boolean(mana) || hasEffect(useData),
  // A target's check is rolled as their row is applied.
  awaitsTarget: () => false,
  resolve,
};
