/** A target's own rolls on a card: its defence, its check against the effect, and resisting an ailment. */
import { creatureIn, type Responses } from "../../../kernel/engine/index.ts";
import { type Audience, type Dice, EVERYONE, isOneOf, nameFromKey, type Text } from "../../../kernel/rules/index.ts";
import { canAct } from "./ailments.ts";
import {
  type AttackData,
  attackOf,
  degreesToStop,
  landsOn,
  resistedAs,
  type Row,
  type TargetRoll,
  type TargetRollKind,
} from "./attack-card.ts";
import { chance } from "./check.ts";
import { defenceOf, resistOf, saveCheckOf } from "./checks.ts";
import { canBlockEnergy, type TerraCreature } from "./creature.ts";
import { isEnergy } from "./damage-types.ts";
import { takeAction, type TerraWorld } from "./engine.ts";
import { type Check, checkReading, planCheck, rollCheck } from "./plan.ts";
import { actionsLeft, payerOf } from "./turn.ts";

/** The check that a row may still make, if any. */
export type Due = (card: AttackData, row: Row, target: TerraCreature) => Check | undefined;

const reaches = (card: AttackData, row: Row, { state }: TerraCreature): boolean =>
  state.life.state !== "dead" && landsOn(card, row);

export const DEFENCES = ["dodge", "block"] as const;

export const defenceDue =
  (skill: (typeof DEFENCES)[number]): Due =>
  (card, row, target) => {
    const { attackRoll, damage } = attackOf(card, row);
    const isOpen = attackRoll?.kind === "attack" && !row.targetRolls.defence && !row.override;
    if (!isOpen || !reaches(card, row, target) || !canAct(target.state)) return undefined;
    return skill === "block" && isEnergy(damage?.type ?? "") && !canBlockEnergy(target) ? undefined : defenceOf(skill);
  };

export const saveDue: Due = (card, row, target) => {
  const { save } = card;
  if (!save || row.targetRolls.save || !reaches(card, row, target)) return undefined;
  return isOneOf(DEFENCES, save.skill) && !canAct(target.state) ? undefined : saveCheckOf(target, save);
};

export const resistDue: Due = (card, row, target) => {
  const { ailment, effects } = attackOf(card, row);
  const kind = effects.map(resistedAs).find(Boolean);
  const like = ailment && ailment.severity > 0 ? ailment.key : kind && (kind === "mental" ? "fear" : "exhaustion");
  return like && !row.targetRolls.resist && reaches(card, row, target) ? resistOf(like) : undefined;
};

export function rollForRow(dice: Dice, target: TerraCreature, check: Check, audience = EVERYONE): TargetRoll {
  const { dice: thrown, reasons, threshold } = rollCheck(dice, target, check);
  return {
    title: skillName(target, check),
    dice: thrown,
    reasons,
    threshold,
    audience,
  };
}

const DUE_AT_APPLY = [
  ["save", saveDue],
  ["resist", resistDue],
] as const;

/** The checks that a row has not made by the time it is applied are made for it. */
export function rollRemaining(
  dice: Dice,
  card: AttackData,
  start: Row,
  target: TerraCreature,
  audience?: Audience,
): Row {
  return DUE_AT_APPLY.reduce((row, [kind, due]) => {
    const check = due(card, row, target);
    return check
      ? { ...row, targetRolls: { ...row.targetRolls, [kind]: rollForRow(dice, target, check, audience) } }
      : row;
  }, start);
}

/** Puts a target's roll on their row. A defence takes their Reaction. */
export function withTargetRoll(
  world: TerraWorld,
  row: Row,
  kind: TargetRollKind,
  check: Check,
  rolled: TargetRoll,
): Row {
  const target = creatureIn(world, row.who);
  world.record.relyOn(target, checkReading(check));
  if (kind === "defence") {
    world.record.relyOn(target, { of: "able" });
    takeAction(world, target, "reaction");
  }
  return { ...row, targetRolls: { ...row.targetRolls, [kind]: rolled } };
}

/** Puts on a row those of some rolls that it still has to make. */
export function withRemaining(world: TerraWorld, card: AttackData, start: Row, rolls: Row["targetRolls"]): Row {
  return DUE_AT_APPLY.reduce((row, [kind, due]) => {
    const rolled = rolls[kind];
    const check = due(card, row, creatureIn(world, row.who));
    return check && rolled ? withTargetRoll(world, row, kind, check, rolled) : row;
  }, start);
}

const skillName = (target: TerraCreature, { skill }: Check): Text =>
  target.traits.skills[skill]?.name ?? nameFromKey(skill);

/** The chance that a check beats its threshold by a margin. */
function chanceOf(roller: TerraCreature, check: Check, margin = 0): number {
  const { bonus, net, threshold } = planCheck(roller, check);
  return chance(bonus, net, (threshold ?? 0) + margin);
}

/** A defence is offered while there is an action to pay for it. */
export function responses(card: AttackData, row: Row, target: TerraCreature): Responses {
  const defences = (payerOf(target.state, "reaction") ? DEFENCES : []).flatMap((button) => {
    const check = defenceDue(button)(card, row, target);
    if (!check) return [];
    const isScarce = actionsLeft(target.state, "reaction") < 1;
    return {
      button,
      label: skillName(target, check),
      chance: chanceOf(target, check, degreesToStop(card, row)),
      isScarce,
    };
  });
  const checks = DUE_AT_APPLY.flatMap(([button, due]) => {
    const check = due(card, row, target);
    return check ? { button, label: skillName(target, check), chance: chanceOf(target, check) } : [];
  });
  return { defences: defences.sort((a, b) => b.chance - a.chance), checks };
}

/** Makes a row's rolls for its target: a defence, if one is named, and the checks that are still due after it. */
export function defend(world: TerraWorld, card: AttackData, start: Row, button?: string): Row {
  const target = creatureIn(world, start.who);
  const check = isOneOf(DEFENCES, button) && defenceOf(button);
  const defended = check
    ? withTargetRoll(world, start, "defence", check, rollForRow(world.dice, target, check))
    : start;
  const row = withRemaining(world, card, defended, rollRemaining(world.dice, card, defended, target).targetRolls);
  if (row !== start) world.record.markRolled(target);
  return row;
}
