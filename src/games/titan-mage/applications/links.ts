/** The ways into an action that are not on a sheet. */
import { itemCard, openSheet } from "../../../kernel/applications/index.ts";
import { aimedAt, marked } from "../../../kernel/canvas/index.ts";
import type { Game } from "../../../kernel/config/index.ts";
import { itemModelOf, plainAsKnown, UNARMED } from "../../../kernel/data/index.ts";
import { i18nText, LIMITS, readInteger, readIntegerOr } from "../../../kernel/rules/index.ts";
import { audienceOf, localize, localizeText } from "../../../kernel/utils/index.ts";
import { readStat } from "../actions/check.ts";
import { AMOUNTS, readCondition } from "../actions/health.ts";
import { block, spring } from "../actions/use.ts";
import { creatureOf, TitanActorModel } from "../data/actor/creature.ts";
import { ShieldModel, WeaponModel } from "../data/item/items.ts";
import { isUsable } from "../data/item/usable.ts";
import { chartOf } from "../dice/rolls.ts";
import { DIFFICULTIES, statName } from "../rules/character.ts";
import { planCheck } from "../rules/check.ts";
import { DAMAGE_KINDS, type Mode } from "../rules/damage.ts";
import { usesTitanNotation } from "../rules/formula.ts";
import { conditionName } from "../rules/health.ts";
import { askForCheck, checkLink } from "./dialogs/check.ts";
import { askToAttack, askToUse } from "./dialogs/index.ts";
import { unarmedWeapon } from "./sheets/uses.ts";
import { damageLink, formulaOf, resolved, titanEffectLink } from "./trap-links.ts";

export const useShortcut: Game["useShortcut"] = (actor, { item: id = "", roll = "" }, skip) => {
  const item = itemModelOf(actor.items.get(id));
  if (roll === UNARMED) return askToAttack(creatureOf(actor), undefined, skip);
  if (!item) return askForCheck(creatureOf(actor), readStat(roll.replace("stat:", "")), skip);
  if (item instanceof WeaponModel) return askToAttack(creatureOf(actor), item, skip);
  if (item instanceof ShieldModel) return block(creatureOf(actor), { shield: item });
  return isUsable(item) ? askToUse(item, skip) : openSheet(item.parent);
};

export const links: Game["links"] = {
  check: checkLink,
  damage: damageLink,
  effect: titanEffectLink,
  heal(words) {
    const healing = formulaOf(words);
    return {
      text: i18nText("TI.Tag.healing", { healing }),
      icon: "heart",
      follow: (_skip, label) =>
        spring(
          label ?? i18nText("TI.Item.FIELDS.healing.label"),
          { healing: resolved(healing) },
          marked(TitanActorModel),
        ),
    };
  },
  condition([name, amount, ...rest]) {
    const given = {
      key: readCondition([name, ...rest].join(" ")),
      level: readIntegerOr(1, amount, i18nText("TI.Item.FIELDS.conditionLevel.label"), { min: 1, max: LIMITS.stat }),
    };
    const text = amount
      ? i18nText("TI.Tag.condition", { name: conditionName(given.key), level: given.level })
      : conditionName(given.key);
    return {
      text,
      icon: "disease",
      follow: (_skip, label) =>
        spring(label ?? text, { condition: given.key, conditionLevel: given.level }, marked(TitanActorModel)),
    };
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

function applyRoll(total: number, roll: ChatMessage, kind?: Mode): Promise<unknown> {
  const amount = String(readInteger(Math.max(0, total), i18nText("KERNEL.amount"), AMOUNTS));
  return spring(
    i18nText(kind ? "TI.Item.FIELDS.damage.label" : "TI.Item.FIELDS.healing.label"),
    kind ? { damage: amount, damageKind: kind } : { healing: amount },
    aimedAt(TitanActorModel),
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

export const describeRoll: Game["describeRoll"] = (actor, roll) => {
  const creature = creatureOf(actor);
  if (roll === UNARMED) return { ...itemCard(unarmedWeapon(creature)), subtitle: localize("TI.Sheet.unarmedText") };
  const stat = readStat(roll.replace("stat:", ""));
  const difficulty = DIFFICULTIES.tough;
  const { formula, reasons } = planCheck(plainAsKnown(creature), { stat, modifier: 0 });
  return {
    title: localizeText(statName(stat)),
    subtitle: formula,
    parts: reasons.map(({ name, amount }) => ({ name: localizeText(name), value: localizeText(amount) })),
    sentences: [localize("TI.Sheet.chance", { chance: chartOf(formula, difficulty)?.percent ?? "", difficulty })],
  };
};
