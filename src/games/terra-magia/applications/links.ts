/** Inline links, hotbar slots and a chat roll's menu: the ways into an action that are not on a sheet. */
import { askThen, itemCard, openSheet } from "../../../kernel/applications/index.ts";
import { aimedAt, marked } from "../../../kernel/canvas/index.ts";
import type { Game, InlineLink } from "../../../kernel/config/index.ts";
import { itemModelOf, plainAsKnown, UNARMED } from "../../../kernel/data/index.ts";
import { targetName } from "../../../kernel/dialogs/index.ts";
import { percent, takeDifficulty } from "../../../kernel/dice/index.ts";
import { rollOrRequest } from "../../../kernel/features/party/index.ts";
import { i18nText, passes, readInteger, takeWord } from "../../../kernel/rules/index.ts";
import { audienceOf, localize, localizedChoices, localizeText } from "../../../kernel/utils/index.ts";
import { SEVERITY_RANGE } from "../actions/ailments.ts";
import { spring } from "../actions/use.ts";
import { CreatureModel, creatureOf } from "../data/actor/creature.ts";
import { BlueprintModel } from "../data/item/crafting.ts";
import { checkTitle } from "../data/item/describe.ts";
import { unarmedWeapon } from "../data/item/equipment.ts";
import { InjuryModel } from "../data/item/traits.ts";
import { isUsable } from "../data/item/usable.ts";
import { AMOUNT_RANGE, readAilment, readPair, readStat, THRESHOLD } from "../data/parsing.ts";
import { ailmentName } from "../rules/ailments.ts";
import { chance, THRESHOLDS } from "../rules/check.ts";
import { DAMAGE_TYPES, type DamageType } from "../rules/damage-types.ts";
import { NO_CHOICES, planCheck } from "../rules/plan.ts";
import { poolName, POOLS } from "../rules/state.ts";
import type { TerraMeans } from "../rules/usage.ts";
import { askForCheck, checkFormula } from "./dialogs/check.ts";
import { askToCraft, askToFace, askToUse } from "./dialogs/index.ts";
import { askedFor } from "./dialogs/requests.ts";
import { attackLink, damageLink, readDice, terraEffectLink } from "./trap-links.ts";

export const useShortcut: Game["useShortcut"] = (actor, { item: id, roll = "" }, skip) => {
  const item = itemModelOf(actor.items.get(id ?? ""));
  if (roll === UNARMED) return askToUse(unarmedWeapon(actor), skip);
  if (!item) {
    const [kind, key] = roll.split(":");
    return askForCheck(creatureOf(actor), kind === "stat" ? readPair(key, "") : readPair("", key), skip);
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
        : i18nText("KERNEL.against", { title: checkTitle(pair), difficulty: asked.threshold }),
    icon: "dice-d20",
    follow: (skip) => rollOrRequest(CreatureModel, askedFor(asked), (creature) => askForCheck(creature, asked, skip)),
  };
}

function healLink(words: string[]): InlineLink {
  const [pool = "hp", rest] = takeWord(words, localizedChoices(POOLS, "TM.Pool"));
  const healing = readDice(rest);
  return {
    text: i18nText("TM.Tag.healing", { healing, pool: poolName(pool) }),
    icon: "heart",
    follow: (_skip, label) =>
      spring(label ?? i18nText("TM.Strike.healing"), { healing, healingPool: pool }, marked(CreatureModel)),
  };
}

function ailmentLink(words: string[]): InlineLink {
  const [name, amount = "1"] = /\d/.test(words[0] ?? "")
    ? [words.slice(1).join(" "), words[0]]
    : [words[0], words.slice(1).join(" ") || "1"];
  const ailment = {
    key: readAilment(name),
    severity: readInteger(amount, i18nText("TM.Item.FIELDS.severity.label"), SEVERITY_RANGE),
  };
  return {
    text: i18nText("TM.Tag.ailment", { label: ailmentName(ailment.key), severity: ailment.severity }),
    icon: "disease",
    follow: (_skip, label) =>
      spring(
        label ?? ailmentName(ailment.key),
        { ailment: ailment.key, severity: ailment.severity },
        marked(CreatureModel),
      ),
  };
}

export const links: Game["links"] = {
  check: checkLink,
  damage: damageLink,
  attack: attackLink,
  effect: terraEffectLink,
  heal: healLink,
  ailment: ailmentLink,
};

function askToApply(kind: "damage" | "healing", total: number, roll: ChatMessage): Promise<void> {
  const title = i18nText(`TM.Strike.${kind}`);
  return askThen(
    { title, icon: kind === "damage" ? "burst" : "heart", confirm: i18nText("KERNEL.Card.apply") },
    (form) => {
      const amount = String(
        form.integer(
          "amount",
          i18nText("KERNEL.amount"),
          AMOUNT_RANGE,
          readInteger(Math.max(0, total), title, AMOUNT_RANGE),
        ),
      );
      const usage: Partial<TerraMeans> =
        kind === "healing"
          ? {
              healing: amount,
              healingPool: form.select(
                "pool",
                i18nText("TM.Item.FIELDS.healingPool.label"),
                localizedChoices(POOLS, "TM.Pool"),
              ),
            }
          : {
              damage: amount,
              type: form.select(
                "type",
                i18nText("TM.Item.FIELDS.damageType.label"),
                localizedChoices<DamageType | "">(["", ...DAMAGE_TYPES], "TM.DamageType"),
              ),
              direct: form.check("direct", i18nText("TM.Strike.directHint")),
            };
      const targets = aimedAt(CreatureModel);
      form.preview(targets.map(targetName));
      return () => spring(title, usage, targets, { audience: audienceOf(roll), atOnce: true });
    },
  );
}

export const rollMenu: Game["rollMenu"] = [
  { label: "KERNEL.Menu.damage", icon: "burst", use: (total, roll) => askToApply("damage", total, roll) },
  { label: "KERNEL.Menu.healing", icon: "heart", use: (total, roll) => askToApply("healing", total, roll) },
];

export const describeRoll: Game["describeRoll"] = (actor, roll) => {
  if (roll === UNARMED) return { ...itemCard(unarmedWeapon(actor)), subtitle: localize("TM.Sheet.unarmedText") };
  const [kind, key] = roll.split(":");
  const pair = kind === "stat" ? readPair(key, "") : readPair("", key);
  const threshold = THRESHOLDS.average;
  const plan = planCheck(plainAsKnown(creatureOf(actor)), { ...pair, ...NO_CHOICES, uses: [], threshold });
  const odds = percent(chance(plan.bonus, plan.net, plan.threshold ?? threshold));
  return {
    title: localizeText(plan.title),
    subtitle: checkFormula(plan),
    parts: plan.reasons.map(({ name, amount }) => ({ name: localizeText(name), value: localizeText(amount) })),
    sentences: [localize("TM.Sheet.chance", { chance: odds, threshold })],
  };
};
