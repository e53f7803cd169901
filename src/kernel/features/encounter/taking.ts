/** The edits of an encounter that reach its tokens too. Like any edit, they have no card. */
import { gameOf } from "../../config/index.ts";
import { anyActor, creatureModelOf, ENCOUNTER, encounterKeyOf, levelOf, summonerOf } from "../../data/index.ts";
import { LIMITS, refuse, within } from "../../rules/index.ts";
import type { Transaction } from "../../transactions/index.ts";
import { documentAt, flagPath } from "../../utils/index.ts";
import { LEVEL, setLevel } from "../foes/index.ts";
import type { Setting, Subject } from "./actions.ts";
import { patternOf, readLineUp, requirePattern } from "./line-up.ts";
import { foesPatch, rowFor, withFoe } from "./rows.ts";

/** Adds the hostile tokens that stand on the scene, apart from another encounter's. They fill its counts before they raise them. */
export function takeFoes({ documents }: Transaction, { encounter, scene, members }: Setting): void {
  const { parent, key } = encounter;
  const isFree = (owner: string): boolean => !owner || owner === key || !documentAt(owner);
  const hostile = scene.tokens.filter(
    (token) =>
      token.disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE &&
      creatureModelOf(token.actor)?.isFallen === false &&
      gameOf(token.actor) === gameOf(parent) &&
      !members.some((member) => member.parent === token.baseActor) &&
      !summonerOf(token) &&
      isFree(encounterKeyOf(token)),
  );
  if (!hostile.length) refuse("KERNEL.Forecast.noneOnScene");
  let { foes } = encounter;
  for (const [actor, { length }] of Map.groupBy(hostile, ({ baseActor }) => baseActor))
    if (actor) foes = withFoe(foes, actor, Math.max(0, length - (rowFor(foes, actor)?.count ?? 0)));
  for (const { uuid } of hostile) documents.editWithoutUndo(uuid, { [flagPath(ENCOUNTER)]: key });
  documents.editWithoutUndo(parent.uuid, foesPatch(encounter, foes));
}

/** A row's foes that stand on the scene change with it. One with a linked token is changed itself, since it has no copies. */
export async function shiftRow(
  transaction: Transaction,
  subject: Subject,
  uuid: string,
  levels: number,
): Promise<void> {
  const { encounter } = subject;
  const row =
    (await readLineUp(subject)).rows.find((one) => one.uuid === uuid) ?? refuse("KERNEL.Refused.noLongerOffered");
  const { actor } = requirePattern(row);
  const level = within(levelOf(actor.system) + levels, LEVEL, { min: 0, max: LIMITS.stat });
  const isItself = actor.prototypeToken.actorLink && !actor.pack;
  if (isItself) await setLevel(transaction, anyActor(actor), level);
  else await patternOf(subject, actor, levels);
  for (const foe of row.standing.filter(({ actorLink }) => !actorLink && !isItself).map(anyActor))
    await setLevel(transaction, foe, Math.max(0, levelOf(foe) + levels - row.levels));
  const foes = encounter.foes.map((one) => (one.uuid === uuid ? { ...one, levels: isItself ? 0 : levels } : one));
  transaction.documents.editWithoutUndo(encounter.parent.uuid, foesPatch(encounter, foes));
}
