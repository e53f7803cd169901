/** What a trigger does. All of it is checked before any is done, so one that fails changes nothing. */
import {
  type ActorRef,
  clamp,
  type Dice,
  type I18nText,
  i18nText,
  lengthText,
  LIMITS,
  present,
  refuse,
  type Slots,
  totalOf,
} from "../../rules/index.ts";
import { change } from "../change.ts";
import { effectsOf } from "../effects.ts";
import { giveEffect } from "../giving.ts";
import { namesInFormulas } from "../readings.ts";
import { type Creature, type Happening, isDead, type World } from "../world.ts";
import { reaches } from "./auras.ts";
import type { RuleQuestion } from "./questions.ts";
import type { Consequence, HeldTrigger } from "./rows.ts";
import { keyOfName } from "./sources.ts";
import { conditionReading } from "./undo-readings.ts";

/** A trigger as it fires. */
export interface Firing<One extends Creature> {
  held: HeldTrigger;
  happening: Happening<One>;
  /** The question that stands for it, for an attack that it grants. */
  question: () => RuleQuestion;
}

/** An item's name, for those who may know its owner's numbers. */
export const ruleName = (owner: Creature, name: string): ActorRef => ({ ...owner.who, item: name });

function recipientsOf<One extends Creature>(
  world: World<One>,
  { to, within }: Consequence,
  happening: Happening<One>,
): One[] {
  if (to !== "allies" && to !== "foes") return present([happening[to]]);
  const reached = happening.self.near?.().filter((one) => reaches(to, within, one)) ?? [];
  return present(reached.slice(0, LIMITS.targets).map(({ id }) => world.find(id)));
}

const HAS_AMOUNT: readonly Consequence["do"][] = ["damage", "heal", "lose", "effect", "push", "pull", "action"];

function notationOf<One extends Creature>(
  world: World<One>,
  { formula }: Consequence,
  { held, happening }: Firing<One>,
): string {
  const { self, degrees = 0, damage = 0, extraMp = 0 } = happening;
  const own = world.rules.scope(self);
  const key = namesInFormulas(Object.keys(own), [formula]);
  if (key) world.record.relyOnNow(self, { of: "scope", key });
  return world.rules.book.notation(formula || "1", { ...own, degrees, damage, extraMp, severity: held.severity });
}

/** The dice of a formula that a rule turns out to need. */
export const thrownTotal = (dice: Dice, notation: string): number =>
  clamp(totalOf(notation, /\dd\d/.test(notation) ? dice.roll(notation) : []), 0, LIMITS.pool);

/** Does one row to one creature, and returns the line that says so, if it needs one. */
type Step<One extends Creature> = (target: One, amount: number) => I18nText | undefined;

function effectStep<One extends Creature>(world: World<One>, row: Consequence, giver: One): Step<One> {
  const { rules } = world;
  const isCondition = rules.book.conditions.includes(row.effect);
  const { effect, rounds, formula } = row;
  const given = isCondition
    ? undefined
    : world.inflicted({ effect: effect || refuse("KERNEL.Refused.effectGone"), rounds });
  if (given && given.data.type !== rules.effectType) refuse("KERNEL.Refused.otherGame", { name: given.data.name });
  return (target, amount) => {
    if (!amount) return undefined;
    if (given)
      giveEffect(world, target, formula && given.severity ? { ...given, severity: amount } : given, {
        giver: giver.id,
      });
    else change(world, target, rules.condition(effect, amount), { by: giver });
    return i18nText("KERNEL.Effect.gains", { name: given?.data.name ?? rules.nameOf("condition", effect) });
  };
}

function endStep<One extends Creature>(world: World<One>, { effect: key }: Consequence): Step<One> {
  const { rules } = world;
  return (target) => {
    const held = effectsOf(target.state).filter(({ item }) => keyOfName(item) === key);
    const hasCondition = rules.book.hasCondition(target.state, key);
    world.record.relyOnNow(target, conditionReading({ of: "self", test: "has", value: key }));
    for (const effect of held) change(world, target, rules.ruleFor({ kind: "endEffect", key: effect.key }));
    if (hasCondition) change(world, target, rules.condition(key));
    const name = held[0]?.item.name ?? (hasCondition && rules.nameOf("condition", key));
    return name ? i18nText("KERNEL.Effect.ends", { name }) : undefined;
  };
}

