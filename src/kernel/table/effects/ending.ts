/** Clears away the effects and summons that are over: by the clock, or because what they hung on is gone. */
import { refreshLiveWindows } from "../../applications/index.ts";
import {
  ActorModel,
  actorModelOf,
  actorsInWorld,
  EffectModel,
  itemModelOf,
  modelsOf,
  SUMMONED_AS,
  summonerOf,
} from "../../data/index.ts";
import { change, type EffectSource, endOnClock, relyOnCasting } from "../../engine/index.ts";
import { i18nText, valueAt } from "../../rules/index.ts";
import { defineAction, type Draft, report, type Transaction } from "../../transactions/index.ts";
import { flagOf, notifyOnError, now, requireGM } from "../../utils/index.ts";
import { removeEndedAreas } from "../areas/regions.ts";
import { refreshIcons } from "../plain-updates.ts";
import { play } from "../world.ts";
import { dismiss, summonsOf } from "./dismissing.ts";
import { bearerOf } from "./patterns.ts";

/** `since` is where the clock has come from. A kept source ends again if the clock passes its end again. */
const isDue = (effect: EffectModel, source: EffectSource, since = Infinity): boolean =>
  effect.hasRunOut(source) && (!source.isKept || (endOnClock(source) ?? 0) > since);

const hasEnded = (effect: EffectModel, since?: number): boolean =>
  effect.held.sources.some((source) => effect.hasLostCause(source) || isDue(effect, source, since));

const everyEffect = (): EffectModel[] => actorsInWorld(ActorModel).flatMap((model) => model.itemsOf(EffectModel));

/** The summons that no effect keeps, as when one was ended with no GM online, or its bearer is gone. */
function straySummons(): TokenDocument[] {
  const summons = game.scenes.contents.flatMap(({ tokens }) =>
    tokens.filter((one) => flagOf(one, SUMMONED_AS) === one.uuid),
  );
  return summons.filter(
    (token) =>
      !modelsOf(ActorModel, [summonerOf(token)])
        .flatMap(summonsOf)
        .includes(token),
  );
}

/** Ends the sources that pass a test, and returns them. */
async function endEach(
  transaction: Transaction,
  isOver: (effect: EffectModel, source: EffectSource) => boolean,
  isTimeUp: boolean,
): Promise<EffectSource[]> {
  const over = everyEffect().flatMap((effect) =>
    effect.held.sources.flatMap((source) => (isOver(effect, source) ? { source, model: bearerOf(effect) } : [])),
  );
  for (const [model, own] of Map.groupBy(over, (one) => one.model))
    await play(transaction, model, (world, bearer) => {
      for (const { source } of own) relyOnCasting(world, source);
      change(
        world,
        bearer,
        world.rules.ruleFor({ kind: "endSources", ids: own.map(({ source }) => source.id), isTimeUp }),
      );
    });
  return over.map(({ source }) => source);
}

export const timeIsUp = (): Draft => report(i18nText("KERNEL.Effect.timeIsUp"), "hourglass-end");

const endByClock = defineAction("endLapsedEffects", async (transaction, since?: number) => {
  requireGM(transaction.user);
  const ended = await endEach(transaction, (effect, source) => isDue(effect, source, since), true);
  if (!ended.length) return undefined;
  transaction.mark({ dueAt: Math.min(now(), Math.max(...ended.map((source) => endOnClock(source) ?? 0))) });
  return timeIsUp();
});

const endWithoutCause = defineAction("endWithoutCause", async (transaction) => {
  requireGM(transaction.user);
  await endEach(transaction, (effect, source) => effect.hasLostCause(source), false);
  for (const token of straySummons()) dismiss(transaction, token, actorModelOf(summonerOf(token)));
  if (!transaction.sections.length) return undefined;
  transaction.mark({ isCleanUp: true });
  return report(i18nText("KERNEL.Effect.causeGone"), "hourglass-end");
});

/** Each tab of the active GM asks for this, and the writer does it once. */
export function endWhatHasLapsed(since?: number): void {
  if (!game.user.isActiveGM) return;
  const ended = everyEffect().filter((effect) => hasEnded(effect, since));
  if (ended.length) void notifyOnError(() => endByClock(since));
  if (ended.length || straySummons().length) void notifyOnError(endWithoutCause);
}

/** An undo puts an effect back before it sets the clock back, so the effect had no icon then. */
export const refreshEffectIcons = (): void =>
  refreshIcons([...new Set(everyEffect().map((effect) => bearerOf(effect).parent))]);

/** An effect, or an item that one may hang on, has been written. */
export function onEffectWritten(item: Item): void {
  const model = itemModelOf(item);
  const isKeeper = model instanceof EffectModel && model.sources.some(({ summoned }) => summoned);
  const effects = game.user.isActiveGM ? (actorModelOf(item.actor)?.itemsOf(EffectModel) ?? []) : [];
  if (isKeeper || effects.some((effect) => hasEnded(effect))) endWhatHasLapsed();
}

/** An effect that lasts for a spell reads its caster, so it follows the caster's changes. */
export function onCasterUpdated({ uuid }: Actor, changes: object, _options: object, userId: string): void {
  if (valueAt(changes, "system.sustained") === undefined) return;
  refreshLiveWindows();
  endWhatHasLapsed();
  removeEndedAreas();
  const affected = everyEffect().filter(({ sources }) => sources.some(({ giver }) => giver === uuid));
  if (userId === game.user.id) refreshIcons(affected.map((effect) => bearerOf(effect).parent));
}
