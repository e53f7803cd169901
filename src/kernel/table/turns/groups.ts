/** Which foes may share a place, and how the GM parts them and rejoins them. */
import { creatureModelOf, summonerOf } from "../../data/index.ts";
import { refuse } from "../../rules/index.ts";
import { defineJob } from "../../transactions/index.ts";
import {
  actingIn,
  flagPath,
  GROUP_MARK,
  groupLineOf,
  groupOf,
  LINE,
  type Patch,
  placesIn,
  rankOf,
  requireGM,
  TIE_BREAKERS,
  updateIn,
} from "../../utils/index.ts";
import { keepingTheTurn } from "./keeping-the-turn.ts";
import { extraTurnOf } from "./tie-breakers.ts";
import { onTurnChanged } from "./turn-events.ts";

/** Unlinked tokens of one actor and one side are of one kind. A summon and a further turn follow someone else's place. */
function kindOf(combatant: Combatant): string | undefined {
  const { actor, token } = combatant;
  const isFoe = token && actor?.isToken && !actor.hasPlayerOwner && creatureModelOf(actor);
  return isFoe && !summonerOf(token) && !extraTurnOf(combatant) ? `${token.actorId} ${token.disposition}` : undefined;
}

/** Some combatants in lists of one kind. Whoever is of none has a list of their own. */
export const byKind = (combatants: readonly Combatant[]): Combatant[][] => [
  ...Map.groupBy(combatants, (one) => kindOf(one) ?? one).values(),
];

/** The line of a new group, which no other place in its encounter has. */
export function newGroupLine([first, ...others]: readonly Combatant[]): string {
  const taken = first?.parent.turns.filter((one) => one !== first && !others.includes(one)).map(groupLineOf) ?? [];
  let line = `${first?.id ?? ""}${GROUP_MARK}`;
  while (taken.includes(line)) line += GROUP_MARK;
  return line;
}

/** The place that a foe who stands alone could join: that of its kind which is acting, or else the largest. */
export function placeToJoin(combatant: Combatant): Combatant[] | undefined {
  const kind = kindOf(combatant);
  const acting = actingIn(combatant.parent);
  if (!kind || groupOf(combatant).length > 1 || acting.includes(combatant)) return undefined;
  const places = placesIn(combatant.parent).filter(
    ([first]) => first && first !== combatant && first.initiative !== null && kindOf(first) === kind,
  );
  const isActing = (place: Combatant[]): boolean => place.some((one) => acting.includes(one));
  return places.find(isActing) ?? places.toSorted((a, b) => b.length - a.length)[0];
}

export const mayPart = (combatant: Combatant): boolean => groupOf(combatant).length > 1 && !extraTurnOf(combatant);

/** Each keeps its initiative, and acts straight after the group that it leaves. */
export const partFromGroup = defineJob("partFromGroup", async (leaving: Combatant[], { user }) => {
  requireGM(user);
  const combat = leaving[0]?.parent;
  if (!combat || !leaving.every((one) => one.parent === combat && mayPart(one))) refuse("KERNEL.Refused.notInGroup");
  const patches = leaving.map((one): Patch => ({ _id: one.id, [flagPath(LINE)]: `${groupLineOf(one)}${one.id}` }));
  await keepingTheTurn(combat, () => updateIn(combat, "Combatant", patches), leaving);
  return null;
});

export const joinGroup = defineJob("joinGroup", async (combatant: Combatant, { user }) => {
  requireGM(user);
  const [first, ...others] = placeToJoin(combatant) ?? [];
  if (!first) refuse("KERNEL.Refused.noGroup");
  const combat = first.parent;
  const members = [first, ...others, combatant];
  const rank: Patch = {
    initiative: first.initiative,
    [flagPath(TIE_BREAKERS)]: rankOf(first).initiative.slice(1),
    [flagPath(LINE)]: groupLineOf(first) || newGroupLine(members),
  };
  const patches = members.map(({ id }) => ({ _id: id, ...rank }));
  await keepingTheTurn(combat, () => updateIn(combat, "Combatant", patches));
  // Whoever joins the turn that is under way starts it now.
  onTurnChanged(combat);
  return null;
});
