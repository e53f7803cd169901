import { EVERYONE } from "../../../kernel/chat/audience.ts";
import { create } from "../../../kernel/documents/writes.ts";
import { named, words } from "../../../kernel/language.ts";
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
import { clamp, isRecord } from "../../../kernel/rules/values.ts";
import { presentMembers } from "../../../kernel/table/party.ts";
import { eachOnce, everyone, modelsOf } from "../../../kernel/table/selection.ts";
import { macroAction } from "../../../kernel/transactions/actions.ts";
import { type Draft, report, type Transaction } from "../../../kernel/transactions/transaction.ts";
import { requireGM } from "../../../kernel/utils/permissions.ts";
import { Persona, personaOf } from "../models/persona.ts";
import { castOfScene, currentStage, findStage, type Stage } from "../models/stage.ts";
import { crowdRating, ESSENCE, ratingOf, type Source, SOURCES } from "../rules/essence.ts";
import { onLadder } from "../rules/fate.ts";
import { intend } from "../rules/intents.ts";
import * as periods from "../rules/periods.ts";
import { changeFate, invokesOn, RESONANCE, withResonance } from "../rules/state.ts";
import { dropInvokes, dropLostInvokes, grant, newHeld } from "./invokes.ts";
import { placeAspect } from "./resolve.ts";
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

const resonanceHolders = (transaction: Transaction): Persona[] =>
  everyone(Persona).filter((persona) => invokesOn(transaction.state(persona), RESONANCE));

/** Changes the sources, and lets every Sorcerer present resonate with the new rating. */
export function changeSources(
  transaction: Transaction,
  change: (sources: Source[]) => Source[],
  also: Persona[] = [],
): void {
  const stage = currentStage();
  const from = ratingOf(transaction.state(stage).sources);
  const sources = change(transaction.state(stage).sources);
  const to = ratingOf(sources);
  const told = !to
    ? news("TE.Fact.noEssence")
    : news(to === from ? "TE.Fact.essenceStays" : "TE.Fact.essence", { rating: onLadder(to) });
  transaction.apply(stage, (state) => changed(state, { sources, ...(to > from && { closed: "" }) }, told));
  transaction.allow(stage);
  const touched =
    to > from
      ? eachOnce([...castOfScene(), ...also]).filter(({ magics }) => magics.sorcery)
      : to < from
        ? resonanceHolders(transaction)
        : [];
  for (const persona of touched) {
    transaction.allow(persona);
    transaction.apply(persona, intend({ kind: "resonate", from, to }));
  }
}

/** Resonance came from sources that an undo may have taken away. What a Sorcerer has spent of it stays spent. */
export function afterUndo(transaction: Transaction): void {
  const stage = findStage();
  const rating = stage ? ratingOf(transaction.state(stage).sources) : 0;
  const fall = (stage?.essence ?? 0) - rating;
  for (const persona of fall > 0 ? resonanceHolders(transaction) : []) {
    const held = invokesOn(transaction.state(persona), RESONANCE);
    const isAsItWas = persona.magics.sorcery && held === invokesOn(persona.state(), RESONANCE);
    transaction.apply(persona, (state) => withResonance(state, clamp(isAsItWas ? held - fall : held, 0, rating)));
  }
  dropLostInvokes(transaction);
}

/** A step that only the GM takes, and that everyone reads of. The work returns its card's title. */
const gmAction = <Inputs extends unknown[]>(
  name: string,
  icon: string,
  work: (transaction: Transaction, ...inputs: Inputs) => Text,
) =>
  macroAction(name, (transaction, ...inputs: Inputs) => {
    requireGM(transaction.user);
    return report(work(transaction, ...inputs), icon, { audience: EVERYONE });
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
export const addSource = gmAction("terrinAddSource", "sun", (transaction, raw: unknown) => {
  const source = { ...readSource(raw), id: foundry.utils.randomID(), isChannelled: false };
  changeSources(transaction, (sources) => [...sources, source]);
  return source.name;
});

export const removeSource = gmAction("terrinRemoveSource", "moon", (transaction, id: unknown) => {
  const source =
    currentStage().sources.find((one) => one.id === id) ??
    refuse("KERNEL.Refused.gone", { name: phrase("TE.Scene.source") });
  changeSources(transaction, (sources) => sources.filter((one) => one.id !== id));
  return phrase("TE.Scene.sourceEnds", { name: source.name });
});

export const addAspect = gmAction("terrinAddAspect", "quote-left", (transaction, text: unknown, options?: unknown) => {
  const name = readWords(text, phrase("TE.Roll.aspect"));
  const { holder, invokes } = readOptions(options, ["holder", "invokes"]);
  const key = placeAspect(transaction, name);
  if (holder)
    grant(
      transaction,
      personaOf(holder),
      newHeld(name, "scene", readWholeOr(1, invokes, phrase("TE.Sheet.invokes"), { min: 1, max: LIMITS.stat }), key),
    );
  return phrase("TE.Roll.aspect");
});

export const removeAspect = gmAction("terrinRemoveAspect", "quote-left", (transaction, wanted: unknown) => {
  const stage = currentStage();
  const { key, name } =
    findAspect(
      stage.sceneAspects().filter((one) => one.key !== RESONANCE),
      wanted,
    ) ?? refuse("TE.Refused.noAspect");
  transaction.apply(stage, (state) =>
    changed(state, { aspects: state.aspects.filter(({ id }) => id !== key) }, news("TE.Fact.clears", { text: name })),
  );
  dropInvokes(transaction, (held) => held.key === key);
  return phrase("TE.Roll.aspect");
});

/** The GM gets a point for each player character, and the Essence that is there already resonates. */
export const startScene = gmAction("terrinStartScene", "clapperboard", (transaction) => {
  const stage = currentStage();
  if (stage.running) refuse("TE.Refused.sceneRunning");
  transaction.apply(stage, (state) =>
    changeFate({ ...state, running: true, closed: "" }, modelsOf(Persona, presentMembers()).length - state.fate),
  );
  for (const persona of castOfScene()) transaction.apply(persona, (state) => periods.enterScene(state, stage.essence));
  return phrase("TE.Scene.start");
});

/** Natural sources stay until the GM removes them. On a scratch transaction this is the dialog's preview. */
export function closePeriod(transaction: Transaction, period: periods.Period): void {
  const stage = currentStage();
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
  dropLostInvokes(transaction);
}

export const end = gmAction("terrinEnd", "flag-checkered", (transaction, raw: unknown) => {
  const period = readChoice(raw, phrase("KERNEL.end"), named(periods.PERIODS, "TE.Period"));
  closePeriod(transaction, period);
  return phrase(`TE.Scene.End.${period}`);
});

export function endCombat(transaction: Transaction, actors: Actor[]): Draft | undefined {
  for (const persona of modelsOf(Persona, actors)) transaction.apply(persona, periods.endConflict);
  return transaction.sections.length
    ? report(phrase("TE.Scene.conflictEnds"), "flag", { audience: EVERYONE })
    : undefined;
}
