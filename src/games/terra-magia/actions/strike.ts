import { plainText } from "../../../kernel/documents/prose.ts";
import { action, withCard } from "../../../kernel/hooks.ts";
import { current } from "../../../kernel/models/model.ts";
import { type Audience, audienceFor, audienceOfUse } from "../../../kernel/outcomes/audience.ts";
import { cardOf, transact } from "../../../kernel/outcomes/cards.ts";
import type { Ledger } from "../../../kernel/outcomes/ledger.ts";
import { requireInReach } from "../../../kernel/outcomes/rows.ts";
import { requireOwner, whoIs } from "../../../kernel/outcomes/who.ts";
import { rollable } from "../../../kernel/rolls/dice.ts";
import { readFlag, readOptions } from "../../../kernel/rules/entry.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { phrase, type Text } from "../../../kernel/rules/text.ts";
import { dealOut, listOf } from "../../../kernel/rules/values.ts";
import { distinct, targeted } from "../../../kernel/table/selection.ts";
import { changeCount, takeFromStack } from "../../../kernel/table/trade.ts";
import { Being, beingOf, ownerOf } from "../models/being.ts";
import type { Blow, StrikeData } from "../models/cards.ts";
import { GearModel, WeaponModel } from "../models/equipment.ts";
import { DICE_WORDS } from "../models/settings.ts";
import { PerkModel } from "../models/traits.ts";
import { spareD4s, throwCheck } from "../rolls/check-roll.ts";
import { throwAmount } from "../rolls/damage-roll.ts";
import { changeAilment } from "../rules/ailments.ts";
import { landing, thresholdFor } from "../rules/strike.ts";
import { spendTokens, TOKEN_COSTS } from "../rules/tokens.ts";
import { spendAction } from "../rules/turn.ts";
import { applyRow, blowOf, receptionOf, rowFor } from "./impact.ts";
import { CHOICE_OPTIONS, readChoices, readThreshold } from "./inputs.ts";
import { requireAble } from "./settle.ts";
import {
  damageFormula,
  doesAnything,
  isDose,
  isHarmful,
  planAim,
  type StrikeChoices,
  type Usable,
  usableOf,
} from "./strike-plan.ts";

export function requireHands(item: WeaponModel | GearModel): void {
  const { lameArm } = ownerOf(item);
  if (item.twoHanded && lameArm) refuse("TM.Refused.twoHanded", { name: item.name, injury: lameArm.name });
}

/** Takes what a use costs, or refuses. On a scratch ledger it is the dialog's preview. */
export function payFor(ledger: Ledger, item: Usable, { boost }: StrikeChoices, casting = ""): void {
  const user = ownerOf(item);
  const { mp, toll, tollSeverity, action: spent, actions } = item.usage;
  requireOwner(user.parent);
  requireAble(user);
  if (item instanceof WeaponModel || item instanceof GearModel) requireHands(item);
  if (item instanceof WeaponModel && !item.quantity) refuse("KERNEL.Refused.tooFew", { name: item.name, held: 0 });
  if (item instanceof GearModel) {
    takeFromStack(ledger, user, item, 1);
    ledger.tell(user, phrase("KERNEL.Fact.moves", { label: item.name, from: item.quantity, to: item.quantity - 1 }));
  }
  if (item instanceof PerkModel && item.uses.max) {
    if (item.uses.spent >= item.uses.max)
      refuse("TM.Refused.noUses", { name: item.name, rest: phrase(`TM.Rest.Kind.${item.uses.rest}`) });
    ledger.editItem(user, item, { "uses.spent": item.uses.spent + 1 });
  }
  changeCount(ledger, user, -mp, "mp.value");
  if (boost) ledger.apply(user, (state) => spendTokens(state, TOKEN_COSTS.advantage));
  if (toll) ledger.apply(user, (state) => changeAilment(state, toll, tollSeverity));
  if (casting)
    ledger.apply(user, (state) => ({
      state: { ...state, sustained: [...state.sustained, { id: casting, name: item.name }] },
      facts: [],
    }));
  ledger.apply(user, (state) => spendAction(state, spent, spent === "major" ? actions : 1));
}

