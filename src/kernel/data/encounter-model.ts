import {
  type Challenge,
  CHALLENGES,
  choice,
  flag,
  formula,
  group,
  i18nText,
  integer,
  LIMITS,
  list,
  number,
  oneLine,
  readAmount,
  text,
  TREASURE_LIMITS,
} from "../rules/index.ts";
import { flagOf, originOf, requireGM } from "../utils/index.ts";
import { modelOf } from "./actor-model.ts";
import { PlaceModel } from "./place-models.ts";
import { withFields } from "./schema.ts";

/** The flag in which a token holds the key of its encounter. */
export const ENCOUNTER = "encounter";

export const encounterKeyOf = (token: TokenDocument | null | undefined): string => oneLine(flagOf(token, ENCOUNTER));

/** A fight that is prepared: its foes with their counts, and its treasure. Its own items are part of the treasure. */
export class EncounterModel extends withFields(PlaceModel, {
  /**
   * Each names an actor in the sidebar or a compendium. Its name is kept for when that actor is gone, and `levels` is how
   * much stronger it is in this encounter alone.
   */
  foes: list(
    group({
      uuid: text(),
      name: text(),
      count: integer(0, LIMITS.fighters, 1),
      levels: integer(-LIMITS.stat, LIMITS.stat),
    }),
  ),
  /** What its counts were last balanced for. */
  challenge: choice(["", ...(Object.keys(CHALLENGES) as Challenge[])], "KERNEL.Encounter.Challenge"),
  /** The share of wins that the search came to, by which the sheet knows whether the odds have moved since. */
  balancedAt: number(),
  /** Whether it is forecast on the scene in view, and not on open ground. */
  isOnScene: flag(),
  /** Whether its foes are placed hidden. */
  hidden: flag(),
  money: formula((amount) => readAmount(amount, i18nText("KERNEL.Encounter.FIELDS.money.label"))),
  draws: list(group({ table: text(), count: integer(1, TREASURE_LIMITS.draws) })),
}) {
  static override LOCALIZATION_PREFIXES = ["KERNEL.Encounter", "KERNEL.Actor"];
  static override icon = "magic/crossed-swords";

  /** What its tokens name it by. One from a compendium and its imported copy are one encounter. */
  get key(): string {
    return originOf(this.parent);
  }

  get hasTreasure(): boolean {
    return Boolean(this.money) || this.draws.length + this.goods.length > 0;
  }

  override requireAccess(user: User): void {
    requireGM(user);
  }
}

export const encounterOf = (value: unknown): EncounterModel =>
  modelOf(EncounterModel, value, i18nText("KERNEL.Wanted.encounter"));
