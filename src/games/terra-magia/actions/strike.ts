import { type Audience, audienceFor, audienceOfUse } from "../../../kernel/chat/audience.ts";
import { cardOf } from "../../../kernel/chat/card-kind.ts";
import { applyRows, requireInReach } from "../../../kernel/chat/rows.ts";
import { plainText } from "../../../kernel/documents/prose.ts";
import { changeCount, takeFromStack } from "../../../kernel/features/trade/trade.ts";
import { action, withCard } from "../../../kernel/hooks.ts";
import { rollable } from "../../../kernel/rolls/dice.ts";
import { readFlag, readOptions } from "../../../kernel/rules/entry.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { phrase, type Text } from "../../../kernel/rules/text.ts";
import { dealOut, listOf } from "../../../kernel/rules/values.ts";
import { distinct, targeted } from "../../../kernel/table/selection.ts";
import { defineRoll } from "../../../kernel/transactions/actions.ts";
import { Transaction } from "../../../kernel/transactions/transaction.ts";
import { actorRef } from "../../../kernel/utils/actor-ref.ts";
import { requireOwner } from "../../../kernel/utils/permissions.ts";
import type { Blow, StrikeData } from "../data/message.ts";
import { Being, beingOf, ownerOf } from "../models/being.ts";
import { GearModel, WeaponModel } from "../models/equipment.ts";
import { DICE_WORDS } from "../models/settings.ts";
import { PerkModel } from "../models/traits.ts";
import { spareD4s, throwCheck } from "../rolls/check-roll.ts";
import { throwAmount } from "../rolls/damage-roll.ts";
import { intend } from "../rules/intents.ts";
import { landing, thresholdFor } from "../rules/strike.ts";
import { spendTokens, TOKEN_COSTS } from "../rules/tokens.ts";
import { requireAble, takeAction } from "./apply-rule.ts";
import { applyRow, blowOf, receptionOf, rowFor } from "./impact.ts";
import { CHOICE_OPTIONS, readChoices, readThreshold } from "./inputs.ts";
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

/** Takes what a use costs, or refuses. On a scratch transaction it is the dialog's preview. */
export function payFor(transaction: Transaction, item: Usable, { boost }: StrikeChoices, casting = ""): void {
  const user = ownerOf(item);
  const { mp, toll, tollSeverity, action: spent, actions } = item.usage;
  requireOwner(user.parent, transaction.user);
  requireAble(user);
  transaction.relyOnItem(item);
  if (item instanceof WeaponModel || item instanceof GearModel) requireHands(item);
  if (item instanceof WeaponModel && !item.quantity) refuse("KERNEL.Refused.tooFew", { name: item.name, held: 0 });
  if (item instanceof GearModel) {
    takeFromStack(transaction, user, item, 1);
    transaction.tell(
      user,
      phrase("KERNEL.Fact.moves", { label: item.name, from: item.quantity, to: item.quantity - 1 }),
    );
  }
  if (item instanceof PerkModel && item.uses.max) {
    if (item.uses.spent >= item.uses.max)
      refuse("TM.Refused.noUses", { name: item.name, rest: phrase(`TM.Rest.Kind.${item.uses.rest}`) });
    transaction.editItem(user, item, { "uses.spent": item.uses.spent + 1 });
  }
  changeCount(transaction, user, -mp, "mp.value");
  if (boost) transaction.apply(user, (state) => spendTokens(state, TOKEN_COSTS.advantage));
  if (toll) transaction.apply(user, intend({ kind: "ailment", ailment: toll, by: tollSeverity }));
  if (casting)
    transaction.apply(user, (state) => ({
      state: { ...state, sustained: [...state.sustained, { id: casting, name: item.name }] },
      facts: [],
    }));
  takeAction(transaction, user, spent, spent === "major" ? actions : 1);
}

interface RolledBlow {
  blow: Blow;
  /** For each of its targets, the dice that it alone adds. */
  extraDice: number[];
  rolls: Roll[];
}

async function rollBlow(
  item: Usable,
  targets: Being[],
  choices: StrikeChoices,
  audience: Audience,
): Promise<RolledBlow> {
  const { usage } = item;
  const user = ownerOf(item);
  const plan = usage.roll ? planAim(item, targets, choices) : undefined;
  const [harm, help] = [damageFormula(item, choices), usage.healing && rollable(usage.healing, DICE_WORDS, user.scope)];
  const blow: Blow = {
    who: actorRef(user.parent),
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
      occasion: plan.occasion,
      ...(plan.shift && { shift: plan.shift }),
      ...(plan.openings && { openings: plan.openings }),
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
  text: "",
  blows,
  rows: [],
  save: null,
  boon: null,
  cures: false,
});

const postStrike = defineRoll(
  "terraMagia.strike",
  async (transaction, items: Usable[], targets: Being[], choices: StrikeChoices, thrown: RolledBlow[]) => {
    const first = items[0] ?? refuse("KERNEL.Refused.nothingChosen");
    const { usage } = first;
    const user = ownerOf(first);
    const casting = usage.sustained ? foundry.utils.randomID() : "";
    for (const item of items) payFor(transaction, item, choices, casting);
    const rolls = thrown.flatMap((one) => one.rolls);
    if (rolls.length) transaction.markRolled(...thrown.map(({ blow }) => blow.who));
    const strike: StrikeData = {
      ...bareStrike(
        first.name,
        thrown.map(({ blow }) => blow),
      ),
      img: first.parent.img ?? undefined,
      text: first instanceof WeaponModel ? "" : plainText(first.description),
      rows: dealOut(items.length, targets).flatMap((own, index) =>
        own.map((target, place) => rowFor(target, index, thrown[index]?.extraDice[place])),
      ),
      save: usage.saveSkill
        ? { skill: usage.saveSkill, threshold: usage.saveThreshold, negates: usage.saveEffect === "none" }
        : null,
      boon: usage.grants.length
        ? { modifiers: usage.grants.map((row) => ({ ...row })), rounds: usage.rounds, casting }
        : null,
      cures: usage.cures,
      ...(isDose(first) && { single: true }),
    };
    requireInReach(strike);
    // What one does to oneself with nothing left to decide needs no Apply.
    const isSettled =
      strike.rows.length === 1 && targets[0] === user && !usage.roll && !usage.cures && !isHarmful(first);
    const data = await applyRows(transaction, strike, isSettled ? [0] : [], (row) =>
      applyRow(transaction, strike, row),
    );
    return {
      type: "strike",
      data,
      speaker: actorRef(user.parent),
      rolls,
      audience: audienceOfUse(transaction, rolls.length > 0),
    };
  },
);

async function strike(items: Usable[], aimedAt: Being[], choices: StrikeChoices): Promise<ChatMessage> {
  const first = items[0] ?? refuse("KERNEL.Refused.nothingChosen");
  // What cannot be paid for is refused before any die is rolled.
  const trial = new Transaction();
  for (const item of items) payFor(trial, item, choices);
  const targets = aimedAt.length || isHarmful(first) || !doesAnything(first) ? aimedAt : [ownerOf(first)];
  const dealt = dealOut(items.length, targets);
  const thrown: RolledBlow[] = [];
  for (const [index, item] of items.entries())
    thrown.push(await rollBlow(item, dealt[index] ?? [], choices, audienceFor()));
  return postStrike(items, targets, choices, thrown);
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
