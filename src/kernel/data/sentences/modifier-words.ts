/** A modifier in words: "My damage gains 1d6 Fire if the target is Prone". */
import { type ModifierRow, RULE_NAMES } from "../../engine/index.ts";
import { i18nText, initialOf, isBlank, isSigned, LIMITS, normalize, recordOf, takesAll } from "../../rules/index.ts";
import { hasText, localize, localizeAll, templateOf } from "../../utils/index.ts";
import { readValue } from "../model.ts";
import { conditionWords, fitsSetting, type Setting } from "./condition-words.ts";
import type { ModifierForm, RuleWords } from "./rule-words.ts";
import type { ItemValues, Slot, Word, Wording } from "./words.ts";

function settingOf({ knows, takes }: ModifierForm): Setting {
  const isAttack = knows === "target" || knows === "attacker";
  return {
    parties: { self: "KERNEL.Rule.Party.I", ...(isAttack && { other: `KERNEL.Rule.Party.${knows}` }) },
    knowsPlace: knows !== "state",
    aboutUse: isAttack || knows === "use" ? [...(takes === "formula" ? (["degrees"] as const) : []), "using"] : [],
  };
}

const AMOUNTS = ["1d4", "1d6", "1d8", "2d6"];

export const suggestedAmounts = ({ book, usualDegrees }: RuleWords): string[] => [
  ...AMOUNTS,
  ...("level" in book ? ["level"] : []),
  ...(usualDegrees ? ["degrees"] : []),
  "(extraMp)d6",
];

function subjectSlot(row: Wording, words: RuleWords, kinds: readonly string[], isWielded: boolean): Slot {
  const stored = row.at("") as ModifierRow;
  const blank = initialOf(row.specAt("")) as ItemValues;
  const options = kinds.flatMap((kind): [string, [string, ItemValues]][] => {
    const form = words.modifiers[kind];
    const says = `${words.language}.Modifier.Says.${kind}`;
    if (!form) return [];
    const isOwn = isWielded && hasText(`${says}.own`) && (kind !== stored.kind || words.book.isAboutTheUse(stored));
    const kept = form.knows === "nothing" ? [] : (stored.if ?? []).filter((one) => fitsSetting(one, settingOf(form)));
    const values = {
      ...blank,
      ...("from" in stored && { from: stored.from }),
      kind,
      value: stored.value || 1,
      if: kept,
    };
    const { each } = form;
    if (!each) return [[kind, [`${says}.${isOwn ? "own" : "subject"}`, values]]];
    return Object.entries(each === "stat" ? words.stats : words.pools).map(
      ([key, name]) =>
        [
          `${kind}.${key}`,
          [localize(`${says}.subject`, { name: i18nText(name) }), { ...values, [each]: key }],
        ] as const,
    );
  });
  const each = words.modifiers[stored.kind]?.each;
  const value = each
    ? `${stored.kind}.${stored[each] || (each === "pool" ? Object.keys(words.pools)[0] : "")}`
    : stored.kind;
  const synonyms = (): [string, string][] =>
    kinds.flatMap((kind) => {
      const keys = ["subject", "own"].map((key) => `${words.language}.Modifier.Says.${kind}.${key}`);
      return keys.every(hasText) ? keys.map((key): [string, string] => [kind, localize(key)]) : [];
    });
  return row.choice("kind", Object.fromEntries(options), value, { synonyms });
}

/** Refuses a formula that cannot be thrown before the degrees are known. */
function beforeTheDegrees({ book, stats }: RuleWords, formula: string): string {
  const scope = recordOf([...Object.keys(stats), ...RULE_NAMES, "level"], (name) => (name === "degrees" ? NaN : 2));
  if (/degrees/i.test(formula)) book.notation(formula, scope);
  return formula;
}

/** A whole number is stored as the value, and anything else as a formula. Only a number can be taken away. */
function amountParts(row: Wording, says: string, words: RuleWords, takesFormula: boolean): Record<string, Word> {
  const formula = takesFormula ? row.textAt("formula") : "";
  const value = formula ? 1 : Number(row.at("value"));
  const size = takesAll(value) ? 1 : Math.abs(value);
  const number = (amount: number): ItemValues => ({ value: amount, ...(takesFormula && { formula: "" }) });
  const word = (key: string): string =>
    templateOf(hasText(`${says}.${key}`) ? `${says}.${key}` : `KERNEL.Rule.Sign.${key}`, size);
  const signs: Record<string, [string, ItemValues]> = {
    more: [word("more"), { value: size }],
    less: [word("less"), number(-size)],
  };
  if (hasText(`${says}.none`)) signs.none = [word("none"), number(-LIMITS.stat)];
  const chosen = signs.none && takesAll(value) ? "none" : value < 0 ? "less" : "more";
  const sign = row.choice("value", signs, chosen, { id: "sign", label: () => localize("KERNEL.Rule.Sign.label") });
  function write(raw: string): ItemValues {
    const read = (path: string): unknown => readValue(row.specAt(path), raw, localize("KERNEL.Rule.value"));
    const isNumber = !takesFormula || value < 0 || isBlank(raw) || /^[+-]? ?\d+$/.test(normalize(raw));
    if (!isNumber) return row.with({ formula: beforeTheDegrees(words, String(read("formula"))) });
    return row.with(number(Number(read("value")) * (isSigned(raw) || value >= 0 ? 1 : -1)));
  }
  const typed = { value: formula || String(Math.abs(value)), write };
  return {
    sign,
    value: takesFormula
      ? row.slot("formula", { ...typed, suggestions: suggestedAmounts(words) })
      : row.slot("value", typed),
  };
}

/** `isWielded` has it speak of its own item, where it is about that item's uses. */
export function modifierWords(row: Wording, words: RuleWords, isWielded = row.kind.isWielded): Word[] {
  const spec = row.specAt("kind");
  const kind = row.textAt("kind");
  const form = words.modifiers[kind] ?? { takes: "number", knows: "nothing" };
  const says = `${words.language}.Modifier.Says.${kind}`;
  const subject = subjectSlot(row, words, spec.kind === "choice" ? Object.keys(spec.options()) : [], isWielded);
  const parts = form.takes === "nothing" ? {} : amountParts(row, says, words, form.takes === "formula");
  const isAll = form.takes === "number" && hasText(`${says}.none`) && takesAll(Number(row.at("value")));
  const usual = isAll
    ? "KERNEL.Rule.Modifier.all"
    : `KERNEL.Rule.Modifier.${form.takes === "nothing" ? "nothing" : "amount"}`;
  const key = !isAll && hasText(`${says}.text`) ? `${says}.text` : usual;
  return [
    ...row.phrase(key, { subject, ...parts }),
    ...(form.parts?.(row) ?? []),
    ...(form.knows === "nothing" ? [] : conditionWords(row, words, settingOf(form))),
  ];
}

/** The type that a modifier's damage has of its own, where it has one. */
export const damageTypeWords = (row: Wording, types: Record<string, string>): Word[] =>
  row.optional("KERNEL.Rule.ofType", { type: Object.keys(types)[0] }, { type: "" }, () => ({
    type: row.slot("type", { options: () => localizeAll(types), tint: row.textAt("type") }),
  }));
