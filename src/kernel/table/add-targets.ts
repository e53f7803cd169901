/** The button that gives a card more rows. */
import { aimedAt, playing, userTargets } from "../canvas/index.ts";
import { type Button, button, isSettling, mayAim, requireUnapplied, reworking, targetsOfRows } from "../chat/index.ts";
import { ActorModel, asTarget, distinctTargets, type ModelOf, modelsIn, type Target } from "../data/index.ts";
import {
  addTargets,
  requireInReach,
  standingRows,
  takesTargets,
  type UseSteps,
  type UseTypes,
} from "../engine/index.ts";
import { LIMITS, refuse } from "../rules/index.ts";
import { Transaction } from "../transactions/index.ts";
import { requireGM, requireOwner } from "../utils/index.ts";
import { withAddedObstacles } from "./obstacles.ts";
import { TableWorld } from "./world.ts";

/** Anyone may step into a trap. Only its author and the GM aim anything else. */
export function addTargetsButton<Game extends UseTypes, Model extends ActorModel>(
  definition: { kind: ModelOf<Model>; steps: UseSteps<Game>; isTrap(card: Game["card"]): boolean },
  worldOn: (transaction: Transaction) => TableWorld<Game["creature"]>,
): Button<Game["card"]> {
  const { kind, steps } = definition;
  const adding = button<Game["card"], Target<Model>[]>({
    check: (press) => {
      if (!takesTargets(steps, press.data)) refuse("KERNEL.Refused.rowClosed");
      if (definition.isTrap(press.data)) return;
      if (!mayAim(press)) requireGM(press.user);
      if (!isSettling(press)) requireUnapplied(press.data);
    },
    ask: (press) => {
      // Only a trap falls to whoever is being played. An attack with nothing targeted must not turn on its maker.
      const forTrap = (): Target<Model>[] => (mayAim(press) ? aimedAt(kind) : playing(kind).map(asTarget));
      const chosen = definition.isTrap(press.data) ? forTrap() : userTargets(kind);
      return Promise.resolve(chosen.length ? chosen : refuse("KERNEL.Refused.nobodyTargeted"));
    },
    run: async (transaction, press, chosen) => {
      const { data } = press;
      const isNew = ({ model }: Target): boolean => !targetsOfRows(data).some(({ uuid }) => uuid === model.parent.uuid);
      const added = distinctTargets(chosen).filter((target) => target.model instanceof kind && isNew(target));
      if (!added.length) refuse("KERNEL.Refused.alreadyTargets");
      if (!mayAim(press)) for (const { parent } of modelsIn(added)) requireOwner(parent, press.user);
      const kept = { ...data, rows: data.rows.filter(({ bystander }) => !data.single || bystander) };
      const world = worldOn(transaction);
      const aimed = await world.run(() =>
        addTargets(
          world,
          steps,
          kept,
          added.map((target) => world.creature(target)),
        ),
      );
      requireInReach(aimed);
      if (standingRows(aimed.rows).length > LIMITS.targets) refuse("KERNEL.Refused.targets", { max: LIMITS.targets });
      return isSettling(press) ? withAddedObstacles(steps, press, aimed, kept.rows.length) : aimed;
    },
  });
  // A card for one target changes it, so what it did to the first is taken back.
  return reworking(adding, ({ data }, { bystander }) => Boolean(data.single) && !bystander);
}
