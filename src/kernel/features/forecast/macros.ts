/** Reads what a macro passes to `forecast` and `balance`. */
import type { ForecastRules } from "../../config/index.ts";
import { type ActorModel, distinct } from "../../data/index.ts";
import type { Counts, Forecast } from "../../engine/index.ts";
import {
  CHALLENGES,
  findChoice,
  i18nText,
  isBlank,
  LIMITS,
  listOf,
  normalize,
  range,
  readEach,
  readIntegerOr,
  refuse,
  type Challenge,
} from "../../rules/index.ts";
import { actorRef, documentAt, localizedChoices, observes, requireGM } from "../../utils/index.ts";
import { balance } from "./balancing.ts";
import { tokenOn } from "./battlefield.ts";
import { forecast, USUAL_RUN } from "./run.ts";
import { type PreparedFight, prepareFight } from "./sides.ts";

const LARGEST_SEED = 2 ** 32 - 1;

/** What a game's macros go by. */
export interface Sides {
  rules: ForecastRules;
  creatureOf: (raw: unknown) => ActorModel;
  usualParty: Actor[];
}

/** A scene, its id or its UUID. The odds on one would tell a player of its walls and its hidden tokens. */
function readScene(raw: unknown): Scene | undefined {
  if (isBlank(raw)) return undefined;
  requireGM(game.user);
  const scene = typeof raw === "string" ? (game.scenes.get(normalize(raw)) ?? documentAt(normalize(raw))) : raw;
  const wanted = i18nText("KERNEL.Wanted.scene");
  return scene instanceof Scene ? scene : refuse("KERNEL.Refused.wrongDocument", { wanted });
}

/** A share from 0 to 1, a percentage with its sign, or a word such as "hard". */
function readWin(raw: unknown): number {
  const words = localizedChoices(Object.keys(CHALLENGES) as Challenge[], "KERNEL.Encounter.Challenge");
  const word = findChoice(raw ?? "fair", words);
  const text = normalize(raw);
  const [, digits = "", sign] = /^\+?(\d*[.,]?\d+) ?(%?)$/.exec(text) ?? [];
  const share = word ? CHALLENGES[word] : parseFloat(digits.replace(",", ".")) / (sign ? 100 : 1);
  return share >= 0 && share <= 1 ? share : refuse("KERNEL.Forecast.badWin", { text });
}

function readersFor({ creatureOf, usualParty }: Sides) {
  // The odds would give away the numbers of anyone in the fight.
  const known = (raw: unknown): ActorModel => {
    const model = creatureOf(raw);
    const name = actorRef(model.parent);
    return observes(name) ? model : refuse("KERNEL.Refused.hiddenNumbers", { name });
  };
  return {
    party: (raw: unknown) => distinct(listOf(raw ?? usualParty).map(known)),
    foes: (raw: unknown) => listOf(raw ?? []).map(known),
    scene: readScene,
    fights: (raw: unknown) =>
      readIntegerOr(USUAL_RUN.fights, raw, i18nText("KERNEL.Forecast.fights"), { min: 1, max: LIMITS.fights }),
    seed: (raw: unknown) =>
      readIntegerOr(USUAL_RUN.seed, raw, i18nText("KERNEL.Forecast.seed"), { min: 0, max: LARGEST_SEED }),
  };
}

/** A scene on which none of them stands is more likely a mistake than a wish. */
function prepare(rules: ForecastRules, party: ActorModel[], foes: ActorModel[], scene?: Scene): PreparedFight {
  const fight = prepareFight(rules, party, foes, scene);
  const isEmpty = scene && ![...party, ...foes].some((model) => tokenOn(scene, model));
  return isEmpty ? refuse("KERNEL.Forecast.nobodyThere", { name: scene.name }) : fight;
}

export async function forecastAsAsked(sides: Sides, options: unknown): Promise<Forecast> {
  const { party, foes, scene, ...run } = readEach(options, readersFor(sides));
  return forecast(prepare(sides.rules, party, foes, scene), run);
}

export async function balanceAsAsked(sides: Sides, options: unknown): Promise<{ foes: Actor[]; win: number }> {
  requireGM(game.user);
  const { party, foes, scene, win, ...run } = readEach(options, { ...readersFor(sides), win: readWin });
  prepare(sides.rules, party, foes, scene);
  const member = foes.find((foe) => party.includes(foe));
  if (member) refuse("KERNEL.Encounter.inParty", { name: member.parent.name });
  const kinds = [...new Set(foes)].filter(({ isFallen }) => !isFallen);
  const listed = (counts: Counts): ActorModel[] =>
    kinds.flatMap((kind, index) => range(counts[index] ?? 0).map(() => kind));
  const mix = kinds.map((kind) => foes.filter((foe) => foe === kind).length);
  const found = await balance(
    (counts) => prepareFight(sides.rules, party, listed(counts), scene),
    { win, mix, fixed: [] },
    run,
  );
  const { counts, win: share } = found ?? refuse("KERNEL.Refused.cancelled");
  return { foes: listed(counts).map(({ parent }) => parent), win: share };
}
