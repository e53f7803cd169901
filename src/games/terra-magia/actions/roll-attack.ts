import type { Aim } from "../../../kernel/canvas/index.ts";
import { applyRows, cardOf, requireInReach } from "../../../kernel/chat/index.ts";
import { asTarget, distinct, modelsIn, type PlacedArea, type Target } from "../../../kernel/data/index.ts";
import { toRollFormula } from "../../../kernel/dice/index.ts";
import { dealOut, type Duration, i18nText, refuse } from "../../../kernel/rules/index.ts";
import { inflictedBy, spendCharge, summon } from "../../../kernel/table/index.ts";
import {
  action,
  changeCount,
  defineRoll,
  takeFromStack,
  Transaction,
  withCard,
} from "../../../kernel/transactions/index.ts";
import {
  actorRef,
  type Audience,
  audienceFor,
  audienceOfUse,
  plainText,
  requireOwner,
} from "../../../kernel/utils/index.ts";
import { type CreatureModel, ownerOf } from "../data/actor/creature.ts";
import { GearModel, WeaponModel } from "../data/item/equipment.ts";
import { PerkModel } from "../data/item/traits.ts";
import type { Attack, StrikeData } from "../data/message.ts";
import { DICE_NAMES } from "../data/settings.ts";
import { rollCheckDice, spareD4s } from "../dice/check-roll.ts";
import { rollAmount, rollDamage } from "../dice/damage-roll.ts";
import { hitResult, thresholdFor } from "../rules/hit.ts";
import { ruleFor } from "../rules/intents.ts";
import { spendTokens, TOKEN_COSTS } from "../rules/tokens.ts";
import { applyHit, attackOf, blankStrike, defenseOf, rowFor } from "./apply-hit.ts";
import { requireAble, takeAction } from "./consequences.ts";
import { useAlone } from "./hazard.ts";
import {
  damageFormula,
  dealsFire,
  doesAnything,
  helpsOneTarget,
  isHarmful,
  planAttack,
  saveOf,
  type StrikeChoices,
  type Usable,
} from "./plan-attack.ts";

export function requireHands(item: WeaponModel | GearModel): void {
  const { armInjury } = ownerOf(item);
  if (item.twoHanded && armInjury) refuse("TM.Refused.twoHanded", { name: item.name, injury: armInjury.name });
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
    transaction.addFacts(
      user,
      i18nText("KERNEL.Fact.moves", { label: item.name, from: item.quantity, to: item.quantity - 1 }),
    );
  }
  if (item instanceof PerkModel && item.uses.max) {
    if (item.uses.spent >= item.uses.max)
      refuse("TM.Refused.noUses", { name: item.name, rest: i18nText(`TM.Rest.Kind.${item.uses.rest}`) });
    transaction.editItem(user, item, { "uses.spent": item.uses.spent + 1 });
  }
  spendCharge(transaction, user, item);
  changeCount(transaction, user, -mp, "mp.value");
  if (boost) transaction.apply(user, (state) => spendTokens(state, TOKEN_COSTS.advantage));
  if (toll) transaction.apply(user, ruleFor({ kind: "ailment", ailment: toll, by: tollSeverity }));
  if (casting)
    transaction.apply(user, (state) => ({
      state: { ...state, sustained: [...state.sustained, { id: casting, name: item.name }] },
      facts: [],
    }));
  takeAction(transaction, user, spent, spent === "major" ? actions : 1);
}

interface RolledAttack {
  attack: Attack;
  /** For each of its targets, the dice that it alone adds. */
  extraDice: number[];
  rolls: Roll[];
}

