/** Finds or makes an encounter's place in Foundry's combat tracker. */
import { encounterKeyOf } from "../../data/index.ts";
import { valueAt } from "../../rules/index.ts";
import type { Transaction } from "../../transactions/index.ts";
import type { Setting } from "./actions.ts";

export const combatantsOfToken = (token: TokenDocument): Combatant[] =>
  game.combats.contents.flatMap(({ combatants }) => combatants.filter((one) => one.token === token));

const encountersIn = ({ combatants }: Combat): string[] =>
  combatants.contents.map(({ token }) => encounterKeyOf(token)).filter(Boolean);

/**
 * A fight that is under way gets them as reinforcements. One that has not begun gets them unless it holds another
 * encounter, so that three rooms on one map are three fights. The foes go by UUID, since some are still to be written.
 */
export function joinTracker(
  { documents }: Transaction,
  { encounter, scene }: Setting,
  party: TokenDocument[],
  foes: string[],
): void {
  if (!foes.length) return;
  const here = game.combats.filter(({ _source }) => (_source.scene ?? scene.id) === scene.id);
  const combat =
    here.find((one) => one.active && one.started) ??
    here.find((one) => encountersIn(one).includes(encounter.key)) ??
    here.find((one) => one.active && !encountersIn(one).length);
  const combatants = [...party.map(({ uuid }) => uuid), ...foes]
    .map((uuid) => documents.get(uuid))
    .filter((token) => !combat?.combatants.some(({ tokenId }) => tokenId === token?._id))
    .map((token) => ({
      _id: foundry.utils.randomID(),
      tokenId: token?._id,
      sceneId: scene.id,
      actorId: valueAt(token, "actorId"),
      hidden: valueAt(token, "hidden"),
    }));
  // A foe who waits in another fight, which has not begun, leaves it for this one.
  for (const other of here.filter((one) => one !== combat && !one.started))
    for (const { uuid, token } of other.combatants) if (foes.includes(token?.uuid ?? "")) documents.put(uuid, null);
  for (const other of here.filter((one) => one.active !== (one === combat)))
    documents.edit(other.uuid, { active: other === combat });
  const fresh = { _id: foundry.utils.randomID(), scene: scene.id, active: true, round: 0, combatants };
  if (!combat) documents.put(`Combat.${fresh._id}`, fresh);
  else for (const one of combatants) documents.put(`${combat.uuid}.Combatant.${one._id}`, one);
}
