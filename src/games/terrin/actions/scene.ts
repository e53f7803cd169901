import { actorsInWorld, eachOnce, modelsOf } from "../../../kernel/data/index.ts";
import { presentMembers } from "../../../kernel/features/party/index.ts";
import { changed, clamp, EVERYONE, i18nText, publicLine, refuse, type Text } from "../../../kernel/rules/index.ts";
import { definePublicAction, type Draft, report, type Transaction } from "../../../kernel/transactions/index.ts";
import { create, localize, requireGM } from "../../../kernel/utils/index.ts";
import { TerrinActorModel } from "../data/actor/character.ts";
import { charactersInScene, currentScene, findScene, type SceneModel } from "../data/actor/scene.ts";
import { ratingOf, type Source, SOURCES, type StandardSource } from "../rules/essence.ts";
import { onLadder } from "../rules/fate.ts";
import { ruleFor } from "../rules/intents.ts";
import { changeFate, invokesOn, RESONANCE, withResonance } from "../rules/state.ts";
import { dropInvokes, dropLostInvokes, grant, newInvokes } from "./invokes.ts";
import { placeAspect } from "./resolve.ts";
import { findAspect } from "./roll.ts";
import * as periods from "../rules/periods.ts";

export async function ensureScene(): Promise<SceneModel> {
  if (!findScene() && game.user.isGM)
    await create("Actor", {
      name: localize("TYPES.Actor.terrinScene"),
      type: "terrinScene",
      ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER },
    });
  return currentScene();
}

const resonanceHolders = (transaction: Transaction): TerrinActorModel[] =>
  actorsInWorld(TerrinActorModel).filter((character) => invokesOn(transaction.state(character), RESONANCE));

/** Changes the sources, and lets every Sorcerer present resonate with the new rating. */
export function changeSources(
  transaction: Transaction,
  change: (sources: Source[]) => Source[],
  also: TerrinActorModel[] = [],
): void {
  const scene = currentScene();
  const from = ratingOf(transaction.state(scene).sources);
  const sources = change(transaction.state(scene).sources);
  const to = ratingOf(sources);
  const told = !to
    ? publicLine("TE.Fact.noEssence")
    : publicLine(to === from ? "TE.Fact.essenceStays" : "TE.Fact.essence", { rating: onLadder(to) });
  transaction.apply(scene, (state) => changed(state, { sources, ...(to > from && { closed: "" }) }, told));
  transaction.allow(scene);
  const sorcerers = eachOnce([...charactersInScene(), ...also]).filter(({ magics }) => magics.sorcery);
  const touched = [...(to > from ? sorcerers : []), ...(to < from ? resonanceHolders(transaction) : [])];
  for (const character of touched) {
    transaction.allow(character);
    transaction.apply(character, ruleFor({ kind: "resonate", from, to }));
  }
}

/** Resonance came from sources that an undo may have taken away. What a Sorcerer has spent of it stays spent. */
export function afterUndo(transaction: Transaction): void {
  const scene = findScene();
  const rating = scene ? ratingOf(transaction.state(scene).sources) : 0;
  const fall = (scene?.essence ?? 0) - rating;
  for (const character of fall > 0 ? resonanceHolders(transaction) : []) {
    const held = invokesOn(transaction.state(character), RESONANCE);
    const isAsItWas = character.magics.sorcery && held === invokesOn(character.state(), RESONANCE);
    transaction.allow(character);
    transaction.apply(character, (state) => withResonance(state, clamp(isAsItWas ? held - fall : held, 0, rating)));
  }
  // An undo may bring back the mark of an earlier ending, though the scene has been played in since.
  const state = scene && transaction.state(scene);
  if (scene && state?.closed && (state.running || state.aspects.length)) {
    transaction.allow(scene);
    transaction.apply(scene, (before) => changed(before, { closed: "" }));
  }
  dropLostInvokes(transaction);
}

/** A step that only the GM takes, and that everyone reads of. The work returns its card's title. */
const gmAction = <Inputs extends unknown[]>(
  name: string,
  icon: string,
  work: (transaction: Transaction, ...inputs: Inputs) => Text,
) =>
  definePublicAction(name, (transaction, ...inputs: Inputs) => {
    requireGM(transaction.user);
    return report(work(transaction, ...inputs), icon, { audience: EVERYONE });
  });

