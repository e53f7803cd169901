/** The effects in the sidebar and the compendiums, as statuses on a token's HUD and as words in a link. */
import { activeGame, gameOf } from "../../config/index.ts";
import { type ActorModel, effectsOn, statusOfEffect } from "../../data/index.ts";
import { effectTitle, type Inflicts } from "../../engine/index.ts";
import {
  commaList,
  type Duration,
  DURATION_UNITS,
  durationText,
  i18nText,
  LIMITS,
  present,
  readInteger,
  refuse,
  slug,
  type Text,
} from "../../rules/index.ts";
import { type Listing, listings } from "../../utils/index.ts";
import { applyEffect, endEffect } from "./giving.ts";
import { effectAt, type EffectChanges } from "./patterns.ts";

/** The world's game's effects, each name once. */
export function knownEffects(): Listing[] {
  const all = listings("Item", activeGame().effects?.type ?? "");
  return [...Map.groupBy(all, statusOfEffect).values()].flatMap(([first]) => first ?? []);
}

export const offeredEffects = (): Listing[] =>
  knownEffects()
    .filter(({ isVisible }) => isVisible)
    .sort((a, b) => a.name.localeCompare(b.name));

/** Gives or ends the effect that a status stands for. Nothing, where it stands for none. */
export function toggleEffect(model: ActorModel, id: string, active: boolean | undefined): Promise<unknown> | undefined {
  const held = effectsOn(model).filter((effect) => statusOfEffect(effect) === id);
  if (held.length) return Promise.all(active ? [] : held.map((effect) => endEffect(effect)));
  const isOfThisGame = gameOf(model.parent) === activeGame();
  const isPlainStatus = model.parent.effects.some(({ statuses }) => statuses.size === 1 && statuses.has(id));
  const listing =
    isOfThisGame && !isPlainStatus ? offeredEffects().find((one) => statusOfEffect(one) === id) : undefined;
  if (!listing) return undefined;
  return active === false ? Promise.resolve() : effectAt(listing.uuid).then((effect) => applyEffect([model], effect));
}

/** An effect as a link names it. */
export interface NamedEffect extends EffectChanges {
  uuid: string;
  name: string;
}

/** Takes the longest run of a link's words that is one of some names. It gives the words before and after it too. */
export function takeName<Thing>(
  words: string[],
  things: readonly Thing[],
  namesOf: (thing: Thing) => string[],
): { thing: Thing; before: string[]; after: string[] } | undefined {
  const byName = new Map(things.flatMap((thing) => namesOf(thing).map((name) => [slug(name), thing] as const)));
  const slugs = words.map((word) => (word.includes("[") ? "" : slug(word)));
  // Each word has a letter at least, so no run can have more words than the longest name has letters.
  const longest = Math.max(0, ...[...byName.keys()].map(({ length }) => length));
  for (let length = Math.min(words.length, longest); length > 0; length--)
    for (let start = 0; start + length <= words.length; start++) {
      const run = slugs.slice(start, start + length);
      const thing = run.every(Boolean) ? byName.get(run.join("")) : undefined;
      if (thing !== undefined) return { thing, before: words.slice(0, start), after: words.slice(start + length) };
    }
  return undefined;
}

const isNumber = (word = ""): boolean => /^[+-]?\d+$/.test(word);

/** Takes "burning", "burning 2" or "stunned for 2 rounds" out of a link's words. */
export function takeEffect(words: string[]): [NamedEffect | undefined, string[]] {
  const found = takeName(words, knownEffects(), ({ name, originalName }) => [originalName, name]);
  if (!found) return [undefined, words];
  const rest = found.after.filter((word, index) => word !== "for" || !isNumber(found.after[index + 1]));
  const unitAt = (index: number): Duration["unit"] | undefined =>
    isNumber(rest[index])
      ? DURATION_UNITS.slice(1, 6).find((unit) => [unit, unit.slice(0, -1)].includes(rest[index + 1] ?? ""))
      : undefined;
  const severity = isNumber(rest[0]) && !unitAt(0) ? readEffectSeverity(rest.shift()) : undefined;
  const unit = unitAt(0);
  const duration = unit && {
    unit,
    value: readInteger(rest.splice(0, 2)[0], i18nText(`KERNEL.Effect.Unit.${unit}`), { min: 1, max: LIMITS.pool }),
  };
  return [{ uuid: found.thing.uuid, name: found.thing.name, severity, duration }, [...found.before, ...rest]];
}

export const readEffectSeverity = (raw: unknown): number =>
  readInteger(raw, i18nText("KERNEL.Item.FIELDS.severity.label"), { min: -LIMITS.stat, max: LIMITS.stat });

export const namedEffectText = ({ name, severity, duration }: NamedEffect): Text =>
  commaList(present<Text>([effectTitle(name, severity), duration && durationText(duration)]));

/** After an effect that has no severity, a bare number counts rounds. */
export async function inflictsNamed(named: NamedEffect | undefined): Promise<Inflicts[]> {
  if (!named) return [];
  const { uuid: effect, severity, duration } = named;
  const countsRounds = !duration && !(await effectAt(effect)).hasSeverity;
  return [{ effect, severity, duration, rounds: countsRounds ? Math.abs(severity ?? 0) : null }];
}

/** Refuses a link that has words left over. */
export function requireNoMoreWords(words: string[]): void {
  if (words.length) refuse("KERNEL.Refused.linkWords", { text: words.join(" ") });
}

/** The words that only join a link's parts. */
export const withoutJoiners = (words: string[]): string[] =>
  words
    .map((word) => word.replace(/^([^(),]+)[,;]$/, "$1"))
    .filter((word) => !["and", "or", "vs", "vs.", "against", "dc", "damage"].includes(word));

export function refuseEffectName(words: string[]): never {
  return refuse("KERNEL.Refused.effectName", {
    text: words.join(" "),
    names: offeredEffects()
      .map(({ name }) => name)
      .join(", "),
  });
}
