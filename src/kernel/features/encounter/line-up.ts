/** Who fights in an encounter: its tokens that are on the scene already, and the copies that are still to be placed. */
import { gameOf } from "../../config/index.ts";
import { type ActorModel, actorModelOf, anyActor, type EncounterModel, roleOf } from "../../data/index.ts";
import { catchRefusal, present, range, Refusal, refuse } from "../../rules/index.ts";
import { flagOf, importedFrom, isActor } from "../../utils/index.ts";
import { ENCOUNTER } from "./actions.ts";

export interface FoeRow {
  uuid: string;
  name: string;
  count: number;
  /** The actor in the sidebar or a compendium that they are copies of, or why it will not do. */
  pattern: ActorModel | Refusal;
  /** All of its tokens that stand on the scene, whether or not the count has room for them. */
  standing: TokenDocument[];
  /** Those who have fallen there are part of the count, so that nobody takes their place. */
  fallen: number;
}

export interface LineUp {
  rows: FoeRow[];
  /** The encounter's tokens that stand on the scene, and that its counts leave out. */
  surplus: TokenDocument[];
  /** Once all its foes have fallen, it can be played again. These are what is left of the last time. */
  leftOver: TokenDocument[];
  chest: TokenDocument | undefined;
}

/** The copy in the sidebar is the one that would be placed, and the GM may have changed it. */
export const asImported = (actor: Actor): Actor => (actor.pack ? importedFrom(actor.uuid) : undefined) ?? actor;

/** `members` are the party's. */
export function requireFoe(encounter: EncounterModel, actor: Actor, members: readonly ActorModel[]): ActorModel {
  const { name } = actor;
  if (gameOf(actor) !== gameOf(encounter.parent)) refuse("KERNEL.Refused.otherGame", { name });
  const foe = anyActor(actor);
  if (foe.kind.isPlace || foe.isFallen) refuse("KERNEL.Forecast.cannotFight", { name });
  return members.some(({ parent }) => parent === actor) ? refuse("KERNEL.Encounter.inParty", { name }) : foe;
}

const isFallen = ({ actor }: TokenDocument): boolean => actorModelOf(actor)?.isFallen !== false;

export async function readLineUp(
  encounter: EncounterModel,
  scene: Scene | null | undefined,
  members: readonly ActorModel[],
): Promise<LineUp> {
  const tokens = scene?.tokens.contents ?? [];
  const own = tokens.filter((token) => flagOf(token, ENCOUNTER) === encounter.parent.uuid);
  const chest = own.find(({ actor }) => actorModelOf(actor)?.kind.isPlace);
  const foes = own.filter((token) => !actorModelOf(token.actor)?.kind.isPlace);
  const isOver = foes.length > 0 && foes.every(isFallen);
  const found: unknown[] = await Promise.all(encounter.foes.map(({ uuid }) => foundry.utils.fromUuid(uuid)));
  const unclaimed = new Set([...(isOver ? [] : foes), ...tokens.filter(({ actorLink }) => actorLink)]);
  const rows = encounter.foes.map(({ uuid, name, count }, index): FoeRow => {
    const actor = [found[index]].filter(isActor).map(asImported)[0];
    const placed = [...unclaimed].filter(({ baseActor }) => baseActor === actor);
    for (const token of placed) unclaimed.delete(token);
    const standing = placed.filter((token) => !isFallen(token));
    const pattern = catchRefusal(() =>
      requireFoe(encounter, actor ?? refuse("KERNEL.Encounter.foeGone", { name }), members),
    );
    return { uuid, name: actor?.name ?? name, count, pattern, standing, fallen: placed.length - standing.length };
  });
  const kept = rows.flatMap((row) => tokensIn(row));
  const surplus = foes.filter((token) => !isFallen(token) && !kept.includes(token));
  return { rows, surplus, chest, leftOver: isOver ? own : [] };
}

/** How many of a row are still to be fought. */
export const livingIn = ({ count, fallen }: FoeRow): number => Math.max(0, count - fallen);

export const tokensIn = (row: FoeRow, living = livingIn(row)): TokenDocument[] => row.standing.slice(0, living);

/** The tokens come first. A row that has somebody to add and nobody to copy refuses. */
export function fightersIn(row: FoeRow, living = livingIn(row)): ActorModel[] {
  const placed = present(tokensIn(row, living).map(({ actor }) => actorModelOf(actor)));
  const copies = range(living - placed.length).map(() => {
    if (row.pattern instanceof Refusal) throw row.pattern;
    return row.pattern;
  });
  return [...placed, ...copies];
}

/** There is only one of a boss, or of someone whose token is linked. */
export const isUnique = ({ pattern }: FoeRow): boolean =>
  !(pattern instanceof Refusal) &&
  (roleOf(pattern) === "boss" || pattern.turns > 1 || pattern.parent.prototypeToken.actorLink);
