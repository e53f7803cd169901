import { audienceFor } from "../../../kernel/chat/audience.ts";
import { action } from "../../../kernel/hooks.ts";
import { named, say } from "../../../kernel/language.ts";
import { modelOf } from "../../../kernel/models/actor-model.ts";
import { readOnScale } from "../../../kernel/rolls/scale.ts";
import {
  findChoice,
  plain,
  readChoice,
  readOptions,
  readWholeOr,
  readWords,
  tidy,
} from "../../../kernel/rules/entry.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { phrase, type Text } from "../../../kernel/rules/text.ts";
import { listOf } from "../../../kernel/rules/values.ts";
import { setInitiatives } from "../../../kernel/table/encounter.ts";
import { modelsOf } from "../../../kernel/table/selection.ts";
import { postCard } from "../../../kernel/transactions/actions.ts";
import type { Draft } from "../../../kernel/transactions/transaction.ts";
import { actorRef, isUnknownToPlayers } from "../../../kernel/utils/actor-ref.ts";
import { requireOwner } from "../../../kernel/utils/permissions.ts";
import type { Aim, Exchange, Side } from "../data/message.ts";
import { Extra, Manifestation, Power } from "../models/items.ts";
import { type Aspect, ownerOf, Persona, personaOf } from "../models/persona.ts";
import { skillNames } from "../models/skills.ts";
import { castOfScene, findStage } from "../models/stage.ts";
import { type Attempt, bonusesFor, DIFFICULTY, newExchange, throwSide } from "../rolls/fate-roll.ts";
import { ESSENCE, requireEssence } from "../rules/essence.ts";
import { ACTIONS } from "../rules/fate.ts";
import { beginRecovery, recoveryDifficulty } from "../rules/harm.ts";
import { requireMagic } from "../rules/magic.ts";
import { SLOTS } from "../rules/state.ts";

export const MODIFIERS = { min: -LIMITS.stat, max: LIMITS.stat };
const ATTEMPT_OPTIONS = ["skill", "action", "modifier", "helpers", "stunts", "difficulty", "target"] as const;

export type Given = Partial<Record<(typeof ATTEMPT_OPTIONS)[number], unknown>>;

export const readSkill = (raw: unknown): string => readChoice(raw, phrase("TE.ItemField.skill"), skillNames());

function readAttempt(given: Given): Attempt {
  return {
    skill: readSkill(given.skill),
    action: readChoice(given.action ?? "overcome", phrase("TE.ItemField.action"), named(ACTIONS, "TE.Action")),
    modifier: readWholeOr(0, given.modifier, phrase("TE.Roll.modifier"), MODIFIERS),
    helpers: readWholeOr(0, given.helpers, phrase("TE.Roll.helpers"), { ...MODIFIERS, min: 0 }),
    stunts: [...new Set(listOf(given.stunts ?? []).map((stunt) => tidy(stunt instanceof Item ? stunt.id : stunt)))],
  };
}

/** Rolls, and drafts the card. Nothing follows from it until it is resolved, since invokes come after the dice. */
export async function draftExchange(
  persona: Persona,
  given: Given,
  { heading, aim = { kind: "plain" }, rating }: { heading?: Text; aim?: Aim; rating?: Side["bonuses"][number] } = {},
): Promise<Draft<Exchange>> {
  requireOwner(persona.parent, game.user);
  const attempt = readAttempt(given);
  const difficulty = readOnScale(given.difficulty, DIFFICULTY);
  const target = given.target ? actorRef(personaOf(given.target).parent) : null;
  if (target?.uuid === persona.parent.uuid) refuse("TE.Refused.againstSelf");
  const { roll, side } = await throwSide(persona, bonusesFor(persona, attempt, rating), audienceFor());
  const data = newExchange(side, { heading: heading ?? side.title, action: attempt.action, aim, difficulty, target });
  return { type: "terrinExchange", data, speaker: side.who, rolls: [roll], audience: side.audience };
}

