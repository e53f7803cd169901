import { type ChangeRecord, placeOf, summonerOf } from "../data/index.ts";
import { valueAt } from "../rules/index.ts";
import { combatantOf } from "../utils/index.ts";
import type { Transaction } from "./transaction.ts";

/** Gives a summon's token a place in its summoner's encounter, if it has none. `uuid` is any token that the action creates. */
export function seatSummon(transaction: Transaction, uuid: string): void {
  const { documents } = transaction;
  const token = documents.get(uuid);
  const summoner = summonerOf(token);
  const leader = summoner && combatantOf(summoner, false);
  if (!leader) return;
  const { parent, id: tokenId } = placeOf(uuid);
  const isSeat = (change: ChangeRecord): boolean =>
    change.kind === "created" &&
    change.uuid.startsWith(leader.parent.uuid) &&
    valueAt(change.data, "tokenId") === tokenId;
  if (documents.netChanges().some(isSeat)) return;
  const _id = foundry.utils.randomID();
  const place = `${leader.parent.uuid}.Combatant.${_id}`;
  const [actorId, hidden] = ["actorId", "hidden"].map((key) => valueAt(token, key));
  const data = { _id, tokenId, sceneId: placeOf(parent).id, actorId, hidden, initiative: leader.initiative };
  transaction.allowDocument(place);
  documents.put(place, data);
}
