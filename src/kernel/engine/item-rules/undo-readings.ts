/** What Undo reads again of a creature: the engine's own readings, and else the game's. */
import { isOneOf } from "../../rules/index.ts";
import { dealtIn, sustains } from "../change.ts";
import { effectByKey, type EffectIntent } from "../effect-rules.ts";
import { severityOf } from "../effects.ts";
import type { Creature, CreatureRules, Reading, World } from "../world.ts";
import { holdsOnState, rowsIn } from "./conditions.ts";
import { exceptionIn } from "./exceptions.ts";
import { timesFired } from "./limits.ts";
import { EVENTS, type RuleCondition, STATE_TESTS } from "./rows.ts";
import { sourcesIn, triggersIn } from "./sources.ts";

function outcomeOf<One extends Creature>(rules: CreatureRules<One>, { state }: One, intent: object): unknown[] {
  const { state: after, facts } = rules.ruleFor(intent as EffectIntent)(state);
  return [rules.standing(state) === "up" && rules.standing(after) !== "up", dealtIn(facts)];
}

/** Whether some damage would drop a creature, and with `isAmountRead` what it would come to. */
export const damageReading = (intent: object, isAmountRead: boolean): Reading => ({
  of: isAmountRead ? "dealt" : "drops",
  key: JSON.stringify(intent),
});

export const exceptionReading = (key: string): Reading => ({ of: "exception", key });

export const conditionReading = ({ test, value }: RuleCondition): Reading => ({ of: "holds", key: `${test} ${value}` });

export function readOf<One extends Creature>(rules: CreatureRules<One>, creature: One, reading: Reading): unknown {
  const { state } = creature;
  const { of, key = "" } = reading;
  const [first = "", ...rest] = key.split(" ");
  switch (of) {
    case "casting":
      return sustains(rules, creature, key);
    case "effect":
    case "severity": {
      const effect = effectByKey(state, key);
      return effect && (of === "severity" && effect.item.system.hasSeverity ? severityOf(effect) : true);
    }
    case "standing":
      return rules.standing(state);
    case "drops":
    case "dealt":
      return outcomeOf(rules, creature, JSON.parse(key) as object).slice(0, of === "dealt" ? 2 : 1);
    case "holds":
      return isOneOf(STATE_TESTS, first) && holdsOnState(rules.book, state, { test: first, value: rest.join(" ") });
    case "limit":
      return timesFired(state, rest.join(" ")) < Number(first);
    case "triggers":
      return isOneOf(EVENTS, key) && triggersIn(sourcesIn(state), key);
    case "cost":
      return rules.canPay(creature, { action: "", mp: Number(key) });
    case "scope":
      return key.split(",").map((name) => rules.scope(creature)[name]);
    case "modifiers":
      return rowsIn(sourcesIn(state), ({ kind }) => key.split(",").includes(kind));
    case "exception":
      return key in rules.book.exceptions && exceptionIn(rules.book, state, key).value;
    default:
      return rules.read(creature, reading);
  }
}

/** Notes the state that some conditions go by, whether or not they hold. */
export function relyOnConditions<One extends Creature>(
  world: World<One>,
  conditions: readonly RuleCondition[],
  parties: Partial<Record<RuleCondition["of"], One | null | undefined>>,
): void {
  for (const condition of conditions) {
    const party = parties[condition.of];
    if (party && isOneOf(STATE_TESTS, condition.test)) world.record.relyOnNow(party, conditionReading(condition));
  }
}
