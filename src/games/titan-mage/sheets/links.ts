/** The ways into an action that are not on a sheet. */
import { audienceOf } from "../../../kernel/chat/audience.ts";
import type { Game } from "../../../kernel/games.ts";
import { named } from "../../../kernel/language.ts";
import { itemModelOf } from "../../../kernel/models/item-model.ts";
import { readWhole, readWholeOr, takeWord } from "../../../kernel/rules/entry.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { openSheet } from "../../../kernel/sheets/document-sheet.ts";
import { aimedAt, marked, playing } from "../../../kernel/table/selection.ts";
import { block } from "../actions/attack.ts";
import { readStat } from "../actions/check.ts";
import { postHazard } from "../actions/hazard.ts";
import { AMOUNTS, DAMAGE_KINDS, readCondition } from "../actions/health.ts";
import { isUsable } from "../actions/use-plan.ts";
import { Adventurer, adventurerOf } from "../models/adventurer.ts";
import { Shield, Weapon } from "../models/items.ts";
import type { Mode } from "../rules/damage.ts";
import { joined, namesStats, readFormula, usesTitanNotation } from "../rules/formula.ts";
import { conditionName } from "../rules/health.ts";
import { askForCheck, checkLink } from "./check-dialog.ts";
import { askToAttack, askToUse } from "./deed-dialogs.ts";

export const useShortcut: Game["useShortcut"] = (actor, { item: id = "", roll = "" }, skip) => {
  const item = itemModelOf(actor.items.get(id));
  if (!item) return askForCheck(adventurerOf(actor), readStat(roll.replace("stat:", "")), skip);
  if (item instanceof Weapon) return askToAttack(adventurerOf(actor), item, skip);
  if (item instanceof Shield) return block(actor, { shield: item.parent });
  return isUsable(item) ? askToUse(item, skip) : openSheet(item.parent);
};

/** A formula with the stats of whom this user is playing. */
const resolved = (text: string): string =>
  joined(readFormula(text, namesStats(text) ? playing(Adventurer)[0].scope : {}));

function formulaOf(words: string[]): string {
  const text = words.join(" ") || refuse("KERNEL.Refused.nothingChosen");
  const { dice, flat } = readFormula(text);
  return dice || flat > 0 || namesStats(text) ? text : refuse("KERNEL.Refused.nothingChosen");
}

export const links: Game["links"] = {
  check: checkLink,
  damage(words) {
    const [kind = "pure", rest] = takeWord(words, named(DAMAGE_KINDS, "TI.Mode"));
    const damage = formulaOf(rest);
    return {
      text: phrase("TI.Tag.damage", { damage, kind: phrase(`TI.Mode.${kind}`) }),
      icon: "burst",
      follow: () => postHazard(phrase("TI.ItemField.damage"), { damage: resolved(damage), kind }, marked(Adventurer)),
    };
  },
  heal(words) {
    const healing = formulaOf(words);
    return {
      text: phrase("TI.Tag.healing", { healing }),
      icon: "heart",
      follow: () => postHazard(phrase("TI.ItemField.healing"), { healing: resolved(healing) }, marked(Adventurer)),
    };
  },
  condition([name, amount, ...rest]) {
    const given = {
      key: readCondition([name, ...rest].join(" ")),
      level: readWholeOr(1, amount, phrase("TI.ItemField.conditionLevel"), { min: 1, max: LIMITS.stat }),
    };
    const text = amount
      ? phrase("TI.Tag.condition", { name: conditionName(given.key), level: given.level })
      : conditionName(given.key);
    return { text, icon: "disease", follow: () => postHazard(text, { condition: given }, marked(Adventurer)) };
  },
};

/** `/r ~(d4,d6) + Reflex/2` becomes a roll that Foundry can read. */
export function translateChat(text: string): string | undefined {
  const [, command, formula = "", flavor = ""] =
    /^(\/(?:r|roll|gmr|gmroll|br|broll|blindroll|sr|selfroll|pr|publicroll)) ([^#]*)(#.*)?$/is.exec(text) ?? [];
  return command && !formula.includes("@") && usesTitanNotation(formula)
    ? `${command} ${resolved(formula)} ${flavor}`.trim()
    : undefined;
}

function applyRoll(total: number, roll: ChatMessage, kind?: Mode): Promise<ChatMessage> {
  const amount = String(readWhole(Math.max(0, total), phrase("KERNEL.amount"), AMOUNTS));
  return postHazard(
    phrase(kind ? "TI.ItemField.damage" : "TI.ItemField.healing"),
    kind ? { damage: amount, kind } : { healing: amount },
    aimedAt(Adventurer),
    { audience: audienceOf(roll), atOnce: true },
  );
}

export const rollMenu: Game["rollMenu"] = [
  ...DAMAGE_KINDS.map((kind) => ({
    label: `TI.Menu.${kind}`,
    icon: "burst",
    use: (total: number, roll: ChatMessage) => applyRoll(total, roll, kind),
  })),
  { label: "KERNEL.Menu.healing", icon: "heart", use: applyRoll },
];
