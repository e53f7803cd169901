import { finishRest } from "../../../kernel/engine/index.ts";
import { changed, i18nText, numberAt, refuse, withValueAt } from "../../../kernel/rules/index.ts";
import { play } from "../../../kernel/table/index.ts";
import { changeCount, definePublicAction, report, type Transaction } from "../../../kernel/transactions/index.ts";
import { actorRef, localizeText, requireGM, requireOwner } from "../../../kernel/utils/index.ts";
import type { MagitechActorModel } from "../data/actor.ts";
import { ruledFacts } from "../rules/book.ts";
import { type Attribute, MAX_RATING } from "../rules/character.ts";
import { type Growth, GROWTH_PATHS, XP_RULES, xpCost } from "../rules/experience.ts";

/** It ends a game session, which is all that the game has for a rest. */
export const awardXp = definePublicAction(
  "magitechAwardXp",
  async (transaction, creatures: MagitechActorModel[], amount: number) => {
    requireGM(transaction.user);

    if (!creatures.length) refuse("KERNEL.Refused.nobodyChosen");
    for (const creature of creatures) {
      changeCount(transaction, creature, amount, "xp");
      await play(transaction, creature, (world, one) => finishRest(world, one, (state) => changed(state, {})));
    }
    return report(i18nText("MC.Actor.FIELDS.xp.label"), "star");
  },
);

/** The names of all that XP can raise, by key. */
export const growthOptions = (creature: MagitechActorModel): Record<string, string> =>
  Object.fromEntries(GROWTH_PATHS.map((path) => [path.split(".")[1] ?? "", localizeText(creature.labelAt(path))]));

export const growthPath = (key: string): string =>
  GROWTH_PATHS.find((path) => path.split(".")[1] === key) ?? refuse("KERNEL.Refused.nothingChosen");

/** A racial bonus counts toward the rating, and so toward its price. On a scratch transaction this is the dialog's preview. */
export function raise(transaction: Transaction, creature: MagitechActorModel, path: string): void {
  const [growth, key] = path.split(".") as [Growth, Attribute];
  const label = creature.labelAt(path);
  const stored = numberAt(transaction.state(creature), path);
  if (growth !== "defenses" && stored >= MAX_RATING) refuse("MC.Refused.atPeak", { label });
  const from = stored + (growth === "attributes" ? creature.attributes[key].racial : 0);
  transaction.apply(creature, (state) => ({
    state: withValueAt(state, path, stored + 1),
    facts: [i18nText("KERNEL.Fact.moves", { label, from, to: from + 1 }), ...ruledFacts(state, XP_RULES[growth])],
  }));
  transaction.relyOnExceptions(creature, XP_RULES[growth]);
  changeCount(transaction, creature, -xpCost(transaction.state(creature), growth, from), "xp");
}

export const spendXp = definePublicAction(
  "magitechSpendXp",
  (transaction, creature: MagitechActorModel, key: string) => {
    requireOwner(creature.parent, transaction.user);
    raise(transaction, creature, growthPath(key));
    return report(i18nText("MC.Sheet.spendXp"), "star", { speaker: actorRef(creature.parent) });
  },
);
