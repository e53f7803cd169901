/** The conditions of a modifier or a trigger, in words. */
import {
  isAboutTheTarget,
  PLACE_TESTS,
  type RuleCondition,
  STATE_TESTS,
  type Test,
  USE_TESTS,
} from "../../engine/index.ts";
import { isOneOf, LIMITS, readInteger, readLength, recordOf } from "../../rules/index.ts";
import { localize, localizeAll, localizedChoices } from "../../utils/index.ts";
import type { RuleWords } from "./rule-words.ts";
import { effectKeySlot, firstEffectKey, inPercent, lengthWords } from "./value-words.ts";
import type { ItemValues, Part, Slot, Word, Wording } from "./words.ts";

/** What the conditions of one rule can ask about. */
export interface Setting {
  /** The language key of each party's name. */
  parties: Partial<Record<RuleCondition["of"], string>>;
  knowsPlace: boolean;
  /** Those of the tests about the use that mean anything here. */
  aboutUse: readonly Test[];
  /** Whose distance needs no name. */
  near?: RuleCondition["of"];
  /** The language keys of tests that read better in other words here. */
  phrases?: Partial<Record<Test, string>>;
}

function testsOf(of: RuleCondition["of"], { knowsPlace }: Setting): Test[] {
  const ofPlace = of === "self" ? (["allyBeside", "alone"] as const) : ([...PLACE_TESTS, "higherLevel"] as const);
  return [...STATE_TESTS, ...(knowsPlace ? ofPlace : [])];
}

export const fitsSetting = ({ of, test }: RuleCondition, setting: Setting): boolean =>
  isOneOf(USE_TESTS, test)
    ? setting.aboutUse.includes(test)
    : of in setting.parties && testsOf(of, setting).includes(test);

function usualValue(test: Test, words: RuleWords): string {
  if (test === "has" || test === "lacks") return firstEffectKey(words);
  const usual: Partial<Record<Test, string>> = {
    healthBelow: "50",
    healthAtLeast: "50",
    within: "1",
    beyond: "1",
    degrees: String(words.usualDegrees),
    damageType: Object.keys(words.damageTypes)[0],
    using: words.usings[0],
  };
  return usual[test] ?? "";
}

function valueWords(row: Wording, test: Test, words: RuleWords): Word[] {
  const label = localize("KERNEL.Rule.value");
  const number = (read: (raw: string) => number): Slot =>
    row.slot("value", { write: (raw) => row.with({ value: String(read(raw)) }) });
  switch (test) {
    case "has":
    case "lacks":
      return [effectKeySlot(row, "value", words)];
    case "healthBelow":
    case "healthAtLeast":
      return [inPercent(number((raw) => readInteger(raw, label, { min: 0, max: 100 })))];
    case "within":
    case "beyond":
      return lengthWords(
        number((raw) => readLength(raw, label, { min: 0, max: LIMITS.area })),
        words.lengthUnit,
      );
    case "degrees":
      return [number((raw) => readInteger(raw, label, { min: 0, max: LIMITS.stat }))];
    case "damageType":
      return [
        row.slot("value", {
          options: () => localizeAll({ ...words.damageTypes, ...words.damageFamilies }),
          tint: row.textAt("value"),
        }),
      ];
    case "using":
      return [row.slot("value", { options: () => localizedChoices(words.usings, `${words.language}.Using`) })];
    default:
      return [];
  }
}

function aboutAParty(row: Wording, { of, test }: RuleCondition, words: RuleWords, setting: Setting): Word[] {
  const withTest = (party: RuleCondition["of"], wanted: Test): ItemValues => {
    const kept = testsOf(party, setting).includes(wanted) ? wanted : "has";
    return {
      of: party,
      test: kept,
      ...(usualValue(kept, words) !== usualValue(test, words) && { value: usualValue(kept, words) }),
    };
  };
  const parties = Object.entries({
    [of]: `KERNEL.Rule.Party.${of}`,
    ...setting.parties,
    self: "KERNEL.Rule.Party.I",
  }) as [RuleCondition["of"], string][];
  const person = of === "self" ? "self" : "other";
  const tests = [
    ...new Set([...testsOf(of, setting).filter((one) => one !== "higherLevel" || "level" in words.book), test]),
  ];
  const value = valueWords(row, test, words);
  return [
    row.choice("of", Object.fromEntries(parties.map(([party, name]) => [party, [name, withTest(party, test)]])), of),
    " ",
    row.choice(
      "test",
      recordOf(tests, (one) => [`KERNEL.Rule.Test.${person}.${one}`, withTest(of, one)]),
      test,
    ),
    ...(value.length ? [" ", ...value] : []),
  ];
}

/** Each condition in turn, and then those that could be added. */
export function conditionWords(rule: Wording, words: RuleWords, setting: Setting): Word[] {
  const conditions = rule.rowsAt("if") as RuleCondition[];
  const isBare = ({ of, test }: RuleCondition): boolean =>
    isOneOf(USE_TESTS, test) || (test === "within" && of === setting.near);
  const keyOf = (test: Test): string =>
    setting.phrases?.[test] ?? (test === "degrees" ? `${words.language}.Rule.byDegrees` : `KERNEL.Rule.If.${test}`);
  const joiner = (index: number): string =>
    `KERNEL.Rule.If.${conditions.slice(0, index).every(isBare) ? "first" : "next"}`;
  const said = conditions.flatMap((given, index) => {
    const row = rule.inside(`if.${index}`);
    // A distance or a level is always someone else's.
    const condition = given.of === "self" && isAboutTheTarget(given) ? { ...given, of: "other" as const } : given;
    const phrase = isBare(condition)
      ? row.phrase(
          keyOf(condition.test),
          { value: valueWords(row, condition.test, words) },
          Number(condition.value) || 0,
        )
      : row.phrase(joiner(index), { condition: aboutAParty(row, condition, words, setting) });
    return rule.removable(`if.${index}`, phrase, () => rule.withoutRow("if", index));
  });
  const add = (key: string, of: RuleCondition["of"], test: Test): Part =>
    rule.addition(`if.${conditions.length}.${test}`, key, () =>
      rule.withRow("if", { of, test, value: usualValue(test, words) }, LIMITS.ruleParts),
    );
  const usable = setting.aboutUse.filter((test) =>
    test === "degrees" ? words.usualDegrees : test !== "damageType" || Object.keys(words.damageTypes).length,
  );
  return [
    ...said,
    add(joiner(conditions.length), setting.parties.other ? "other" : "self", "has"),
    ...(setting.near ? [add(keyOf("within"), setting.near, "within")] : []),
    ...usable.map((test) => add(keyOf(test), "self", test)),
  ];
}
