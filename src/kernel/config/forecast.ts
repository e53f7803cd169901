import type { ActorModel, ItemModel } from "../data/index.ts";
import type { Option, Tactics, UseTypes } from "../engine/index.ts";

/** One of a game's actions other than a use, as a suggested turn names it. `on` is an actor's UUID. */
export interface NamedAction {
  action: string;
  on: string;
  detail: string;
}

/** How a game's fighters choose, and what they have to choose from. */
export interface ForecastRules<Game extends UseTypes = UseTypes> {
  tactics: Tactics<Game>;
  optionsOf(model: ActorModel): Option<Game>[];
  /** The items that could be used in a fight, whether or not the forecast plays them. */
  usablesOf(model: ActorModel): ItemModel[];
  /** What tells an option from a plain use of its item, as a macro would pass it. */
  choicesOf(option: Option<Game>): object;
  /** Carries out at the table what `Tactics.perform` does in a forecast. */
  perform(model: ActorModel, action: NamedAction): Promise<unknown>;
}

/** Loads a game's forecast. */
export type Forecaster = () => Promise<ForecastRules>;

/** Forgets a game's own types, so that the kernel can hold any game's rules. It passes them only what they gave it. */
export const anyForecast = <Game extends UseTypes>(rules: ForecastRules<Game>): ForecastRules =>
  rules as unknown as ForecastRules;
