/** What became of each of the party, as the cards of their fight tell it. */
import { gameOf } from "../../config/index.ts";
import { type ActorModel, cardModelOf, type ChangeRecord, placeOf } from "../../data/index.ts";
import { valueAt } from "../../rules/index.ts";
import { isLive, type Transaction } from "../../transactions/index.ts";
import { standingOf } from "../../table/index.ts";
import { actorRef } from "../../utils/index.ts";
import type { Member } from "./fields.ts";

/** All that stands of what was recorded in a fight. `since` is when its first turn began, in the order of records. */
export const changesIn = (fight: string, since: number): ChangeRecord[] =>
  game.messages.contents
    .flatMap((message) => cardModelOf(message) ?? [])
    .filter((card) => card.fight === fight || card.loggedAt >= since)
    .flatMap((card) => card.records.filter((record) => card.fight === fight || record.at >= since))
    .filter((record) => isLive(record) && !record.editedBy)
    .flatMap(({ changes }) => changes);

export function memberOf(transaction: Transaction, model: ActorModel, changes: ChangeRecord[]): Member {
  const { parent, kind } = model;
  const [health] = kind.healthBars;
  const hasDropped = changes.some(
    (change) =>
      change.kind === "state" &&
      change.uuid === parent.uuid &&
      change.changes.some(({ path, to }) => path === `${health}.value` && to === 0),
  );
  const injuryType = gameOf(parent)?.fightEnd?.injuryType;
  const injuries = changes.flatMap((change) => {
    const isInjury = change.kind === "created" && injuryType && valueAt(change.data, "type") === injuryType;
    return isInjury && placeOf(change.uuid).parent === parent.uuid ? placeOf(change.uuid).id : [];
  });
  const standing = standingOf(model, transaction.state(model));
  const hasFallen = hasDropped || standingOf(model) !== "up";
  return { who: actorRef(parent), fate: standing === "up" ? (hasFallen ? "fell" : "stood") : standing, injuries };
}
