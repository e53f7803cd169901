/** The foes of a forecast: tokens that are on the map already, and copies that are still to be placed. */
import { type Position, tokenOf } from "../../canvas/index.ts";
import { middleOf, placeToken } from "../../canvas/placing.ts";
import { activeGame, gameOf } from "../../config/index.ts";
import { type ActorModel, actorModelOf, anyActor, creatureModelOf } from "../../data/index.ts";
import { LIMITS, present, range, refuse } from "../../rules/index.ts";
import { actorInWorld, documentAt, importedFrom, levelFor } from "../../utils/index.ts";

export interface FoeRow {
  /** The actor in the sidebar or a compendium that they are copies of. */
  pattern: Actor;
  tokens: TokenDocument[];
  toPlace: number;
}

/** New foes start this many spaces from the party. */
const DISTANCE = 6;

const isStanding = ({ uuid, actor, parent }: TokenDocument): boolean =>
  parent === canvas.scene && Boolean(documentAt(uuid)) && actorModelOf(actor)?.isFallen === false;

/** The copy in the sidebar is the one that would be placed, and the GM may have changed it. */
const asImported = (actor: Actor): Actor => (actor.pack ? importedFrom(actor.uuid) : undefined) ?? actor;

/** From the party toward the middle of the scene, or the middle itself where the party is not on it. */
function startingPoint(scene: Scene, leader: TokenDocument | undefined): Position {
  const middle = middleOf(scene);
  return leader ? { x: leader.x + (leader.x <= middle.x ? 1 : -1) * DISTANCE * scene.grid.size, y: leader.y } : middle;
}

export class LineUp {
  #rows: FoeRow[] = [];

  /** Without what has been deleted, has died or has been left on another scene. */
  get rows(): FoeRow[] {
    for (const row of this.#rows)
      Object.assign(row, { pattern: asImported(row.pattern), tokens: row.tokens.filter(isStanding) });
    this.#rows = this.#rows.filter(
      ({ pattern, tokens, toPlace }) => tokens.length + toPlace > 0 && (pattern.pack ?? documentAt(pattern.uuid)),
    );
    return this.#rows;
  }

  get foes(): ActorModel[] {
    return this.rows
      .flatMap(({ pattern, tokens, toPlace }) => [
        ...tokens.map(({ actor }) => actor),
        ...range(toPlace).map(() => pattern),
      ])
      .map(anyActor);
  }

  #find(uuid: string): FoeRow | undefined {
    return this.rows.find(({ pattern }) => pattern.uuid === uuid);
  }

  #rowOf(given: Actor): FoeRow {
    const pattern = asImported(given);
    const row = this.#find(pattern.uuid) ?? { pattern, tokens: [], toPlace: 0 };
    this.#rows = [...new Set([...this.#rows, row])];
    return row;
  }

  add({ parent, kind, isFallen }: ActorModel): void {
    if (gameOf(parent) !== activeGame()) refuse("KERNEL.Refused.otherGame", { name: parent.name });
    if (kind.isPlace || isFallen) refuse("KERNEL.Forecast.cannotFight", { name: parent.name });
    if (this.foes.length >= LIMITS.fighters) refuse("KERNEL.Forecast.tooMany", { max: LIMITS.fighters });
    this.#rowOf(parent).toPlace++;
  }

  addAnother(uuid: string): void {
    const row = this.#find(uuid);
    if (row) this.add(anyActor(row.pattern));
  }

  /** A token leaves the list, and stays on the map. */
  removeOne(uuid: string): void {
    const row = this.#find(uuid);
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
    this.#rows = [];
    for (const token of hostile) {
      const pattern = game.actors.get(token.actorId ?? "");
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
      const actor = await actorInWorld(row.pattern);
      // Several linked tokens would share one actor's wounds.
      const actorLink = actor.prototypeToken.actorLink && row.toPlace + row.tokens.length === 1;
      // Foundry numbers a token by those that are on the scene, so they are made one at a time.
      for (; row.toPlace; row.toPlace--) {
        const token = await placeToken(scene, actor, near, { actorLink, ...levelFor(scene, ours[0]) });
        row.tokens.push(token);
      }
    }
    const tokens = [...ours, ...this.rows.flatMap((row) => row.tokens)];
    await CONFIG.Token.documentClass.createCombatants(tokens.filter(({ inCombat }) => !inCombat));
  }
}
