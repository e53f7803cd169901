/** How the kernel's effects hurt, heal and end in Terra Magia. */
import { refreshLiveWindows } from "../../../kernel/applications/index.ts";
import { actorsInWorld, EffectModel } from "../../../kernel/data/index.ts";
import { i18nText, isOneOf, valueAt } from "../../../kernel/rules/index.ts";
import {
  applyRule,
  effectToShakeOff,
  noteAttempt,
  refreshIcons,
  settleAttempt,
  shakeOffTitle,
} from "../../../kernel/table/index.ts";
import { action, type Transaction } from "../../../kernel/transactions/index.ts";
import { CreatureModel, creatureOf, ownerOf } from "../data/actor/creature.ts";
import { damageText } from "../data/item/describe.ts";
import type { TerraEffectModel } from "../data/item/effect.ts";
import { skillAt } from "../data/settings.ts";
import { type Check, type Choices, NO_CHOICES } from "../dice/plan.ts";
import { DAMAGE_TYPES, damageDealt } from "../rules/damage.ts";
import { ruleFor } from "../rules/intents.ts";
import { POOLS } from "../rules/state.ts";
import { makeCheck, purpose } from "./check.ts";

export async function tick(transaction: Transaction, actor: Actor, kind: string, rolled: number): Promise<void> {
  const creature = creatureOf(actor);
  if (isOneOf(POOLS, kind))
    return applyRule(transaction, creature, ruleFor({ kind: "heal", amounts: { [kind]: rolled } }));
  const type = isOneOf(DAMAGE_TYPES, kind) ? kind : "";
  const { amount, facts } = damageDealt(rolled, type ? creature.susceptibilityTo(type) : {});
  transaction.addFacts(creature, i18nText("TM.Fact.takes", { damage: damageText(amount, type) }), ...facts);
  return applyRule(transaction, creature, ruleFor({ kind: "hit", amount, direct: kind === "direct" }));
}

const toShakeOff = purpose<{ id: string }>("shakeOff", {
  isOnce: true,
  guard: (roller, { id }) => void effectToShakeOff(roller, id),
  pay: (transaction, roller, { id }) => noteAttempt(transaction, roller, id),
  resolve: (transaction, roller, { success }, { id }) => settleAttempt(transaction, roller, id, success),
});

export const shakeOffCheck = (
  { check: { skill, threshold }, resisted }: TerraEffectModel,
  choices = NO_CHOICES,
): Check => ({
  stat: skillAt(skill)?.stat ?? "endurance",
  skill,
  uses: resisted ? [`${resisted}Ailment`] : [],
  threshold,
  ...choices,
});

export const shakeOff = action("shakeOff", (effect: TerraEffectModel, choices: Choices) =>
  makeCheck(ownerOf(effect), shakeOffCheck(effect, choices), {
    heading: shakeOffTitle(effect),
    purpose: toShakeOff({ id: effect.id }),
  }),
);

/** An effect that lasts for a spell reads its caster, so its bearer's sheet and icons follow the caster's changes. */
export function onCasterUpdated({ uuid }: Actor, changes: object, _options: object, userId: string): void {
  if (valueAt(changes, "system.sustained") === undefined) return;
  refreshLiveWindows();
  const bearers = actorsInWorld(CreatureModel).filter((one) =>
    one.itemsOf(EffectModel).some(({ caster }) => caster === uuid),
  );
  if (userId === game.user.id) refreshIcons(bearers.map(({ parent }) => parent));
}
