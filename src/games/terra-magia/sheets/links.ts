/** Inline links, hotbar slots and a chat roll's menu: the ways into an action that are not on a sheet. */
import { audienceOf } from "../../../kernel/chat/audience.ts";
import { rollOrRequest } from "../../../kernel/features/roll-request/roll-request.ts";
import type { Game, InlineLink } from "../../../kernel/games.ts";
import { named, nameOf } from "../../../kernel/language.ts";
import { itemModelOf } from "../../../kernel/models/item-model.ts";
import { takeDifficulty } from "../../../kernel/rolls/scale.ts";
import { readWhole, takeWord } from "../../../kernel/rules/entry.ts";
import { evaluate, parseFormula } from "../../../kernel/rules/formula.ts";
import { passes, refuse } from "../../../kernel/rules/refusal.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { openSheet } from "../../../kernel/sheets/document-sheet.ts";
import { askThen } from "../../../kernel/sheets/prompt.ts";
import { aimedAt, marked } from "../../../kernel/table/selection.ts";
import { SEVERITY_RANGE } from "../actions/ailments.ts";
import { type Hazard, PLAIN_DICE, postHazard } from "../actions/hazard.ts";
import { AMOUNT_RANGE, readAilment, readPair, readStat, THRESHOLD } from "../actions/inputs.ts";
import { isUsable } from "../actions/strike-plan.ts";
import { Being, beingOf } from "../models/being.ts";
import { damageText } from "../models/describe.ts";
import { InjuryModel } from "../models/traits.ts";
import { BlueprintModel } from "../models/workshop.ts";
import { checkTitle } from "../rolls/plan.ts";
import { ailmentName } from "../rules/ailments.ts";
import { DAMAGE_TYPES, type DamageType } from "../rules/damage.ts";
import { poolName, POOLS } from "../rules/state.ts";
import { askToFace } from "./care-dialogs.ts";
import { askForCheck } from "./check-dialog.ts";
import { askToCraft } from "./crafting-dialogs.ts";
import { askedFor } from "./requests.ts";
import { askToUse } from "./strike-dialog.ts";

export const useShortcut: Game["useShortcut"] = (actor, { item: id, roll = "" }, skip) => {
  const item = itemModelOf(actor.items.get(id ?? ""));
  if (!item) {
    const [kind, key] = roll.split(":");
    return askForCheck(beingOf(actor), kind === "stat" ? readPair(key, "") : readPair("", key), skip);
  }
  if (isUsable(item)) return askToUse(item, skip);
  if (item instanceof BlueprintModel) return askToCraft(item, skip);
  return item instanceof InjuryModel ? askToFace(item, skip) : openSheet(item.parent);
};

function checkLink(words: string[]): InlineLink {
  const [[first, ...rest], threshold] = takeDifficulty(words, THRESHOLD);
  const pair = passes(() => readStat(first))
    ? readPair(first, rest.join(" "))
    : readPair("", [first, ...rest].join(" "));
  const asked = { ...pair, threshold };
  return {
    text:
      asked.threshold === null
        ? checkTitle(pair)
        : phrase("KERNEL.against", { title: checkTitle(pair), difficulty: asked.threshold }),
    icon: "dice-d20",
    follow: (skip) => rollOrRequest(Being, askedFor(asked), (being) => askForCheck(being, asked, skip)),
  };
}

function readDice(words: string[]): string {
  if (evaluate(parseFormula(words.join(" "), PLAIN_DICE), {}) < 1) refuse("KERNEL.Refused.nothingChosen");
  return words.join(" ");
}

function damageLink(words: string[]): InlineLink {
  const [type = "", untyped] = takeWord(words, named(DAMAGE_TYPES, "TM.DamageType"));
  const [direct, rest] = takeWord(untyped, named(["direct"], "TM.Strike"));
  const damage = readDice(rest);
  return {
    text: direct
      ? phrase("KERNEL.comma", { first: damageText(damage, type), second: phrase("TM.Strike.direct") })
      : damageText(damage, type),
    icon: "burst",
    follow: () => postHazard(phrase("TM.Strike.damage"), { damage, type, direct: Boolean(direct) }, marked(Being)),
  };
}

function healLink(words: string[]): InlineLink {
  const [pool = "hp", rest] = takeWord(words, named(POOLS, "TM.Pool"));
  const healing = readDice(rest);
  return {
    text: phrase("TM.Tag.healing", { healing, pool: poolName(pool) }),
    icon: "heart",
    follow: () => postHazard(phrase("TM.Strike.healing"), { healing, pool }, marked(Being)),
  };
}

function ailmentLink(words: string[]): InlineLink {
  const [name, amount = "1"] = /\d/.test(words[0] ?? "")
    ? [words.slice(1).join(" "), words[0]]
    : [words[0], words.slice(1).join(" ") || "1"];
  const ailment = {
    key: readAilment(name),
    severity: readWhole(amount, phrase("TM.ItemField.severity"), SEVERITY_RANGE),
  };
  return {
    text: phrase("TM.Tag.ailment", { label: ailmentName(ailment.key), severity: ailment.severity }),
    icon: "disease",
    follow: () => postHazard(ailmentName(ailment.key), { ailment }, marked(Being)),
  };
}

export const links: Game["links"] = { check: checkLink, damage: damageLink, heal: healLink, ailment: ailmentLink };

function askToApply(kind: "damage" | "healing", total: number, roll: ChatMessage): Promise<void> {
  const title = phrase(`TM.Strike.${kind}`);
  return askThen(
    { title, icon: kind === "damage" ? "burst" : "heart", confirm: phrase("KERNEL.Card.apply") },
    (form) => {
      const amount = String(
        form.whole("amount", phrase("KERNEL.amount"), AMOUNT_RANGE, readWhole(Math.max(0, total), title, AMOUNT_RANGE)),
      );
      const hazard: Hazard =
        kind === "healing"
          ? { healing: amount, pool: form.select("pool", phrase("TM.ItemField.healingPool"), named(POOLS, "TM.Pool")) }
          : {
              damage: amount,
              type: form.select(
                "type",
                phrase("TM.ItemField.damageType"),
                named<DamageType | "">(["", ...DAMAGE_TYPES], "TM.DamageType"),
              ),
              direct: form.check("direct", phrase("TM.Strike.directHint")),
            };
      const targets = aimedAt(Being);
      form.preview(targets.map(nameOf));
      return () => postHazard(title, hazard, targets, { audience: audienceOf(roll), atOnce: true });
    },
  );
}

export const rollMenu: Game["rollMenu"] = [
  { label: "KERNEL.Menu.damage", icon: "burst", use: (total, roll) => askToApply("damage", total, roll) },
  { label: "KERNEL.Menu.healing", icon: "heart", use: (total, roll) => askToApply("healing", total, roll) },
];
