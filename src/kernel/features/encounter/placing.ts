/** Puts an encounter on a scene and in the tracker, as one action that its card can undo. */
import { middleOf, nextToken } from "../../canvas/index.ts";
import { type ActorModel, isSameDocument, type Position, unsavedActor } from "../../data/index.ts";
import type { Place } from "../../engine/index.ts";
import { i18nText, LIMITS, oneLine, present, refuse, type Text, withValueAt } from "../../rules/index.ts";
import { type Draft, report, type Transaction } from "../../transactions/index.ts";
import { audienceFor, flagPath, levelFor } from "../../utils/index.ts";
import { battlefieldOn, tokenOn } from "../forecast/battlefield.ts";
import { ENCOUNTER, type Setting } from "./actions.ts";
import { placeChest } from "./chest.ts";
import { fightersIn, type FoeRow, readLineUp, tokensIn } from "./line-up.ts";
import { combatantsOfToken, joinTracker } from "./tracker.ts";

const gmCard = ({ user }: Transaction, title: Text, icon: string, lines: Text[]): Draft =>
  report(title, icon, { data: { title, icon, lines }, audience: audienceFor("gm", user) });

function inWorld({ documents }: Transaction, pattern: Actor): Actor {
  if (!pattern.pack) return pattern;
  const data = { ...game.actors.fromCompendium(pattern), _id: foundry.utils.randomID() };
  documents.put(`Actor.${data._id}`, data);
  return unsavedActor(data);
}

/** Makes a token for each of a row's copies, on the places that the forecast has for them. Returns their UUIDs. */
async function placeCopies(
  transaction: Transaction,
  { encounter, scene, party }: Setting,
  row: FoeRow,
  places: Place[],
): Promise<string[]> {
  const pattern = fightersIn(row)[tokensIn(row).length];
  if (!pattern) return [];
  const actor = inWorld(transaction, pattern.parent);
  const beside = present([...party.map((member) => tokenOn(scene, member)), ...row.standing])[0];
  // Several linked tokens would share one actor's wounds.
  const actorLink = actor.prototypeToken.actorLink && row.count === 1;
  const uuids = [];
  for (const { footprint } of places.slice(tokensIn(row).length)) {
    const _id = foundry.utils.randomID();
    const at = { x: Math.round(footprint.x * scene.grid.size), y: Math.round(footprint.y * scene.grid.size) };
    const data = { _id, actorLink, hidden: encounter.hidden, ...at, ...levelFor(scene, beside) };
    const token = await nextToken(transaction, scene, actor, data);
    transaction.documents.put(
      `${scene.uuid}.Token.${_id}`,
      withValueAt(token, flagPath(ENCOUNTER), encounter.parent.uuid),
    );
    uuids.push(`${scene.uuid}.Token.${_id}`);
  }
  return uuids;
}

/** A token that has anything of its own, such as a wound or an item, stays on the map and only leaves the fight. */
function dismiss({ documents }: Transaction, token: TokenDocument): void {
  for (const { uuid } of combatantsOfToken(token)) documents.put(uuid, null);
  const data = token.toObject();
  if (!token.actorLink && isSameDocument(token.uuid, data, data)) documents.put(token.uuid, null);
  else documents.edit(token.uuid, { [flagPath(ENCOUNTER)]: "" });
}

const listed = (key: string, names: unknown[]): Text[] =>
  names.length ? [i18nText(key, { names: names.map(oneLine).join(", ") })] : [];

export async function place(transaction: Transaction, setting: Setting, at?: Position): Promise<Draft | undefined> {
  const { documents } = transaction;
  const { encounter, scene, party, members } = setting;
  const { rows, surplus, leftOver, chest } = await readLineUp(encounter, scene, members);
  const foes: ActorModel[] = rows.flatMap((row) => fightersIn(row));
  if (foes.length > LIMITS.fighters) refuse("KERNEL.Forecast.tooMany", { max: LIMITS.fighters });
  if (!foes.length && !encounter.hasTreasure && !surplus.length) refuse("KERNEL.Encounter.isEmpty");
  const places = battlefieldOn(scene, foes[0]?.kind.lengthUnit ?? "metres", { party, foes }, at).foes;
  const placed: string[] = [];
  for (const row of rows)
    placed.push(...(await placeCopies(transaction, setting, row, places.splice(0, fightersIn(row).length))));
  for (const token of surplus) dismiss(transaction, token);
  for (const { uuid } of leftOver) documents.edit(uuid, { [flagPath(ENCOUNTER)]: "" });
  const tokens = [...rows.flatMap((row) => tokensIn(row)).map(({ uuid }) => uuid), ...placed];
  const ours = present(party.map((member) => tokenOn(scene, member)?.uuid));
  if (tokens.length) joinTracker(transaction, setting, ours, tokens);
  const near = (documents.get(tokens.at(-1) ?? "") as Position | null) ?? at ?? middleOf(scene);
  const wantsChest = encounter.hasTreasure && (!chest || leftOver.includes(chest));
  const treasure = wantsChest ? await placeChest(transaction, setting, near) : [];
  if (!documents.netChanges().length) return undefined;
  const names = tokens.map((uuid) => documents.get(uuid)?.name);
  return gmCard(transaction, encounter.parent.name, "chess-knight", [
    ...listed("KERNEL.Encounter.placed", names),
    ...listed(
      "KERNEL.Encounter.dismissed",
      surplus.map(({ name }) => name),
    ),
    ...treasure,
  ]);
}

/** Shows the players an encounter's hidden foes, on the map and in the tracker, or its chest. */
export async function reveal(
  transaction: Transaction,
  { encounter, scene, members }: Setting,
  part: "foes" | "treasure",
): Promise<Draft | undefined> {
  const { rows, chest } = await readLineUp(encounter, scene, members);
  const tokens = part === "foes" ? rows.flatMap((row) => tokensIn(row)) : present([chest]);
  const hidden = tokens.filter((token) => token.hidden);
  for (const { uuid } of [...hidden, ...hidden.flatMap(combatantsOfToken)])
    transaction.documents.edit(uuid, { hidden: false });
  const names = hidden.map(({ name }) => name);
  return hidden.length
    ? gmCard(transaction, encounter.parent.name, "eye", listed("KERNEL.Encounter.revealed", names))
    : undefined;
}