function stepOf<One extends Creature>(
  world: World<One>,
  row: Consequence,
  { happening, question }: Firing<One>,
): Step<One> {
  const { rules } = world;
  const { self, other } = happening;
  const did = (data?: Slots): I18nText => i18nText(`KERNEL.Rule.Did.${row.do}`, data);
  const pool = row.pool || (rules.pools[0] ?? "");
  switch (row.do) {
    case "damage":
      return (target, amount) => {
        const type = rules.pools.includes(row.type) ? "" : row.type;
        if (amount) change(world, target, rules.tick(target, type, amount), { by: self });
        return amount ? did({ amount, type: rules.nameOf("damage", type) }) : undefined;
      };
    case "heal":
    case "lose":
      if (!rules.pools.includes(pool)) refuse("KERNEL.Refused.option", { text: pool, names: rules.pools.join(", ") });
      return (target, amount) => {
        if (amount) change(world, target, rules.tick(target, pool, row.do === "heal" ? amount : -amount), { by: self });
        return amount ? did({ amount, pool: rules.nameOf("pool", pool) }) : undefined;
      };
    case "effect":
      return effectStep(world, row, self);
    case "endEffect":
      return endStep(world, row);
    case "push":
    case "pull":
      return (target, amount) => {
        if (!amount) return undefined;
        const from = target.id === self.id ? other : self;
        const moved = from ? world.push(target, from, row.do === "push" ? amount : -amount) : 0;
        return moved ? did({ distance: lengthText(moved, rules.lengthUnit) }) : i18nText("KERNEL.Rule.Did.noRoom");
      };
    case "action": {
      const action = row.action || (rules.actions[0] ?? "");
      if (!rules.actions.includes(action))
        refuse("KERNEL.Refused.option", { text: action, names: rules.actions.join(", ") });
      return (target, amount) => {
        if (!amount || !world.fightOf(target)) return undefined;
        change(world, target, rules.gainActions(action, Math.min(amount, LIMITS.actions)));
        return did({ count: amount, name: rules.nameOf("action", action) });
      };
    }
    case "attack":
      return (target) => {
        if (target.id === self.id || rules.standing(target.state) !== "up" || !rules.canAct(self.state))
          return undefined;
        world.grantAttack({ ...question(), other: target.who, isAttack: true });
        return undefined;
      };
    default:
      return () => (row.do === "say" ? did({ text: row.text }) : did());
  }
}

/** These change nobody, and are told of the rule's owner. */
const IS_OWNERS: readonly Consequence["do"][] = ["stayUp", "takeHit", "say"];

/** What a foe gains is for its observers, and so is an amount that would give its armor away. */
const showsToAll = ({ do: deed, formula }: Consequence, isOwn: boolean): boolean =>
  IS_OWNERS.includes(deed) || (!isOwn && deed !== "heal" && deed !== "action" && !/degrees/i.test(formula));

/** Refuses a trigger that cannot be carried out, and otherwise returns what carries it out. */
export function planFiring<One extends Creature>(world: World<One>, firing: Firing<One>): () => void {
  const { held, happening } = firing;
  const { self } = happening;
  const rows = held.trigger.then.slice(0, LIMITS.ruleParts).map((row) => {
    const targets = IS_OWNERS.includes(row.do) ? [self] : recipientsOf(world, row, happening);
    const changed = row.do === "attack" ? [self] : [self, ...targets];
    if (!changed.every((one) => world.canWrite(one))) refuse("KERNEL.Refused.noGM");
    const notation = HAS_AMOUNT.includes(row.do) && targets.length ? notationOf(world, row, firing) : "0";
    return { row, targets, changed, notation, step: stepOf(world, row, firing) };
  });
  return () => {
    for (const { row, targets, changed, notation, step } of rows) {
      const amount = thrownTotal(world.dice, notation);
      for (const one of changed) world.allow(one);
      for (const target of targets.filter((one) => IS_OWNERS.includes(row.do) || !isDead(world, one))) {
        const line = step(target, amount);
        const open = showsToAll(row, target.id === self.id);
        if (line)
          world.addFacts(target, {
            key: "KERNEL.Rule.line",
            data: { rule: ruleName(self, held.name), line },
            isHeadline: true,
            open,
          });
      }
    }
  };
}
