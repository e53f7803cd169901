/** Whom the bar is for. */
import { activeGame, gameOf } from "../../config/index.ts";
import { ActorModel, creatureModelOf, eachOnce } from "../../data/index.ts";
import { actingIn, byRecency, combatantOf, hasTheTurn } from "../../utils/index.ts";
import { isDown } from "./targets.ts";

export interface Subjects {
  /** The one whose pools and actions it shows. */
  model: ActorModel;
  /** Those who could act with them: the rest of the selection, or of their place in the order. */
  others: ActorModel[];
  /** Whether those act with them unless the user says otherwise. */
  areTogether: boolean;
  /** The encounter in which it is their turn. */
  turn: Combat | undefined;
}

const creaturesOf = (actors: (Actor | null | undefined)[]): ActorModel[] =>
  eachOnce(actors.flatMap((actor) => (actor?.isOwner && gameOf(actor) ? (creatureModelOf(actor) ?? []) : [])));

/** The encounter that was played last, whichever the tracker shows. */
export const fightUnderWay = (): Combat | undefined => game.combats.filter(({ started }) => started).sort(byRecency)[0];

/** A player's character, or another of theirs if that one is in the fight or of the game that is being played. */
function ownCharacter(): ActorModel[] {
  const owned = creaturesOf([game.user.character, ...(game.user.isGM ? [] : game.actors)]);
  const characters = owned.filter(({ kind, parent }) => kind.isCharacter || parent === game.user.character);
  const rank = ({ parent }: ActorModel): number => (combatantOf(parent) ? 0 : gameOf(parent) === activeGame() ? 1 : 2);
  return characters.sort((a, b) => rank(a) - rank(b)).slice(0, 1);
}

/** A new turn takes the bar from whoever was selected before it, until something is selected again. */
export function subjectsOf(followsTurn: boolean): Subjects | undefined {
  const fight = fightUnderWay();
  const acting = creaturesOf((fight ? actingIn(fight) : []).map(({ actor }) => actor));
  const standing = acting.filter((one) => !isDown(one));
  const selected = creaturesOf(canvas.tokens?.controlled.map(({ actor }) => actor) ?? []);
  const inTurn = standing.length ? standing : acting;
  const choices = [followsTurn ? inTurn : [], selected, inTurn, ownCharacter()];
  const [model, ...rest] = choices.find(({ length }) => length) ?? [];
  if (!model) return undefined;
  const hasTurn = hasTheTurn(model.parent);
  const group = rest.length || !standing.includes(model) ? rest : standing;
  const isAlike = (other: ActorModel): boolean =>
    other !== model && other.kind === model.kind && other.parent.hasPlayerOwner === model.parent.hasPlayerOwner;
  return {
    model,
    others: group.filter(isAlike),
    areTogether: rest.length > 0,
    turn: hasTurn ? combatantOf(model.parent)?.parent : undefined,
  };
}
