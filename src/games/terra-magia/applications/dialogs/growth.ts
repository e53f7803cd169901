import { askThen, type Tool } from "../../../../kernel/applications/index.ts";
import { current, modelsOf, type UndoRecord } from "../../../../kernel/data/index.ts";
import { askWho } from "../../../../kernel/dialogs/index.ts";
import { award, readAward } from "../../../../kernel/features/party/index.ts";
import { type Change, i18nText, LIMITS } from "../../../../kernel/rules/index.ts";
import { actorAt, localize } from "../../../../kernel/utils/index.ts";
import { awardLevel, awardXp } from "../../actions/growth.ts";
import { CreatureModel } from "../../data/actor/creature.ts";
import { growth } from "../../data/settings.ts";
import { hasEarnedLevel } from "../../rules/growth.ts";

export const askToLevel = async (creature: CreatureModel): Promise<void> =>
  (await import("../builder/level-up.ts")).askToLevelUp(current(creature));

/** `earned` is what the card of a fight's end offers. */
export function askToAwardXp(
  members: Actor[],
  earned?: { amount: number; card: ChatMessage; skip: boolean },
): Promise<void> {
  const { xp } = growth.get();
  const usual = earned?.amount ?? Math.ceil(xp / 2);
  const title = i18nText(usual ? "TM.Growth.awardXp" : "TM.Growth.awardLevel");
  return askThen({ title, icon: "star", confirm: title, skip: earned?.skip }, (form) => {
    const hint = localize("TM.Growth.xpHint", { xp });
    const label = i18nText("TM.Actor.FIELDS.xp.label");
    // What a fight has earned is a number, which its card goes on to show.
    const amount = earned?.amount
      ? form.integer("amount", label, { min: 1, max: LIMITS.money }, usual, { hint })
      : usual && form.read("amount", label, String(usual), (raw) => readAward(raw, label), { hint });
    const creatures = modelsOf(CreatureModel, askWho(form, members));
    if (typeof amount === "string") return () => award(creatures, amount, { of: "xp", each: true });
    return () => (amount ? awardXp(creatures, amount, earned?.card) : awardLevel(creatures));
  });
}

/** A card that gives XP or a milestone offers the level, to each who has now earned one. */
export function levelTools(records: UndoRecord[]): Tool[] {
  const isAward = ({ path, from, to }: Change): boolean =>
    ["xp", "milestones"].includes(path) && Number(to) > Number(from);
  const awarded = records.flatMap(({ changes }) =>
    changes.flatMap((change) => (change.kind === "state" && change.changes.some(isAward) ? actorAt(change.uuid) : [])),
  );
  return modelsOf(CreatureModel, awarded)
    .filter((creature) => !game.user.isGM && creature.parent.isOwner && hasEarnedLevel(creature, growth.get()))
    .map((creature) => ({
      label: localize("KERNEL.Sheet.control", { label: i18nText("TM.Growth.levelUp"), name: creature.name }),
      icon: "angles-up",
      use: () => askToLevel(creature),
    }));
}
