import { inputFor, keyOf, openSheet, ownerActions } from "../../../../kernel/applications/index.ts";
import { actorsInWorld, type ItemModel } from "../../../../kernel/data/index.ts";
import { i18nText, isOneOf, range, refuse, signed } from "../../../../kernel/rules/index.ts";
import {
  actorParts,
  figureView,
  type HeaderContext,
  NOTES_TAB,
  SystemActorSheet,
  tab,
} from "../../../../kernel/sheets/index.ts";
import { isUnknownToPlayers, localize, localizeText, nameOf } from "../../../../kernel/utils/index.ts";
import { addSource, ensureScene, removeAspect, removeSource, startScene } from "../../actions/scene.ts";
import { TerrinActorModel } from "../../data/actor/character.ts";
import type { SceneModel } from "../../data/actor/scene.ts";
import { ESSENCE, merge, mergedRating, SOURCES, type StandardSource } from "../../rules/essence.ts";
import { onLadder } from "../../rules/fate.ts";
import { PERIODS } from "../../rules/periods.ts";
import { RESONANCE } from "../../rules/state.ts";
import { askForAspect, askForSource, askToEnd } from "../dialogs/index.ts";

export async function openScene(): Promise<unknown> {
  return openSheet((await ensureScene()).parent);
}

/** The scene's actor is shown as the window that everyone sees. */
export class SceneSheet extends SystemActorSheet<SceneModel> {
  static override DEFAULT_OPTIONS: object = {
    classes: ["tm-compact"],
    position: { width: 620, height: 680 },
    actions: ownerActions<SceneSheet>({
      addSource(_event, target) {
        const key = keyOf(target);
        return isOneOf(Object.keys(SOURCES) as StandardSource[], key) && addSource(key);
      },
      customSource: askForSource,
      removeSource: (_event, target) => removeSource(keyOf(target)),
      addAspect: askForAspect,
      removeAspect: (_event, target) => removeAspect(keyOf(target)),
      start: () => startScene(),
      end(event, target) {
        const period = keyOf(target);
        return isOneOf(PERIODS, period) && askToEnd(period, event.shiftKey);
      },
    }),
  };

  static override PARTS = actorParts({ scene: "terrin/scene" });

  static override TABS = { primary: { tabs: [tab("scene", "TYPES.Actor.terrinScene", "clapperboard"), NOTES_TAB] } };

  protected headerContext(): HeaderContext {
    const { model } = this;
    const figures = [
      figureView(
        "TE.Scene.essence",
        model.essence ? signed(model.essence) : "–",
        model.sources.map(({ name, rating }) => ({ name, value: signed(rating) })),
      ),
    ];
    return {
      about: [localize(model.running ? "TE.Scene.running" : "TE.Scene.between")],
      figures,
      counts: [inputFor(model, "fate")],
    };
  }

  protected isBlank(): boolean {
    return false;
  }

  protected canUse(): boolean {
    return false;
  }

  protected tabContext(): object {
    const { model } = this;
    const { rating, merges } = merge(model.sources.map((source) => source.rating));
    const holders = actorsInWorld(TerrinActorModel).filter(
      ({ parent }) => game.user.isGM || !isUnknownToPlayers(parent),
    );
    const held = holders.flatMap((holder) =>
      holder.invokes.map((one) => ({
        ...one,
        text: localize("TE.Scene.holds", { name: nameOf(holder), count: one.count }),
      })),
    );
    const invokesOf = (wanted: string): string[] => held.filter(({ key }) => key === wanted).map(({ text }) => text);
    return {
      essence: rating ? localizeText(onLadder(rating)) : localize("TE.Fact.noEssence"),
      meter: range(ESSENCE.max).map((index) => ({
        number: signed(index + 1),
        reached: index < rating,
        current: index + 1 === rating,
      })),
      merges: merges.map((pair) => localize("TE.Scene.merge", { from: signed(pair), to: signed(mergedRating(pair)) })),
      resonance: invokesOf(RESONANCE),
      sources: model.sources.map(({ id, name, rating: value }) => ({
        id,
        name: localizeText(name),
        rating: signed(value),
      })),
      standard: Object.entries(SOURCES).map(([key, source]) => ({
        key,
        name: localize(`TE.Source.${key}`),
        rating: signed(source.rating),
      })),
      aspects: model.aspects.map(({ id, text }) => ({ id, name: text, invokes: invokesOf(id) })),
      boosts: held.filter(({ kind }) => kind === "boost").map(({ name, text }) => ({ name: localizeText(name), text })),
      running: model.running,
    };
  }

  override receive(item: ItemModel): Promise<unknown> {
    return refuse("KERNEL.Refused.wrongDocument", { wanted: i18nText("TE.Wanted.actor"), name: item.name });
  }

  protected override get showsOtherActors(): boolean {
    return true;
  }
}