/** The aspects that this user knows of, for one character to invoke or build on. */
export function knownAspects(persona: Persona, user: User, others: Persona[] = castOfScene()): Aspect[] {
  const isKnown = ({ parent }: Persona): boolean =>
    parent.hasPlayerOwner || parent.testUserPermission(user, "OBSERVER");
  const theirs = others
    .filter((other) => user.isGM || !isUnknownToPlayers(other.parent))
    .flatMap((other) => other.ownAspects(!isKnown(other)));
  const held = persona.invokes
    .filter(({ kind }) => kind !== "boost")
    .map(({ key, name }) => ({ key, name, owner: "" }));
  const all = [...persona.ownAspects(), ...(findStage()?.sceneAspects() ?? []), ...theirs, ...held];
  return all.filter(({ key }, index) => all.findIndex((other) => other.key === key) === index);
}

export const findAspect = <Found extends Pick<Aspect, "key" | "name">>(
  aspects: Found[],
  wanted: unknown,
): Found | undefined =>
  aspects.find(({ key }) => key === wanted) ?? aspects.find(({ name }) => plain(say(name)) === plain(wanted));

/** `aspect` is what an advantage is about: one that exists, or the words of a new one. */
export function aimFor(persona: Persona, { action, aspect }: { action?: unknown; aspect?: unknown }): Aim {
  if (findChoice(action, named(ACTIONS, "TE.Action")) !== "advantage") return { kind: "plain" };
  const name = readWords(aspect, phrase("TE.Roll.aspect"));
  const existing = findAspect(knownAspects(persona, game.user), name);
  return { kind: "aspect", name: existing?.name ?? name, key: existing?.key ?? "" };
}

export function requireUsable(item: Manifestation | Power): void {
  requireMagic(ownerOf(item), item instanceof Power ? "seeing" : "sorcery");
  requireEssence(findStage()?.essence ?? 0, item instanceof Power ? item.essence : ESSENCE.min);
}

/** `using` is a manifestation or a Seer's power, which needs its Essence. */
export const roll = action("terrinRoll", async (actor: unknown, options: unknown) => {
  const persona = personaOf(actor);
  const given = readOptions(options, ["aspect", "using", ...ATTEMPT_OPTIONS]);
  const using = given.using ? modelOf(Extra, given.using, phrase("TE.Wanted.magic")) : undefined;
  if (using instanceof Manifestation || using instanceof Power) requireUsable(using);
  else if (using) refuse("KERNEL.Refused.wrongDocument", { wanted: phrase("TE.Wanted.magic") });
  return postCard(await draftExchange(persona, given, { heading: using?.name, aim: aimFor(persona, given) }));
});

export const treat = action("terrinTreat", async (healer: unknown, hurt: unknown, slot: unknown, options: unknown) => {
  const [persona, patient] = [personaOf(healer), personaOf(hurt)];
  const chosen = readChoice(slot, phrase("TE.Sheet.consequences"), named(SLOTS, "TE.Slot"));
  beginRecovery(patient.state(), chosen, true);
  const given = {
    ...readOptions(options, ["skill", "modifier", "helpers", "stunts"]),
    difficulty: recoveryDifficulty(chosen, persona === patient),
  };
  const draft = await draftExchange(persona, given, {
    heading: phrase("TE.Roll.treating", { text: patient.consequences[chosen].text }),
    aim: { kind: "treat", patient: actorRef(patient.parent), slot: chosen },
  });
  return postCard(draft);
});

/** Turn order is by Notice, or by Empathy in a mental conflict. */
export function orderConflict(combatants: Combatant[]): Promise<void> {
  const skill = findStage()?.conflict === "mental" ? "empathy" : "notice";
  return setInitiatives(
    combatants.map((combatant) => [combatant, modelsOf(Persona, [combatant.actor])[0]?.rating(skill) ?? 0]),
  );
}
