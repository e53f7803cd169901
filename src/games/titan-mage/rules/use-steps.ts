/** Titan Mage's steps of a use. */
import {
  change,
  creatureIn,
  halved,
  type Impact,
  type Inflicted,
  isOwn,
  namesInFormulas,
  type UseSteps,
} from "../../../kernel/engine/index.ts";
import { headline, memoized, refuse } from "../../../kernel/rules/index.ts";
import { castingSteps, rollUsage, usageCard } from "./casting.ts";
import { STATS } from "./character.ts";
import { rollSave } from "./check.ts";
import { requireAble, type TitanCreature, type TitanWorld, weaponsInHand } from "./creature.ts";
import { halvedHit } from "./damage.ts";
import { hasForGood } from "./effects.ts";
import { revive } from "./health.ts";
import { ruleFor } from "./intents.ts";
import type { TitanEffect } from "./state.ts";
import type { OwnSteps, TitanMeans, TitanUse } from "./usage.ts";
import {
  aimedRows,
  attacksOn,
  hasEffect,
  hitsOn,
  negationOf,
  type Row,
  rowFor,
  rowsFor,
  type UseData,
} from "./use-card.ts";
import { attackSteps } from "./weapon-attack.ts";

const stepsFor = ({ weapon }: TitanMeans): OwnSteps => (weapon ? attackSteps : castingSteps);

const namesIn = memoized((means: TitanMeans): string => {
  const formulas = [
    means.damage,
    means.healing,
    means.conditionTurns,
    JSON.stringify(Object.values(means.boon)),
    means.weapon && "presence",
  ];
  return namesInFormulas([...STATS, "level"], formulas);
});

function disarm(world: TitanWorld, target: TitanCreature): void {
  const weapon = weaponsInHand(target).find(({ natural }) => !natural);
  if (weapon) world.editItem(target, weapon.id, { equipped: false });
  world.addFacts(target, headline(weapon ? "TI.Fact.disarmed" : "TI.Fact.unarmed", { name: weapon?.name ?? "" }));
}

/** What a card does to a living target besides damage, healing and effects. */
function applySpecials(world: TitanWorld, target: TitanCreature, { special, condition }: UseData): void {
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
  const { who, save, healing } = useData;
  const nothing = { by: who, hits: [], healing: null, toUser: false, effects: [] };
  if (row.mana) return { ...nothing, healing: ruleFor({ kind: "heal", mp: row.mana }) };
  const inflicts = useData.inflicts.filter((one) => !wouldCutShort(world, target, one));
  const hits = hitsOn(useData, row, target);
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

export const steps: UseSteps<TitanUse> = {
  riders: () => [],
  verdict: ({ who, attacks, gate }) => ({
    by: who,
    part: 0,
    lands: gate?.passed !== false,
    isHarmful: attacks.length > 0,
  }),
  aim: (use) => (isOwn(use) ? stepsFor(use.means).aim(use) : use.targets),
  pay(world, use) {
    const { user, means } = use;
    requireAble(user);
    world.record.relyOn(user, { of: "able" });
    if (namesIn(means)) world.record.relyOn(user, { of: "formula", key: namesIn(means) });
    stepsFor(means).pay(world, use);
  },
  roll: (dice, use) => (isOwn(use) ? stepsFor(use.means).roll(dice, use) : rollUsage(dice, use)),
  card(world, [use = refuse("KERNEL.Refused.nothingChosen")]) {
    // All of a trap's hits land on each of its targets.
    return isOwn(use)
      ? stepsFor(use.means).card(world, use)
      : { ...usageCard(world, use), rows: use.targets.map((one) => rowFor(one)) };
  },
  isSettled: (useData, { who }, { user }) => who.uuid === user?.id && !useData.attacks.length && hasEffect(useData),
  withTargets,
  takesTargets,
  hasEffect: (useData, { mana }) => Boolean(mana) || hasEffect(useData),
  // A target's check is rolled as their row is applied.
  awaitsTarget: () => false,
  resolve,
};
