/** Makes an encounter of the foes that a GM has put on a scene by hand. */
import { gameOf } from "../../config/index.ts";
import { creatureModelOf, summonerOf } from "../../data/index.ts";
import { LIMITS, refuse } from "../../rules/index.ts";
import type { Transaction } from "../../transactions/index.ts";
import { documentAt, flagOf, flagPath } from "../../utils/index.ts";
import { ENCOUNTER, type Setting } from "./actions.ts";
import { foesPatch } from "./names.ts";

/** It starts again from the hostile tokens that stand there, apart from another encounter's. Like any edit, it has no card. */
export function takeFoes({ documents }: Transaction, { encounter, scene, members }: Setting): void {
  const { parent } = encounter;
  const isFree = (owner: unknown): boolean => typeof owner !== "string" || owner === parent.uuid || !documentAt(owner);
  const hostile = scene.tokens.filter(
    (token) =>
      token.disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE &&
      creatureModelOf(token.actor)?.isFallen === false &&
      gameOf(token.actor) === gameOf(parent) &&
      !members.some((member) => member.parent === token.baseActor) &&
      !summonerOf(token) &&
      isFree(flagOf(token, ENCOUNTER)),
  );
  if (!hostile.length) refuse("KERNEL.Forecast.noneOnScene");
  if (hostile.length > LIMITS.fighters) refuse("KERNEL.Forecast.tooMany", { max: LIMITS.fighters });
  const foes = [...Map.groupBy(hostile, ({ baseActor }) => baseActor)].flatMap(([actor, { length }]) =>
    actor ? { uuid: actor.uuid, name: actor.name, count: length } : [],
  );
  const former = scene.tokens.filter(
    (token) => flagOf(token, ENCOUNTER) === parent.uuid && !!creatureModelOf(token.actor),
  );
  for (const token of new Set([...former, ...hostile]))
    documents.editWithoutUndo(token.uuid, { [flagPath(ENCOUNTER)]: hostile.includes(token) ? parent.uuid : "" });
  documents.editWithoutUndo(parent.uuid, foesPatch(encounter, foes));
}
