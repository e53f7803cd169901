import { previewOf } from "../../../kernel/chat/preview.ts";
import type { Commands } from "../../../kernel/commands.ts";
import { nameOf, say, words } from "../../../kernel/language.ts";
import type { ItemModel } from "../../../kernel/models/item-model.ts";
import { readWords } from "../../../kernel/rules/entry.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { phrase, signed } from "../../../kernel/rules/text.ts";
import { isOneOf, range } from "../../../kernel/rules/values.ts";
import { SystemActorSheet, type Tab } from "../../../kernel/sheets/actor-sheet.ts";
import { openSheet } from "../../../kernel/sheets/document-sheet.ts";
import { inputFor } from "../../../kernel/sheets/input.ts";
import { askThen } from "../../../kernel/sheets/prompt.ts";
import { overviews } from "../../../kernel/sheets/redraw.ts";
import { figureView } from "../../../kernel/sheets/views.ts";
import { everyone } from "../../../kernel/table/selection.ts";
import { isUnknownToPlayers } from "../../../kernel/utils/actor-ref.ts";
import {
  addAspect,
  addSource,
  closePeriod,
  end,
  ensureStage,
  removeAspect,
  removeSource,
  startScene,
} from "../actions/scene.ts";
import { Persona } from "../models/persona.ts";
import { castOfScene, type Stage } from "../models/stage.ts";
import { ESSENCE, merge, mergedRating, SOURCES } from "../rules/essence.ts";
import { onLadder } from "../rules/fate.ts";
import { type Period, PERIODS } from "../rules/periods.ts";
import { RESONANCE } from "../rules/state.ts";
import { askAspect } from "./roll-dialog.ts";

export async function openScene(): Promise<unknown> {
  return openSheet((await ensureStage()).parent);
}

function askForAspect(): Promise<void> {
  const cast = castOfScene();
  return askThen(
    { title: phrase("TE.Scene.addAspect"), icon: "quote-left", confirm: phrase("TE.Scene.addAspect") },
    (form) => {
      const text = askAspect(form);
      const holder = form.pick(
        "holder",
        phrase("TE.Scene.holder"),
        [null, ...cast],
        (one) => (one ? nameOf(one) : words("KERNEL.none")),
        "",
      );
      const invokes = holder && form.whole("invokes", phrase("TE.Sheet.invokes"), { min: 1, max: LIMITS.stat }, 1);
      readWords(text, phrase("TE.Roll.aspect"));
      return () => addAspect(text, { holder: holder?.parent, invokes });
    },
  );
}

function askForSource(): Promise<void> {
  return askThen({ title: phrase("TE.Scene.custom"), icon: "sun", confirm: phrase("TE.Scene.addSource") }, (form) => {
    const source = {
      name: form.text("name", phrase("KERNEL.name")),
      rating: form.whole("rating", phrase("TE.ItemField.rating"), ESSENCE, ESSENCE.min),
      isTime: form.check("isTime", phrase("TE.Scene.isTime")),
    };
    return () => addSource(source);
  });
}

export function askToEnd(period: Period, skip: boolean): Promise<void> {
  const title = phrase(`TE.Scene.End.${period}`);
  return askThen({ title, icon: "flag-checkered", confirm: title, skip }, (form) => {
    form.note(phrase(`TE.Scene.EndHint.${period}`));
    previewOf(form, (transaction) => closePeriod(transaction, period));
    return () => end(period);
  });
}

/** The scene's actor is shown as the window that everyone sees. */
export class SceneWindow extends SystemActorSheet<Stage> {
  static override DEFAULT_OPTIONS = { ...SystemActorSheet.DEFAULT_OPTIONS, position: { width: 620, height: 680 } };

  protected header(): object {
    const { model } = this;
    const figures = [
      figureView(
        "TE.Scene.essence",
        model.essence ? signed(model.essence) : "–",
        model.sources.map(({ name, rating }) => ({ name, value: signed(rating) })),
      ),
    ];
    return {
      about: [words(model.running ? "TE.Scene.running" : "TE.Scene.between")],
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

  #view(): object {
    const { model } = this;
    const { rating, merges } = merge(model.sources.map((source) => source.rating));
    const holders = everyone(Persona).filter(({ parent }) => game.user.isGM || !isUnknownToPlayers(parent));
    const held = holders.flatMap((holder) =>
      holder.invokes.map((one) => ({
        ...one,
        text: words("TE.Scene.holds", { name: nameOf(holder), count: one.count }),
      })),
    );
    const invokesOf = (wanted: string): string[] => held.filter(({ key }) => key === wanted).map(({ text }) => text);
    return {
      essence: rating ? say(onLadder(rating)) : words("TE.Fact.noEssence"),
      meter: range(ESSENCE.max).map((index) => ({
        number: signed(index + 1),
        reached: index < rating,
        current: index + 1 === rating,
      })),
      merges: merges.map((pair) => words("TE.Scene.merge", { from: signed(pair), to: signed(mergedRating(pair)) })),
      resonance: invokesOf(RESONANCE),
      sources: model.sources.map(({ id, name, rating: value }) => ({ id, name: say(name), rating: signed(value) })),
      standard: Object.entries(SOURCES).map(([key, source]) => ({
        key,
        name: words(`TE.Source.${key}`),
        rating: signed(source.rating),
      })),
      aspects: model.aspects.map(({ id, text }) => ({ id, name: text, invokes: invokesOf(id) })),
      boosts: held.filter(({ kind }) => kind === "boost").map(({ name, text }) => ({ name: say(name), text })),
      running: model.running,
    };
  }

  protected tabs(): Tab[] {
    return [
      {
        id: "scene",
        label: "TYPES.Actor.terrinScene",
        icon: "clapperboard",
        template: "terrin/scene",
        view: () => this.#view(),
      },
    ];
  }

  override receive(item: ItemModel): Promise<unknown> {
    return refuse("KERNEL.Refused.wrongDocument", { wanted: phrase("TE.Wanted.actor"), name: item.name });
  }

  protected override commands(): Commands {
    return {
      ...super.commands(),
      addSource: ({ key }) => addSource(key),
      customSource: askForSource,
      removeSource: ({ key }) => removeSource(key),
      addAspect: askForAspect,
      removeAspect: ({ key }) => removeAspect(key),
      start: () => startScene(),
      end: ({ key, skip }) => isOneOf(PERIODS, key) && askToEnd(key, skip),
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    overviews.add(this);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    overviews.delete(this);
  }
}
