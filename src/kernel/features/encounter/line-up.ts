/** Who fights in an encounter: its tokens that are on the scene already, and the copies that are still to be placed. */
import { gameOf } from "../../config/index.ts";
import {
  type ActorModel,
  actorModelOf,
  anyActor,
  beatenWhoLeft,
  type Delta,
  encounterKeyOf,
  type EncounterModel,
  levelOf,
  roleOf,
  unsavedActor,
  withDelta,
} from "../../data/index.ts";
import { i18nText, present, range, Refusal, refuse } from "../../rules/index.ts";
import { asImported, isActor } from "../../utils/index.ts";
import { deltaAtLevel } from "../foes/index.ts";
import type { Subject } from "./actions.ts";
import { combatantsOfToken } from "./tracker.ts";

/** What a row's new tokens are made from. */
export interface Pattern {
  /** In the sidebar or a compendium. */
  actor: Actor;
  /** What takes it to the row's level, and the foe as that leaves it. */
  delta: Delta;
  foe: ActorModel;
}

export interface FoeRow {
  uuid: string;
  name: string;
  count: number;
  levels: number;
  pattern: Pattern | Refusal;
  /** All of its tokens that stand on the scene, whether or not the count has room for them. */
  standing: TokenDocument[];
  /** Those who have fallen there are part of the count, so that nobody takes their place. */
  fallen: number;
}

export interface LineUp {
  rows: FoeRow[];
  /** The encounter's tokens that stand on the scene, and that its counts leave out. */
  surplus: TokenDocument[];
  /** Once its fight is over it can be played again. These are the bodies, and the chest if it has been shown. */
  leftOver: TokenDocument[];
  chest: TokenDocument | undefined;
}

/** `members` are the party's. */
export function requireFoe(encounter: EncounterModel, actor: Actor, members: readonly ActorModel[]): ActorModel {
  const { name } = actor;
  if (gameOf(actor) !== gameOf(encounter.parent)) refuse("KERNEL.Refused.otherGame", { name });
  const foe = anyActor(actor);
  if (foe.kind.isPlace || foe.isFallen) refuse("KERNEL.Forecast.cannotFight", { name });
  return members.some(({ parent }) => parent === actor) ? refuse("KERNEL.Encounter.inParty", { name }) : foe;
}

export async function patternOf({ encounter, members }: Subject, actor: Actor, levels: number): Promise<Pattern> {
  const own = requireFoe(encounter, actor, members);
  const delta = await deltaAtLevel(own, Math.max(0, levelOf(own) + levels));
  return { actor, delta, foe: delta.items ? anyActor(unsavedActor(withDelta(actor, delta))) : own };
}

const isPlace = ({ actor }: TokenDocument): boolean => actorModelOf(actor)?.kind.isPlace ?? false;

const isFallen = (token: TokenDocument): boolean =>
  actorModelOf(token.actor)?.isFallen !== false || combatantsOfToken(token).some(({ defeated }) => defeated);

function keptIfRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}

export async function readLineUp(subject: Subject): Promise<LineUp> {
  const { encounter, scene } = subject;
  const { key } = encounter;
  const tokens = scene?.tokens.contents ?? [];
  const own = tokens.filter((token) => encounterKeyOf(token) === key);
  const chest = own.find(isPlace);
  const foes = own.filter((token) => !isPlace(token));
  const begun = game.combats.filter(({ started, _source }) => started && (_source.scene ?? scene?.id) === scene?.id);
  const cleared = begun.flatMap(beatenWhoLeft).filter((foe) => foe.encounter === key);
  const isUnderWay = cleared.length > 0 || foes.flatMap(combatantsOfToken).some(({ parent }) => parent.started);
  const isOver = !isUnderWay && foes.every(isFallen);
  const unclaimed = new Set([...(isOver ? [] : foes), ...tokens.filter(({ actorLink }) => actorLink)]);
  const rows: FoeRow[] = [];
  for (const row of encounter.foes) {
    const found: unknown = await foundry.utils.fromUuid(row.uuid);
    const actor = isActor(found) ? asImported(found) : undefined;
    const placed = [...unclaimed].filter(({ baseActor }) => baseActor === actor);
    for (const token of placed) unclaimed.delete(token);
    const standing = placed.filter((token) => !isFallen(token));
    const gone = cleared.filter(
      ({ pattern, who }) => pattern === actor?.id && !placed.some((one) => one.actor?.uuid === who.uuid),
    );
    const pattern = actor
      ? await patternOf(subject, actor, row.levels).catch(keptIfRefusal)
      : new Refusal(i18nText("KERNEL.Encounter.foeGone", { name: row.name }));
    rows.push({
      ...row,
      name: actor?.name ?? row.name,
      pattern,
      standing,
      fallen: placed.length - standing.length + gone.length,
    });
  }
  const kept = rows.flatMap((row) => tokensIn(row));
  const surplus = foes.filter((token) => !isFallen(token) && !kept.includes(token));
  const isSpent = (token: TokenDocument): boolean => token !== chest || (!token.hidden && encounter.foes.length > 0);
  return { rows, surplus, chest, leftOver: isOver ? own.filter(isSpent) : [] };
}

/** How many of a row are still to be fought. */
export const livingIn = ({ count, fallen }: FoeRow): number => Math.max(0, count - fallen);

export const tokensIn = (row: FoeRow, living = livingIn(row)): TokenDocument[] => row.standing.slice(0, living);

/** A row that has nobody to copy refuses. */
export function requirePattern({ pattern }: FoeRow): Pattern {
  if (pattern instanceof Refusal) throw pattern;
  return pattern;
}

/** The tokens come first, and then the copies. */
export function fightersIn(row: FoeRow, living = livingIn(row)): ActorModel[] {
  const placed = present(tokensIn(row, living).map(({ actor }) => actorModelOf(actor)));
  return [...placed, ...range(living - placed.length).map(() => requirePattern(row).foe)];
}

/** There is only one of a boss, or of someone whose token is linked. */
export const isUnique = ({ pattern }: FoeRow): boolean =>
  !(pattern instanceof Refusal) &&
  (roleOf(pattern.foe) === "boss" || pattern.foe.turns > 1 || pattern.actor.prototypeToken.actorLink);

/** Hidden on the map, or only in the tracker. */
export const isHidden = (token: TokenDocument): boolean =>
  [token, ...combatantsOfToken(token)].some(({ hidden }) => hidden);
