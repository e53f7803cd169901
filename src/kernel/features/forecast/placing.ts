/** Puts a forecast's foes on a scene and both sides in its encounter, as one action that its card can undo. */
import { middleOf, nextToken, putToken } from "../../canvas/index.ts";
import { type ActorModel, type Position, tokenOf, unsavedActor } from "../../data/index.ts";
import { i18nText, LIMITS, oneLine, present, range, sum, valueAt, within } from "../../rules/index.ts";
import { defineAction, report, type Transaction } from "../../transactions/index.ts";
import { audienceFor, importedFrom, levelFor, requireGM } from "../../utils/index.ts";

export interface FoeRow {
  /** The actor in the sidebar or a compendium that they are copies of. */
  pattern: Actor;
  tokens: TokenDocument[];
  toPlace: number;
  /** The ids of the pattern's tokens when it was listed. Any other has been placed since, perhaps by another GM. */
  seen: string[];
}

/** New foes start this many spaces from the party. */
const DISTANCE = 6;

/** The copy in the sidebar is the one that would be placed, and the GM may have changed it. */
export const asImported = (actor: Actor): Actor => (actor.pack ? importedFrom(actor.uuid) : undefined) ?? actor;

export const tokensOfPattern = (pattern: Actor, scene: Scene | null | undefined): TokenDocument[] =>
  scene?.tokens.filter(({ baseActor }) => baseActor === asImported(pattern)) ?? [];

/** Those of a row's foes that have been placed since it was listed. */
export const arrivalsOf = ({ pattern, seen, toPlace }: FoeRow, scene: Scene | null | undefined): TokenDocument[] =>
  tokensOfPattern(pattern, scene)
    .filter(({ id }) => !seen.includes(id ?? ""))
    .slice(0, toPlace);

/** From the party toward the middle of the scene, or the middle itself where the party is not on it. */
function startingPoint(scene: Scene, leader: TokenDocument | undefined): Position {
  const middle = middleOf(scene);
  return leader ? { x: leader.x + (leader.x <= middle.x ? 1 : -1) * DISTANCE * scene.grid.size, y: leader.y } : middle;
}

function inWorld({ documents }: Transaction, pattern: Actor): Actor {
  if (!asImported(pattern).pack) return asImported(pattern);
  const data = { ...game.actors.fromCompendium(pattern), _id: foundry.utils.randomID() };
  documents.put(`Actor.${data._id}`, data);
  return unsavedActor(data);
}

/** `tokens` are UUIDs, since some of them are still to be written. */
function joinFight({ documents }: Transaction, scene: Scene, tokens: string[]): void {
  const combat = game.combats.find(({ active, _source }) => active && (_source.scene ?? scene.id) === scene.id);
  const combatants = tokens
    .map((uuid) => documents.get(uuid))
    .filter((token) => !combat?.combatants.some(({ tokenId }) => tokenId === token?._id))
    .map((token) => ({
      _id: foundry.utils.randomID(),
      tokenId: token?._id,
      sceneId: scene.id,
      actorId: valueAt(token, "actorId"),
      hidden: valueAt(token, "hidden"),
    }));
  const fresh = { _id: foundry.utils.randomID(), scene: scene.id, active: true, round: 0, combatants };
  if (!combat) documents.put(`Combat.${fresh._id}`, fresh);
  else for (const one of combatants) documents.put(`${combat.uuid}.Combatant.${one._id}`, one);
}

export const placeFoes = defineAction(
  "placeFoes",
  async (transaction, scene: Scene, rows: FoeRow[], party: ActorModel[]) => {
    requireGM(transaction.user);
    const title = i18nText("KERNEL.Forecast.placed");
    within(sum(rows.map(({ toPlace }) => toPlace)), title, { min: 0, max: LIMITS.fighters });
    const ours = present(party.map(({ parent }) => tokenOf(parent, scene))).filter(({ parent }) => parent === scene);
    const near = startingPoint(scene, ours[0]);
    const placed: string[] = [];
    for (const row of rows) {
      const count = row.toPlace - arrivalsOf(row, scene).length;
      const actor = count ? inWorld(transaction, row.pattern) : row.pattern;
      // Several linked tokens would share one actor's wounds.
      const actorLink = actor.prototypeToken.actorLink && row.toPlace + row.tokens.length === 1;
      for (const data of range(count).map(() => ({ actorLink, ...levelFor(scene, ours[0]) })))
        placed.push(putToken(transaction, scene, near, await nextToken(transaction, scene, actor, data)));
    }
    const standing = [...ours, ...rows.flatMap((row) => [...row.tokens, ...arrivalsOf(row, scene)])];
    joinFight(transaction, scene, [...new Set([...standing.map(({ uuid }) => uuid), ...placed])]);
    if (!transaction.documents.netChanges().length) return undefined;
    const text = placed.map((uuid) => oneLine(transaction.documents.get(uuid)?.name)).join(", ");
    const icon = "chess-knight";
    return report(title, icon, { data: { title, icon, text }, audience: audienceFor("gm", transaction.user) });
  },
);
