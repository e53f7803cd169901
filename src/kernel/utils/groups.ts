/** Foes of one kind share a place in the turn order. They are those whose ranks are the same, with a group's line. */
import { byRank, type Rank } from "../engine/index.ts";
import { listOf, oneLine } from "../rules/index.ts";
import { actorRef, isUnseen } from "./actor-ref.ts";
import { flagOf } from "./flags.ts";
import { localize } from "./localization.ts";

/** The flags that hold what decides a combatant's place among equal initiatives. */
export const TIE_BREAKERS = "tieBreakers";
export const LINE = "line";

/** A group's line ends with this. It sorts after the summons of whoever the line is named for. */
export const GROUP_MARK = "~";

const lineOf = (combatant: Combatant): string => oneLine(flagOf(combatant, LINE));

export const rankOf = (combatant: Combatant): Rank => ({
  initiative: [
    combatant.initiative ?? Number.MIN_SAFE_INTEGER,
    ...listOf(flagOf(combatant, TIE_BREAKERS) ?? []).map(Number),
  ],
  line: lineOf(combatant) || (combatant.id ?? ""),
});

/** The flag that holds a combatant's name as it joined. Its live name changes when its token is deleted. */
export const SORT_NAME = "sortName";

/** One language for everyone, since each client sorts for itself. */
const NAMES = new Intl.Collator("en", { numeric: true });

const sortNameOf = (combatant: Combatant): string => `${oneLine(flagOf(combatant, SORT_NAME))} ${combatant.id}`;

/** The turn order. Ties go by what was stored with the roll, so it holds on every client. */
export const byTurnOrder = (a: Combatant, b: Combatant): number =>
  byRank(rankOf(a), rankOf(b)) || Number(a.isNPC) - Number(b.isNPC) || NAMES.compare(sortNameOf(a), sortNameOf(b));

/** Empty for a combatant that has a place of its own. */
export function groupLineOf(combatant: Combatant): string {
  const line = lineOf(combatant);
  return combatant.initiative !== null && line.endsWith(GROUP_MARK) ? line : "";
}

/** A player can write their own combatant's flags, so theirs is never one of a group. */
const sharesPlace = (a: Combatant, b: Combatant): boolean =>
  Boolean(groupLineOf(a)) && !byRank(rankOf(a), rankOf(b)) && [a, b].every(({ actor }) => !actor?.hasPlayerOwner);

/** The turn order, with those who act together in one list. */
export function placesIn({ turns }: Combat): Combatant[][] {
  const places: Combatant[][] = [];
  for (const combatant of turns) {
    const last = places.at(-1);
    if (last?.[0] && sharesPlace(last[0], combatant)) last.push(combatant);
    else places.push([combatant]);
  }
  return places;
}

/** Those who share a combatant's place, in order and with itself. The hidden and the defeated are among them. */
export const groupOf = (combatant: Combatant): Combatant[] =>
  (groupLineOf(combatant) ? placesIn(combatant.parent).find((place) => place.includes(combatant)) : undefined) ?? [
    combatant,
  ];

/** Those whose turn it is. */
export const actingIn = ({ started, combatant }: Combat): Combatant[] =>
  started && combatant ? groupOf(combatant) : [];

/** The member on whom the tracker rests. Foundry marks that one for everyone, so it is one whom the players can see. */
export function leaderOf(members: readonly Combatant[]): Combatant | undefined {
  const standing = members.filter(({ isDefeated }) => !isDefeated);
  const isInSight = ({ hidden, token }: Combatant): boolean => !hidden && !token?.hidden;
  return standing.find(isInSight) ?? members.find(isInSight) ?? standing[0] ?? members[0];
}

/** The members that this viewer may know of. */
export const knownMembers = (members: readonly Combatant[]): Combatant[] =>
  members.filter(({ hidden, actor }) => game.user.isGM || (!hidden && !(actor && isUnseen(actorRef(actor)))));

/** What some tokens' names have in common, without the numbers that Foundry appends. */
export function sharedName(names: readonly string[]): string {
  const [first = [], ...others] = names.map((name) => name.replace(/\s*\(\d+\)$|\s+\d+$/, "").split(" "));
  const shared = first.filter((word) => others.every((words) => words.includes(word)));
  return (shared.length ? shared : first).join(" ");
}

/** A place's name as this viewer may know it, such as "Goblin ×4". It counts those who stand, unless none does. */
export function groupName(members: readonly Combatant[]): string {
  const known = knownMembers(members);
  const standing = known.filter(({ isDefeated }) => !isDefeated);
  const names = known.map(({ name }) => name ?? "");
  if (names.length < 2) return names[0] ?? localize("KERNEL.someone");
  return localize("KERNEL.Group.name", { name: sharedName(names), count: standing.length || known.length });
}
