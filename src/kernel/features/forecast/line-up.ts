/** The foes of a forecast: tokens that are on the map already, and copies that are still to be placed. */
import { activeGame, gameOf } from "../../config/index.ts";
import { type ActorModel, actorModelOf, anyActor, creatureModelOf } from "../../data/index.ts";
import { LIMITS, range, refuse } from "../../rules/index.ts";
import { documentAt } from "../../utils/index.ts";
import { arrivalsOf, asImported, type FoeRow, placeFoes, tokensOfPattern } from "./placing.ts";

const isStanding = ({ uuid, actor, parent }: TokenDocument): boolean =>
  parent === canvas.scene && Boolean(documentAt(uuid)) && actorModelOf(actor)?.isFallen === false;

const seenNow = (pattern: Actor): string[] =>
  game.scenes.contents.flatMap((scene) => tokensOfPattern(pattern, scene).flatMap(({ id }) => id ?? []));

/** Foes that have reached the map, by whoever's hand, are no longer to be placed. */
function updated(row: FoeRow): FoeRow {
  const arrivals = arrivalsOf(row, canvas.scene);
  return Object.assign(row, {
    pattern: asImported(row.pattern),
    tokens: [...row.tokens, ...arrivals].filter(isStanding),
    toPlace: row.toPlace - arrivals.length,
    seen: seenNow(row.pattern),
  });
}

export class LineUp {
  #rows: FoeRow[] = [];

  /** Without what has been deleted, has died or has been left on another scene. */
  get rows(): FoeRow[] {
    this.#rows = this.#rows
      .map(updated)
      .filter(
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
    const row = this.#find(pattern.uuid) ?? { pattern, tokens: [], toPlace: 0, seen: seenNow(pattern) };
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
    await placeFoes(canvas.scene ?? refuse("KERNEL.Forecast.noScene"), this.rows, party);
  }
}
