/** How an item stores its modifiers' conditions, its exceptions, its triggers and its aura. */
import {
  AFFECTED,
  type Aura,
  type Consequence,
  DEEDS,
  EVENTS,
  type Exception,
  NO_AURA,
  PARTIES,
  PERIODS,
  RECIPIENTS,
  type RuleCondition,
  TESTS,
  type Trigger,
} from "../engine/index.ts";
import {
  choice,
  flag,
  formula,
  group,
  integer,
  LIMITS,
  list,
  measure,
  openChoice,
  optionalInteger,
  recordOf,
  shape,
  type Spec,
  text,
} from "../rules/index.ts";
import { listingOptions } from "../utils/index.ts";
import type { RuleWords } from "./sentences/rule-words.ts";

const oneOf = (options: Record<string, string>): Spec<string> => ({
  kind: "choice",
  initial: "",
  closed: true,
  options: () => ({ "": "KERNEL.none", ...options }),
});

const conditionsField = (): Spec<RuleCondition[]> =>
  list(
    shape<RuleCondition>({
      of: choice(PARTIES, "KERNEL.Rule.Party"),
      test: choice(TESTS, "KERNEL.Rule.Test.other"),
      value: text(),
    }),
  );

/** What a game's modifiers have besides their own fields. */
export const modifierFields = ({ checkFormula, pools }: Pick<RuleWords, "checkFormula" | "pools">) => ({
  formula: formula(checkFormula),
  pool: oneOf(pools),
  if: conditionsField(),
});

export function ruleFields(words: RuleWords) {
  const { language, book, pools, actions, damageTypes, otherDamage, effectType, checkFormula } = words;
  const keys = Object.keys(book.exceptions);
  const consequence = shape<Consequence>({
    do: choice(DEEDS, "KERNEL.Rule.Verb"),
    to: choice(RECIPIENTS, "KERNEL.Rule.Party"),
    within: measure(LIMITS.area, 1) as Spec<number>,
    formula: formula(checkFormula),
    type: oneOf({ ...damageTypes, ...otherDamage }),
    pool: oneOf(pools),
    effect: text(),
    rounds: optionalInteger(1, LIMITS.pool),
    action: oneOf(actions),
    text: text(),
  });
  const rule: Spec<string> = {
    kind: "choice",
    initial: keys[0] ?? "",
    closed: true,
    options: () => recordOf(keys, (key) => `${language}.Exception.${key}.subject`),
  };
  return {
    exceptions: list(shape<Exception>({ rule, value: integer(0, LIMITS.money, 1) })),
    triggers: list(
      shape<Trigger>({
        on: choice(EVENTS, "KERNEL.Rule.On", "hits"),
        if: conditionsField(),
        then: list(consequence),
        limit: group({ uses: integer(0, LIMITS.stat), per: choice(PERIODS, "KERNEL.Rule.Per", "round") }),
        cost: group({ action: oneOf(actions), mp: integer(0, LIMITS.pool) }),
        ask: flag(),
      }),
    ),
    aura: shape<Aura>({
      size: measure(LIMITS.area, NO_AURA.size) as Spec<number>,
      affects: choice(AFFECTED, "KERNEL.Rule.Affects"),
      effect: openChoice(listingOptions("Item", effectType)),
    }),
  };
}
