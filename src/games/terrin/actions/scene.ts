import { create } from "../../../kernel/documents/writes.ts";
import { action } from "../../../kernel/hooks.ts";
import { named, words } from "../../../kernel/language.ts";
import { EVERYONE } from "../../../kernel/outcomes/audience.ts";
import { report, transact } from "../../../kernel/outcomes/cards.ts";
import type { Transaction } from "../../../kernel/outcomes/transaction.ts";
import { actorAt, requireGM } from "../../../kernel/outcomes/who.ts";
import {
  isBlank,
  oneLine,
  readChoice,
  readFlag,
  readOptions,
  readWhole,
  readWholeOr,
  readWords,
} from "../../../kernel/rules/entry.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { changed, news, phrase, type Text } from "../../../kernel/rules/text.ts";
import { isRecord } from "../../../kernel/rules/values.ts";
import { presentMembers } from "../../../kernel/table/party.ts";
import { everyone, modelsOf } from "../../../kernel/table/selection.ts";
import { Persona, personaOf } from "../models/persona.ts";
import { castOfScene, currentStage, findStage, type Stage, writableStage } from "../models/stage.ts";
import { crowdRating, ESSENCE, ratingOf, type Source, SOURCES } from "../rules/essence.ts";
import { onLadder } from "../rules/fate.ts";
import * as periods from "../rules/periods.ts";
import { changeFate, gainInvokes, type Held, RESONANCE, resonate, SLOTS } from "../rules/state.ts";
import { newHeld, placeAspect } from "./resolve.ts";
import { findAspect } from "./roll.ts";

export async function ensureStage(): Promise<Stage> {
  if (!findStage() && game.user.isGM)
    await create("Actor", {
      name: words("TYPES.Actor.terrinScene"),
      type: "terrinScene",
      ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER },
    });
  return currentStage();
}

/** Changes the sources, and lets every Sorcerer present resonate with the new rating. */
export function changeSources(transaction: Transaction, change: (sources: Source[]) => Source[], also: Persona[] = []): void {
  const stage = writableStage();
  const from = ratingOf(transaction.state(stage).sources);
  const sources = change(transaction.state(stage).sources);
  const to = ratingOf(sources);
  const told = !to
    ? news("TE.Fact.noEssence")
    : news(to === from ? "TE.Fact.essenceStays" : "TE.Fact.essence", { rating: onLadder(to) });
  transaction.apply(stage, (state) => changed(state, { sources, ...(to > from && { closed: "" }) }, told));
  for (const persona of new Set(to > from ? [...castOfScene(), ...also] : everyone(Persona)))
    transaction.apply(persona, (state) => resonate(state, from, to));
}

const gmStep = (title: Text, icon: string, work: (transaction: Transaction) => void): Promise<ChatMessage> =>
  transact((transaction) => {
    requireGM();
    work(transaction);
    return report(title, icon, { audience: EVERYONE });
  });

function readSource(raw: unknown): Omit<Source, "id" | "isChannelled"> {
  if (!isRecord(raw)) {
    const key = readChoice(
      raw,
      phrase("TE.Scene.source"),
      named(Object.keys(SOURCES) as (keyof typeof SOURCES)[], "TE.Source"),
    );
    return { ...SOURCES[key], name: phrase(`TE.Source.${key}`) };
  }
  const { name, rating, isTime, people } = readOptions(raw, ["name", "rating", "isTime", "people"]);
  const crowd = isBlank(people)
    ? undefined
    : crowdRating(readWhole(people, phrase("TE.Scene.people"), { min: 0, max: LIMITS.money })) ||
      refuse("TE.Refused.smallCrowd");
  return {
    name: oneLine(name) || phrase("TE.Scene.source"),
    rating: crowd ?? readWhole(rating, phrase("TE.ItemField.rating"), ESSENCE),
    isTime: !crowd && readFlag(isTime, "isTime"),
  };
}

/** Takes a standard source's key, or `{ name, rating, isTime }`, or `{ name, people }` for a crowd. */
export const addSource = action("terrinAddSource", (raw: unknown) => {
  const source = { ...readSource(raw), id: foundry.utils.randomID(), isChannelled: false };
  return gmStep(source.name, "sun", (transaction) => changeSources(transaction, (sources) => [...sources, source]));
});

