/** Puts an encounter on a scene and in the tracker, as one action that its card can undo. */
import { nextToken } from "../../canvas/index.ts";
import { anyActor, ENCOUNTER, hasOwnChanges, type Position, unsavedActor } from "../../data/index.ts";
import type { Place } from "../../engine/index.ts";
import { i18nText, LIMITS, oneLine, present, Refusal, refuse, type Text, withValueAt } from "../../rules/index.ts";
import { type Draft, report, type Transaction } from "../../transactions/index.ts";
import { audienceFor, flagPath, levelFor } from "../../utils/index.ts";
import { battlefieldOn, tokenOn } from "../forecast/battlefield.ts";
import type { Setting } from "./actions.ts";
import { rollChest } from "./chest.ts";
import { fightersIn, type FoeRow, isHidden, isUnique, readLineUp, requirePattern, tokensIn } from "./line-up.ts";
import { combatantsOfToken, joinTracker } from "./tracker.ts";

const gmCard = ({ user }: Transaction, title: Text, icon: string, lines: Text[]): Draft =>
  report(title, icon, { data: { title, icon, lines }, audience: audienceFor("gm", user) });

const listed = (key: string, tokens: ({ name?: unknown } | null)[]): Text[] =>
  tokens.length ? [i18nText(key, { names: tokens.map((token) => oneLine(token?.name)).join(", ") })] : [];

const partyTokens = ({ party, scene }: Setting): TokenDocument[] => present(party.map((one) => tokenOn(scene, one)));

function inWorld({ documents }: Transaction, actor: Actor): Actor {
  if (!actor.pack) return actor;
  const data = { ...game.actors.fromCompendium(actor), _id: foundry.utils.randomID() };
  documents.put(`Actor.${data._id}`, data);
  return unsavedActor(data);
}

/** Returns the UUID that the token will have. */
async function putOn(
  transaction: Transaction,
  setting: Setting,
  actor: Actor,
  { footprint }: Place,
  data: object,
): Promise<string> {
  const { encounter, scene } = setting;
  const _id = foundry.utils.randomID();
  const at = { x: Math.round(footprint.x * scene.grid.size), y: Math.round(footprint.y * scene.grid.size) };
  const token = await nextToken(transaction, scene, actor, {
    _id,
    ...at,
    ...levelFor(scene, partyTokens(setting)[0]),
    ...data,
  });
  transaction.documents.put(`${scene.uuid}.Token.${_id}`, withValueAt(token, flagPath(ENCOUNTER), encounter.key));
  return `${scene.uuid}.Token.${_id}`;
}

/** Makes a token for each of a row's copies, on the places that the forecast has for them. */
async function placeCopies(
  transaction: Transaction,
  setting: Setting,
  row: FoeRow,
  places: Place[],
): Promise<string[]> {
  if (!places.length) return [];
  const { actor: pattern, delta } = requirePattern(row);
  const actor = inWorld(transaction, pattern);
  const { actorLink, name } = actor.prototypeToken;
  const isAlone = row.count === 1 && isUnique(row);
  // Several linked tokens would share one actor's wounds, and one has no delta.
  const data = { actorLink: actorLink && isAlone && !delta.items, delta, hidden: setting.encounter.hidden };
  const uuids = [];
  for (const place of places) uuids.push(await putOn(transaction, setting, actor, place, data));
  if (isAlone) for (const uuid of uuids) transaction.documents.edit(uuid, { name });
  return uuids;
}

/** A token that has anything of its own, such as a wound or an item, stays on the map and only leaves the fight. */
function dismiss({ documents }: Transaction, token: TokenDocument, rows: FoeRow[]): void {
  const pattern = rows.find(({ standing }) => standing.includes(token))?.pattern;
  const isAsPlaced = !token.actorLink && !hasOwnChanges(token, pattern instanceof Refusal ? {} : pattern?.delta);
  for (const { uuid } of combatantsOfToken(token)) documents.put(uuid, null);
  if (isAsPlaced) documents.put(token.uuid, null);
  else documents.edit(token.uuid, { [flagPath(ENCOUNTER)]: "" });
}

function setHidden({ documents }: Transaction, tokens: TokenDocument[], hidden: boolean): void {
  for (const { uuid } of [...tokens, ...tokens.flatMap(combatantsOfToken)]) documents.edit(uuid, { hidden });
}

export async function place(transaction: Transaction, setting: Setting, at?: Position): Promise<Draft | undefined> {
  const { documents } = transaction;
  const { encounter, scene, party } = setting;
  const { rows, surplus, leftOver, chest } = await readLineUp(setting);
  const foes = rows.flatMap((row) => fightersIn(row));
  if (foes.length > LIMITS.fighters) refuse("KERNEL.Forecast.tooMany", { max: LIMITS.fighters });
  if (!encounter.foes.length && !encounter.hasTreasure && !surplus.length) refuse("KERNEL.Encounter.isEmpty");
  const wantsChest = encounter.hasTreasure && (!chest || leftOver.includes(chest));
  const treasure = wantsChest ? await rollChest(transaction, encounter) : undefined;
  const sides = { party, foes: [...foes, ...present([treasure?.actor]).map(anyActor)] };
  const places = battlefieldOn(scene, foes[0]?.kind.lengthUnit ?? "metres", sides, at).foes;
  const standing = rows.flatMap((row) => tokensIn(row));
  const tokens = standing.map(({ uuid }) => uuid);
  for (const row of rows) {
    const own = places.splice(0, fightersIn(row).length).slice(tokensIn(row).length);
    tokens.push(...(await placeCopies(transaction, setting, row, own)));
  }
  if (treasure && places[0]) await putOn(transaction, setting, treasure.actor, places[0], { hidden: true });
  for (const token of surplus) dismiss(transaction, token, rows);
  for (const { uuid } of leftOver) documents.edit(uuid, { [flagPath(ENCOUNTER)]: "" });
  // Whoever is fighting already has been seen.
  const waiting = standing.filter((token) => !combatantsOfToken(token).some(({ parent }) => parent.started));
  if (encounter.hidden) setHidden(transaction, waiting, true);
  joinTracker(transaction, setting, partyTokens(setting), tokens);
  if (!documents.netChanges().length) return undefined;
  return gmCard(transaction, encounter.parent.name, "chess-knight", [
    ...listed(
      "KERNEL.Encounter.placed",
      tokens.map((uuid) => documents.get(uuid)),
    ),
    ...listed("KERNEL.Encounter.dismissed", surplus),
    ...present([treasure?.line]),
  ]);
}

/** Shows the players an encounter's chest, or its hidden foes. Their fight then becomes the one in the tracker. */
export async function reveal(
  transaction: Transaction,
  setting: Setting,
  part: "foes" | "treasure",
): Promise<Draft | undefined> {
  const { rows, chest } = await readLineUp(setting);
  const foes = part === "foes" ? rows.flatMap((row) => tokensIn(row)) : [];
  const hidden = (part === "foes" ? foes : present([chest])).filter(isHidden);
  if (!hidden.length) return undefined;
  setHidden(transaction, hidden, false);
  joinTracker(
    transaction,
    setting,
    partyTokens(setting),
    foes.map(({ uuid }) => uuid),
  );
  return gmCard(transaction, setting.encounter.parent.name, "eye", listed("KERNEL.Encounter.revealed", hidden));
}