async function rollBlow(
  item: Usable,
  targets: Being[],
  choices: StrikeChoices,
  audience: Audience,
): Promise<{ blow: Blow; extraDice: number[]; rolls: Roll[] }> {
  const { usage } = item;
  const user = ownerOf(item);
  const plan = usage.roll ? planAim(item, targets, choices) : undefined;
  const [harm, help] = [damageFormula(item, choices), usage.healing && rollable(usage.healing, DICE_WORDS, user.scope)];
  const blow: Blow = {
    who: whoIs(user.parent),
    name: item.name,
    aim: null,
    damage: null,
    healing: null,
    ailment: usage.ailment ? { key: usage.ailment, severity: usage.severity } : null,
  };
  const rolls: Roll[] = [];
  if (plan && usage.roll) {
    const thrown = await throwCheck(plan, audience);
    const spare = await spareD4s(
      thrown.dice,
      plan.extraDice.map((extra) => plan.net + extra),
      audience,
    );
    blow.aim = {
      kind: usage.roll,
      dice: spare.dice,
      base: plan.threshold ?? 0,
      penetration: plan.penetration,
      reasons: plan.reasons,
    };
    rolls.push(thrown.roll, ...spare.rolls);
  }
  if (harm) {
    const { roll, amount } = await throwAmount(harm, usage.damageType, audience);
    blow.damage = {
      ...amount,
      type: usage.damageType,
      doused: choices.water && usage.damageType === "fire",
      direct: false,
    };
    rolls.push(roll);
  }
  if (help) {
    const { roll, amount } = await throwAmount(help, "healing", audience);
    blow.healing = { ...amount, pool: usage.healingPool };
    rolls.push(roll);
  }
  return { blow, rolls, extraDice: plan?.extraDice ?? [] };
}

export const bareStrike = (title: Text, blows: Blow[]): StrikeData => ({
  title,
  img: null,
  text: "",
  blows,
  rows: [],
  save: null,
  boon: null,
  cures: false,
});

function strike(used: Usable[], marked: Being[], choices: StrikeChoices): Promise<ChatMessage> {
  const audience = audienceFor();
  return transact(async (ledger) => {
    const [items, aimedAt] = [used.map(current), marked.map(current)];
    const first = items[0] ?? refuse("KERNEL.Refused.nothingChosen");
    const { usage } = first;
    const casting = usage.sustained ? foundry.utils.randomID() : "";
    for (const item of items) payFor(ledger, item, choices, casting);
    const user = ownerOf(first);
    const targets = aimedAt.length || isHarmful(first) || !doesAnything(first) ? aimedAt : [user];
    const data: StrikeData = {
      ...bareStrike(first.name, []),
      img: first.parent.img,
      text: first instanceof WeaponModel ? "" : plainText(first.description),
      save: usage.saveSkill
        ? { skill: usage.saveSkill, threshold: usage.saveThreshold, negates: usage.saveEffect === "none" }
        : null,
      boon: usage.grants.length
        ? { modifiers: usage.grants.map((row) => ({ ...row })), rounds: usage.rounds, casting }
        : null,
      cures: usage.cures,
      single: isDose(first),
    };
    const rolls: Roll[] = [];
    const dealt = dealOut(items.length, targets);
    for (const [index, item] of items.entries()) {
      const own = dealt[index] ?? [];
      const thrown = await rollBlow(item, own, choices, audience);
      data.blows.push(thrown.blow);
      data.rows.push(...own.map((target, place) => rowFor(target, index, thrown.extraDice[place])));
      rolls.push(...thrown.rolls);
    }
    requireInReach(data);
    // What one does to oneself with nothing left to decide needs no Apply.
    const [row] = data.rows;
    if (row && data.rows.length === 1 && targets[0] === user && !usage.roll && !usage.cures && !isHarmful(first)) {
      await applyRow(ledger, data, row);
      row.applied = "here";
    }
    return { type: "strike", data, speaker: whoIs(user.parent), rolls, audience: audienceOfUse(rolls.length > 0) };
  });
}

function readStrike(item: unknown, options: unknown): Promise<ChatMessage> {
  const { targets, threshold, air, water, ...choices } = readOptions(options, [
    "targets",
    "threshold",
    "air",
    "water",
    ...CHOICE_OPTIONS,
  ]);
  const items = listOf(item).map(usableOf);
  if (distinct(items.map(ownerOf)).length < items.length) refuse("TM.Refused.oneEach");
  const aimedAt = targets === undefined ? targeted(Being) : distinct(listOf(targets).map(beingOf));
  return strike(items, aimedAt, {
    ...readChoices(choices),
    base: readThreshold(threshold),
    air: readFlag(air, "air"),
    water: readFlag(water, "water"),
  });
}

/** Casts a spell, or uses a perk or a consumable. */
export const use = action("use", readStrike);

/** Takes one weapon, or one for each of several attackers. */
export const attack = action("attack", async (weapon: unknown, options?: unknown) => {
  const { data, message } = cardOf<StrikeData>(await readStrike(weapon, options));
  const results = data.rows.map((row) => {
    const { aim } = blowOf(data, row);
    return { threshold: aim && thresholdFor(aim, row.armor), result: landing(aim, receptionOf(data, row)) };
  });
  return withCard(results, message);
});