export const addSource = gmAction(
  "terrinAddSource",
  "sun",
  (transaction, given: StandardSource | Pick<Source, "name" | "rating" | "isTime">) => {
    const known = typeof given === "string" ? { ...SOURCES[given], name: i18nText(`TE.Source.${given}`) } : given;
    const source = { ...known, id: foundry.utils.randomID(), isChannelled: false };
    changeSources(transaction, (sources) => [...sources, source]);
    return source.name;
  },
);

export const removeSource = gmAction("terrinRemoveSource", "moon", (transaction, id: string) => {
  const source =
    currentScene().sources.find((one) => one.id === id) ??
    refuse("KERNEL.Refused.gone", { name: i18nText("TE.Scene.source") });
  changeSources(transaction, (sources) => sources.filter((one) => one.id !== id));
  return i18nText("TE.Scene.sourceEnds", { name: source.name });
});

export const addAspect = gmAction(
  "terrinAddAspect",
  "quote-left",
  (transaction, name: string, { holder, invokes }: { holder: TerrinActorModel | undefined; invokes: number }) => {
    const key = placeAspect(transaction, name);
    if (holder) grant(transaction, holder, newInvokes(name, "scene", invokes, key));
    return i18nText("TE.Roll.aspect");
  },
);

export const removeAspect = gmAction("terrinRemoveAspect", "quote-left", (transaction, wanted: string) => {
  const scene = currentScene();
  const { key, name } =
    findAspect(
      scene.sceneAspects().filter((one) => one.key !== RESONANCE),
      wanted,
    ) ?? refuse("TE.Refused.noAspect");
  transaction.apply(scene, (state) =>
    changed(
      state,
      { aspects: state.aspects.filter(({ id }) => id !== key) },
      publicLine("TE.Fact.clears", { text: name }),
    ),
  );
  dropInvokes(transaction, (held) => held.key === key);
  return i18nText("TE.Roll.aspect");
});

/** The GM gets a point for each player character, and the Essence that is there already resonates. */
export const startScene = gmAction("terrinStartScene", "clapperboard", (transaction) => {
  const scene = currentScene();
  if (scene.running) refuse("TE.Refused.sceneRunning");
  transaction.apply(scene, (state) =>
    changeFate(
      { ...state, running: true, closed: "" },
      modelsOf(TerrinActorModel, presentMembers()).length - state.fate,
    ),
  );
  for (const character of charactersInScene())
    transaction.apply(character, (state) => periods.enterScene(state, scene.essence));
  return i18nText("TE.Scene.start");
});

/** Natural sources stay until the GM removes them. On a scratch transaction this is the dialog's preview. */
export function closePeriod(transaction: Transaction, period: periods.Period): void {
  const scene = currentScene();
  transaction.apply(scene, (state) =>
    changed(
      state,
      {
        aspects: [],
        running: false,
        closed: period,
        ended: state.ended + 1,
        fate: 0,
        sources: state.sources.filter(({ isChannelled }) => !isChannelled),
      },
      publicLine("TE.Fact.sceneEnds"),
    ),
  );
  const characters = actorsInWorld(TerrinActorModel);
  const ending = periods.periodsEnding(period, scene.closed);
  for (const character of characters)
    transaction.apply(
      character,
      ruleFor({
        kind: "end",
        periods: ending,
        spent: localize("TE.Roll.spent"),
        hasRefresh: character.kind.isCharacter,
      }),
    );
  dropLostInvokes(transaction);
}

export const end = gmAction("terrinEnd", "flag-checkered", (transaction, period: periods.Period) => {
  closePeriod(transaction, period);
  return i18nText(`TE.Scene.End.${period}`);
});

export function endCombat(transaction: Transaction, actors: Actor[]): Draft {
  for (const character of modelsOf(TerrinActorModel, actors)) transaction.apply(character, periods.endConflict);
  return report(i18nText("TE.Scene.conflictEnds"), "flag", { audience: EVERYONE });
}
