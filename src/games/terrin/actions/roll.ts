import { modelsOf, type Target, targetRef } from "../../../kernel/data/index.ts";
import { i18nText, LIMITS, readChoice, readWords, refuse, slug, type Text } from "../../../kernel/rules/index.ts";
import { setInitiatives } from "../../../kernel/table/index.ts";
import { action, type Draft, postCard } from "../../../kernel/transactions/index.ts";
import { actorRef, audienceFor, isUnknownToPlayers, localizeText, requireOwner } from "../../../kernel/utils/index.ts";
import { type Aspect, ownerOf, TerrinActorModel } from "../data/actor/character.ts";
import { charactersInScene, findScene } from "../data/actor/scene.ts";
import { type ManifestationModel, PowerModel } from "../data/item.ts";
import type { Exchange, Purpose, Side } from "../data/message.ts";
import { skillNames } from "../data/skills.ts";
import { type Attempt, bonusesFor, newExchange, rollSide } from "../dice/fate-roll.ts";
import { ESSENCE, requireEssence } from "../rules/essence.ts";
import type { Action } from "../rules/fate.ts";
import { beginRecovery, recoveryDifficulty } from "../rules/harm.ts";
import { requireMagic } from "../rules/magic.ts";
import type { Slot } from "../rules/state.ts";

export const MODIFIERS = { min: -LIMITS.stat, max: LIMITS.stat };

/** What a roller adds to their skill. */
export type Bonuses = Omit<Attempt, "skill" | "action">;

export const NO_BONUSES: Bonuses = { modifier: 0, helpers: 0, stunts: [] };

/** A roll, and what it is up against. */
export interface Contest extends Attempt {
  difficulty: number | null;
  target?: Target<TerrinActorModel> | undefined;
}

export const readSkill = (raw: unknown): string =>
  readChoice(raw, i18nText("TE.Item.FIELDS.skill.label"), skillNames());

/** Rolls, and drafts the card. Nothing follows from it until it is resolved, since invokes come after the dice. */
export async function draftExchange(
  character: TerrinActorModel,
  { difficulty, target: opponent, ...attempt }: Contest,
  {
    heading,
    purpose = { kind: "plain" },
    rating,
  }: { heading?: Text; purpose?: Purpose; rating?: Side["bonuses"][number] } = {},
): Promise<Draft<Exchange>> {
  requireOwner(character.parent, game.user);
  const target = opponent ? targetRef(opponent) : null;
  if (target?.uuid === character.parent.uuid) refuse("TE.Refused.againstSelf");
  const { roll, side } = await rollSide(character, bonusesFor(character, attempt, rating), audienceFor());
  const data = newExchange(side, {
    heading: heading ?? side.title,
    action: attempt.action,
    purpose,
    difficulty,
    target,
  });
  return { type: "terrinExchange", data, speaker: side.who, rolls: [roll], audience: side.audience };
}

/** The aspects that this user knows of, for one character to invoke or build on. */
export function knownAspects(
  character: TerrinActorModel,
  user: User,
  others: TerrinActorModel[] = charactersInScene(),
): Aspect[] {
  const isKnown = ({ parent }: TerrinActorModel): boolean =>
    parent.hasPlayerOwner || parent.testUserPermission(user, "OBSERVER");
  const theirs = others
    .filter((other) => user.isGM || !isUnknownToPlayers(other.parent))
    .flatMap((other) => other.ownAspects(!isKnown(other)));
  const held = character.invokes
    .filter(({ kind }) => kind !== "boost")
    .map(({ key, name }) => ({ key, name, owner: "" }));
  const all = [...character.ownAspects(), ...(findScene()?.sceneAspects() ?? []), ...theirs, ...held];
  return all.filter(({ key }, index) => all.findIndex((other) => other.key === key) === index);
}

export const findAspect = <Found extends Pick<Aspect, "key" | "name">>(
  aspects: Found[],
  wanted: string,
): Found | undefined =>
  aspects.find(({ key }) => key === wanted) ?? aspects.find(({ name }) => slug(localizeText(name)) === slug(wanted));

/** `aspect` is what an advantage is about: one that exists, or the words of a new one. */
export function purposeOf(
  character: TerrinActorModel,
  { action, aspect }: { action?: Action; aspect?: string },
): Purpose {
  if (action !== "advantage") return { kind: "plain" };
  const name = readWords(aspect, i18nText("TE.Roll.aspect"));
  const existing = findAspect(knownAspects(character, game.user), name);
  return { kind: "aspect", name: existing?.name ?? name, key: existing?.key ?? "" };
}

export function requireUsable(item: ManifestationModel | PowerModel): void {
  requireMagic(ownerOf(item), item instanceof PowerModel ? "seeing" : "sorcery");
  requireEssence(findScene()?.essence ?? 0, item instanceof PowerModel ? item.essence : ESSENCE.min);
}

/** `using` is a manifestation or a Seer's power, which needs its Essence. */
export const roll = action(
  "terrinRoll",
  async (
    character: TerrinActorModel,
    { using, ...options }: Contest & { aspect?: string; using?: ManifestationModel | PowerModel },
  ) => {
    if (using) requireUsable(using);
    const purpose = purposeOf(character, options);
    return postCard(await draftExchange(character, options, { heading: using?.name, purpose }));
  },
);

export const treat = action(
  "terrinTreat",
  async (healer: TerrinActorModel, patient: TerrinActorModel, slot: Slot, options: Bonuses & { skill: string }) => {
    beginRecovery(patient.state(), slot, true);
    const difficulty = recoveryDifficulty(slot, healer === patient);
    const draft = await draftExchange(
      healer,
      { ...options, action: "overcome", difficulty },
      {
        heading: i18nText("TE.Roll.treating", { text: patient.consequences[slot].text }),
        purpose: { kind: "treat", patient: actorRef(patient.parent), slot },
      },
    );
    return postCard(draft);
  },
);

/** Turn order is by Notice, or by Empathy in a mental conflict. */
export function orderConflict(combatants: Combatant[]): Promise<void> {
  const skill = findScene()?.conflict === "mental" ? "empathy" : "notice";
  return setInitiatives(
    combatants.map((combatant) => [combatant, modelsOf(TerrinActorModel, [combatant.actor])[0]?.rating(skill) ?? 0]),
  );
}