export const removeSource = action("terrinRemoveSource", (id: unknown) => {
  const source =
    currentStage().sources.find((one) => one.id === id) ??
    refuse("KERNEL.Refused.gone", { name: phrase("TE.Scene.source") });
  return gmStep(phrase("TE.Scene.sourceEnds", { name: source.name }), "moon", (transaction) =>
    changeSources(transaction, (sources) => sources.filter((one) => one.id !== id)),
  );
});

export const addAspect = action("terrinAddAspect", (text: unknown, options?: unknown) =>
  gmStep(phrase("TE.Roll.aspect"), "quote-left", (transaction) => {
    const name = readWords(text, phrase("TE.Roll.aspect"));
    const { holder, invokes } = readOptions(options, ["holder", "invokes"]);
    const key = placeAspect(transaction, name);
    if (holder)
      transaction.apply(personaOf(holder), (state) =>
        gainInvokes(
          state,
          newHeld(
            name,
            "scene",
            readWholeOr(1, invokes, phrase("TE.Sheet.invokes"), { min: 1, max: LIMITS.stat }),
            key,
          ),
        ),
      );
  }),
);

export const removeAspect = action("terrinRemoveAspect", (wanted: unknown) =>
  gmStep(phrase("TE.Roll.aspect"), "quote-left", (transaction) => {
    const { key, name } =
      findAspect(
        currentStage()
          .sceneAspects()
          .filter((one) => one.key !== RESONANCE),
        wanted,
      ) ?? refuse("TE.Refused.noAspect");
    transaction.apply(writableStage(), (state) =>
      changed(state, { aspects: state.aspects.filter(({ id }) => id !== key) }, news("TE.Fact.clears", { text: name })),
    );
    for (const persona of everyone(Persona))
      transaction.apply(persona, (state) => changed(state, { invokes: state.invokes.filter((held) => held.key !== key) }));
  }),
);

/** The GM gets a point for each player character, and the Essence that is there already resonates. */
export const startScene = action("terrinStartScene", () =>
  gmStep(phrase("TE.Scene.start"), "clapperboard", (transaction) => {
    const [stage, cast] = [writableStage(), castOfScene()];
    if (stage.running) refuse("TE.Refused.sceneRunning");
    transaction.apply(stage, (state) =>
      changeFate({ ...state, running: true, closed: "" }, modelsOf(Persona, presentMembers()).length - state.fate),
    );
    for (const persona of cast) transaction.apply(persona, (state) => periods.enterScene(state, stage.essence));
  }),
);

/** Natural sources stay until the GM removes them. On a scratch transaction this is the dialog's preview. */
export function closePeriod(transaction: Transaction, period: periods.Period): void {
  const stage = writableStage();
  transaction.apply(stage, (state) =>
    changed(
      state,
      {
        aspects: [],
        running: false,
        closed: period,
        fate: 0,
        sources: state.sources.filter(({ isChannelled }) => !isChannelled),
      },
      news("TE.Fact.sceneEnds"),
    ),
  );
  const [personas, ending] = [everyone(Persona), periods.periodsEnding(period, stage.closed)];
  for (const persona of personas)
    transaction.apply(persona, (state) =>
      periods.endPeriod(state, ending, words("TE.Roll.spent"), persona.kind.isCharacter),
    );
  // The free invokes on a consequence go when it does, or when its bearer does.
  const healed = new Set(
    personas.flatMap((persona) =>
      SLOTS.filter((slot) => !transaction.state(persona).consequences[slot].text).map(
        (slot) => `${persona.parent.uuid}:${slot}`,
      ),
    ),
  );
  const stands = ({ key }: Held): boolean =>
    !healed.has(key) && (!key.includes(":") || Boolean(actorAt(key.replace(/:.*/, ""))));
  for (const persona of personas)
    transaction.apply(persona, (state) => changed(state, { invokes: state.invokes.filter(stands) }));
}

export const end = action("terrinEnd", (raw: unknown) => {
  const period = readChoice(raw, phrase("KERNEL.end"), named(periods.PERIODS, "TE.Period"));
  return gmStep(phrase(`TE.Scene.End.${period}`), "flag-checkered", (transaction) => closePeriod(transaction, period));
});

export async function endCombat(actors: Actor[]): Promise<void> {
  const stressed = modelsOf(Persona, actors).filter(
    (persona) => persona.taken || periods.endConflict(persona.state()).facts.length,
  );
  if (!stressed.length) return;
  await gmStep(phrase("TE.Scene.conflictEnds"), "flag", (transaction) => {
    for (const persona of stressed) transaction.apply(persona, periods.endConflict);
  });
}
