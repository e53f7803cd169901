import type { Forecaster } from "../../config/index.ts";
import { type ActorModel, distinct } from "../../data/index.ts";
import type { Forecast } from "../../engine/index.ts";
import { i18nText, isBlank, LIMITS, listOf, normalize, readEach, readIntegerOr, refuse } from "../../rules/index.ts";
import { query } from "../../transactions/index.ts";
import { actorRef, documentAt, observes, requireGM } from "../../utils/index.ts";
import { presentMembers } from "./party.ts";

const LARGEST_SEED = 2 ** 32 - 1;

/** A scene, its id or its UUID. The odds on one would tell a player of its walls and its hidden tokens. */
function readScene(raw: unknown): Scene | undefined {
  if (isBlank(raw)) return undefined;
  requireGM(game.user);
  const scene = typeof raw === "string" ? (game.scenes.get(normalize(raw)) ?? documentAt(normalize(raw))) : raw;
  const wanted = i18nText("KERNEL.Wanted.scene");
  return scene instanceof Scene ? scene : refuse("KERNEL.Refused.wrongDocument", { wanted });
}

/** A game's `forecast` as macros call it. The rest of it loads on first use. */
export const forecastForMacros =
  (forecaster: Forecaster, creatureOf: (raw: unknown) => ActorModel) =>
  async (options: unknown): Promise<Forecast> => {
    const [rules, { forecast, USUAL_RUN }, { prepareFight }] = await Promise.all([
      forecaster(),
      import("../forecast/run.ts"),
      import("../forecast/sides.ts"),
    ]);
    // The odds would give away the numbers of anyone in the fight.
    const known = (raw: unknown): ActorModel => {
      const model = creatureOf(raw);
      return observes(actorRef(model.parent))
        ? model
        : refuse("KERNEL.Refused.hiddenNumbers", { name: actorRef(model.parent) });
    };
    const read = query(() => {
      const { party, foes, scene, ...run } = readEach(options, {
        party: (raw) => distinct(listOf(raw ?? presentMembers()).map(known)),
        foes: (raw) => listOf(raw ?? []).map(known),
        scene: readScene,
        fights: (raw) =>
          readIntegerOr(USUAL_RUN.fights, raw, i18nText("KERNEL.Forecast.fights"), { min: 1, max: LIMITS.fights }),
        seed: (raw) =>
          readIntegerOr(USUAL_RUN.seed, raw, i18nText("KERNEL.Forecast.seed"), { min: 0, max: LARGEST_SEED }),
      });
      return [prepareFight(rules, party, foes, scene), run] as const;
    });
    return forecast(...read());
  };