async function rollAttack(
  item: Usable,
  targets: CreatureModel[],
  choices: StrikeChoices,
  audience: Audience,
): Promise<RolledAttack> {
  const { usage } = item;
  const user = ownerOf(item);
  const plan = usage.roll ? planAttack(item, targets, choices) : undefined;
  const [harm, help] = [
    damageFormula(item, choices),
    usage.healing && toRollFormula(usage.healing, DICE_NAMES, user.scope),
  ];
  const attack: Attack = {
    who: actorRef(user.parent),
    name: item.name,
    attackRoll: null,
    damage: null,
    healing: null,
    ailment: usage.ailment ? { key: usage.ailment, severity: usage.severity } : null,
  };
  const effects = await inflictedBy(usage.inflicts);
  if (effects.length) attack.effects = effects;
  const rolls: Roll[] = [];
  if (plan && usage.roll) {
    const thrown = await rollCheckDice(plan, audience);
    const spare = await spareD4s(
      thrown.dice,
      plan.extraDice.map((extra) => plan.net + extra),
      audience,
    );
    attack.attackRoll = {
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
    const doused = choices.water && dealsFire(item);
    const { roll, damage } = await rollDamage(harm, { type: usage.damageType, doused }, audience);
    attack.damage = damage;
    rolls.push(roll);
  }
  if (help) {
    const { roll, amount } = await rollAmount(help, "healing", audience);
    attack.healing = { ...amount, pool: usage.healingPool };
    rolls.push(roll);
  }
  return { attack, rolls, extraDice: plan?.extraDice ?? [] };
}

const postStrike = defineRoll(
  "terraMagia.strike",
  async (
    transaction,
    items: Usable[],
    targets: Target<CreatureModel>[],
    choices: StrikeChoices,
    thrown: RolledAttack[],
    area: PlacedArea | undefined,
  ) => {
    const first = items[0] ?? refuse("KERNEL.Refused.nothingChosen");
    const { usage } = first;
    const user = ownerOf(first);
    const casting = usage.sustained ? foundry.utils.randomID() : "";
    for (const item of items) payFor(transaction, item, choices, casting);
    const duration: Duration = { value: usage.rounds, unit: casting ? "none" : "rounds" };
    if (usage.summons)
      await summon(transaction, user, usage.summons, { name: first.name, img: first.parent.img, duration, casting });
    const rolls = thrown.flatMap((one) => one.rolls);
    if (rolls.length) transaction.markRolled(...thrown.map(({ attack }) => attack.who));
    const strike: StrikeData = {
      ...blankStrike(
        first.name,
        thrown.map(({ attack }) => (casting && attack.effects ? { ...attack, casting } : attack)),
      ),
      img: first.parent.img ?? undefined,
      text: first instanceof WeaponModel ? "" : plainText(first.description),
      rows: dealOut(items.length, targets).flatMap((own, index) =>
        own.map((target, place) => rowFor(target, index, thrown[index]?.extraDice[place])),
      ),
      save: saveOf(usage),
      boon: usage.grants.length
        ? { modifiers: usage.grants.map((row) => ({ ...row })), rounds: usage.rounds, casting }
        : null,
      cures: usage.cures,
      area,
      ...(helpsOneTarget(first) && { single: true }),
    };
    requireInReach(strike);
    // What one does to oneself with nothing left to decide needs no Apply.
    const isSettled =
      strike.rows.length === 1 && targets[0]?.model === user && !usage.roll && !usage.cures && !isHarmful(first);
    const data = await applyRows(transaction, strike, isSettled ? [0] : [], (row) =>
      applyHit(transaction, strike, row),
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

export type UseOptions = StrikeChoices & Aim<CreatureModel>;

/** Rolls for one item, or for one of each of several attackers, and posts the card. */
async function rollAndPost(items: Usable[], { targets: aimedAt, area, ...choices }: UseOptions): Promise<ChatMessage> {
  const first = items[0] ?? refuse("KERNEL.Refused.nothingChosen");
  if (!first.parent.actor) return useAlone(first, { targets: aimedAt, area });
  if (distinct(items.map(ownerOf)).length < items.length) refuse("TM.Refused.oneEach");
  // What cannot be paid for is refused before any die is rolled.
  const trial = new Transaction();
  for (const item of items) payFor(trial, item, choices);
  const isForSelf = !aimedAt.length && !area && doesAnything(first) && !isHarmful(first);
  const targets = isForSelf ? [asTarget(ownerOf(first))] : aimedAt;
  const dealt = dealOut(items.length, modelsIn(targets));
  const rolled: RolledAttack[] = [];
  for (const [index, item] of items.entries())
    rolled.push(await rollAttack(item, dealt[index] ?? [], choices, audienceFor()));
  return postStrike(items, targets, choices, rolled, area);
}

/** Casts a spell, or uses a perk or a consumable. */
export const use = action("use", rollAndPost);

/** Takes one weapon, or one for each of several attackers. */
export const attack = action("attack", async (weapons: Usable[], options: UseOptions) => {
  const { data, message } = cardOf<StrikeData>(await rollAndPost(weapons, options));
  const results = data.rows.map((row) => {
    const { attackRoll } = attackOf(data, row);
    return {
      threshold: attackRoll && thresholdFor(attackRoll, row.armor),
      result: hitResult(attackRoll, defenseOf(data, row)),
    };
  });
  return withCard(results, message);
});
