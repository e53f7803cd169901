/** The foes of a forecast: tokens that are on the map already, and copies that are still to be placed. */
import { type Position, tokenOf } from "../../canvas/index.ts";
import { middleOf, placeToken } from "../../canvas/placing.ts";
import { activeGame, gameOf } from "../../config/index.ts";
import { type ActorModel, actorModelOf, creatureModelOf, current } from "../../data/index.ts";
import { LIMITS, present, range, refuse } from "../../rules/index.ts";
import { actorInWorld, documentAt, levelFor } from "../../utils/index.ts";

export interface FoeRow {
  /** The actor in the sidebar or a compendium that they are copies of. */
  pattern: ActorModel;
  tokens: TokenDocument[];
  toPlace: number;
}

/** New foes start this many spaces from the party. */
const DISTANCE = 6;

const isStanding = ({ uuid, actor }: TokenDocument): boolean =>
  Boolean(documentAt(uuid)) && actorModelOf(actor)?.isFallen === false;

/** From the party toward the middle of the scene, or the middle itself where the party is not on it. */
function startingPoint(scene: Scene, leader: TokenDocument | undefined): Position {
  const middle = middleOf(scene);
  return leader ? { x: leader.x + (leader.x <= middle.x ? 1 : -1) * DISTANCE * scene.grid.size, y: leader.y } : middle;
}

export class LineUp {
  #rows = new Map<string, FoeRow>();

  /** Without what has been deleted or has died since. */
  get rows(): FoeRow[] {
    for (const [uuid, row] of this.#rows) {
      row.tokens = row.tokens.filter(isStanding);
      const isGone = !row.pattern.parent.pack && !documentAt(uuid);
      if (isGone || !(row.tokens.length + row.toPlace)) this.#rows.delete(uuid);
    }
    return [...this.#rows.values()];
  }

  get foes(): ActorModel[] {
    return this.rows.flatMap(({ pattern, tokens, toPlace }) => [
      ...present(tokens.map(({ actor }) => actorModelOf(actor))),
      ...range(toPlace).map(() => current(pattern)),
    ]);
  }

  #rowOf(pattern: ActorModel): FoeRow {
    const row = this.#rows.get(pattern.parent.uuid) ?? { pattern, tokens: [], toPlace: 0 };
    this.#rows.set(pattern.parent.uuid, row);
    return row;
  }

  add(pattern: ActorModel): void {
    const { parent, kind, isFallen } = pattern;
    if (gameOf(parent) !== activeGame()) refuse("KERNEL.Refused.otherGame", { name: parent.name });
    if (kind.isPlace || isFallen) refuse("KERNEL.Forecast.cannotFight", { name: parent.name });
    if (this.foes.length >= LIMITS.fighters) refuse("KERNEL.Forecast.tooMany", { max: LIMITS.fighters });
    this.#rowOf(pattern).toPlace++;
  }

  addAnother(uuid: string): void {
    const row = this.#rows.get(uuid);
    if (row) this.add(row.pattern);
  }

  /** A token leaves the list, and stays on the map. */
  removeOne(uuid: string): void {
    const row = this.#rows.get(uuid);
    if (row?.toPlace) row.toPlace--;
    else row?.tokens.pop();
  }

  /** Starts again from the hostile tokens that stand on the scene in view. */
  takeScene(party: ActorModel[]): void {
    const hostile = (canvas.scene?.tokens.contents ?? []).filter(
      (token) =>
        token.disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE &&
        isStanding(token) &&
        gameOf(token.actor) === activeGame() &&
        creatureModelOf(token.actor) &&
        !party.some(({ parent }) => parent === token.actor),
    );
    if (!hostile.length) refuse("KERNEL.Forecast.noneOnScene");
    this.#rows.clear();
    for (const token of hostile) {
      const pattern = actorModelOf(game.actors.get(token.actorId ?? ""));
      if (pattern) this.#rowOf(pattern).tokens.push(token);
    }
  }

  /** Puts the new foes on the scene in view, and both sides in its encounter. */
  async place(party: ActorModel[]): Promise<void> {
    const scene = canvas.scene ?? refuse("KERNEL.Forecast.noScene");
    const isHere = ({ parent }: TokenDocument): boolean => parent === scene;
    const ours = present(party.map(({ parent }) => tokenOf(parent, scene))).filter(isHere);
    const near = startingPoint(scene, ours[0]);
    for (const row of this.rows) {
      const actor = await actorInWorld(current(row.pattern).parent);
      // Several linked tokens would share one actor's wounds.
      const actorLink = actor.prototypeToken.actorLink && row.toPlace + row.tokens.length === 1;
      // Foundry numbers a token by those that are on the scene, so they are made one at a time.
      for (; row.toPlace; row.toPlace--) {
        const token = await placeToken(scene, actor, near, { actorLink, ...levelFor(scene, ours[0]) });
        row.tokens.push(token);
      }
    }
    const tokens = [...ours, ...this.rows.flatMap((row) => row.tokens).filter(isHere)];
    await CONFIG.Token.documentClass.createCombatants(tokens.filter(({ inCombat }) => !inCombat));
  }
}
