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
  readAmount,
  text,
  TREASURE_LIMITS,
} from "../rules/index.ts";
import { requireGM } from "../utils/index.ts";
import { modelOf } from "./actor-model.ts";
import { PlaceModel } from "./place-models.ts";
import { withFields } from "./schema.ts";

/** A fight that is prepared: its foes with their counts, and its treasure. Its own items are part of the treasure. */
export class EncounterModel extends withFields(PlaceModel, {
  /** Each names an actor in the sidebar or a compendium. Its name is kept for when that actor is gone. */
  foes: list(group({ uuid: text(), name: text(), count: integer(0, LIMITS.fighters, 1) })),
  /** What its counts were last balanced for. */
  challenge: choice(["", ...(Object.keys(CHALLENGES) as Challenge[])], "KERNEL.Encounter.Challenge"),
  /** Whether it is forecast on the scene in view, and not on open ground. */
  isOnScene: flag(),
  /** Whether its foes are placed hidden. */
  hidden: flag(),
  money: formula((amount) => readAmount(amount, i18nText("KERNEL.Encounter.FIELDS.money.label"))),
  draws: list(group({ table: text(), count: integer(1, TREASURE_LIMITS.draws) })),
}) {
  static override LOCALIZATION_PREFIXES = ["KERNEL.Encounter", "KERNEL.Actor"];
  static override icon = "magic/crossed-swords";

  get hasTreasure(): boolean {
    return Boolean(this.money) || this.draws.length + this.goods.length > 0;
  }

  override requireAccess(user: User): void {
    requireGM(user);
  }
}

export const encounterOf = (value: unknown): EncounterModel =>
  modelOf(EncounterModel, value, i18nText("KERNEL.Wanted.encounter"));
