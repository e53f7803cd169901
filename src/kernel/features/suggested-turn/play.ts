/** Carries out a suggested turn: its moves as a drag would, and its uses on as few cards as they can share. */
import { caughtIn } from "../../canvas/index.ts";
import { activeGame, type BarRules, type Game, gameOf, type QuickUse } from "../../config/index.ts";
import {
  ActorModel,
  asTarget,
  creatureModelOf,
  distinctTargets,
  modelsOf,
  plain,
  type Target,
  UNARMED,
} from "../../data/index.ts";
import type { PlacedArea } from "../../engine/index.ts";
import { present, refuse, valueAt } from "../../rules/index.ts";
import { walkToken } from "../../table/index.ts";
import { rulesOf } from "../../transactions/index.ts";
import { actorAt, actorRef, documentAt } from "../../utils/index.ts";
import { suggestTurn } from "./plan.ts";
import type { PlanChange, PlannedTurn, Step, UseStep } from "./steps.ts";

/** Posts some uses, one card for each kind. What the players cannot see has a card of its own. */
export async function useTogether(rules: BarRules, uses: QuickUse[], isPlanned = false): Promise<ChatMessage[]> {
  const kindOf = (use: QuickUse, index: number): string => {
    const { user, key, choices, targets } = use;
    if (targets.length !== 1 || !rules.canShareCard?.(use)) return String(index);
    const item = user.parent.items.get(key);
    return JSON.stringify([
      Boolean(actorRef(user.parent).hidden),
      item?.name,
      valueAt(item, "system.inflicts"),
      choices,
    ]);
  };
  const cards: (ChatMessage | undefined)[] = [];
  for (const alike of Map.groupBy(uses, kindOf).values()) cards.push(await rules.use(alike as [QuickUse], isPlanned));
  return present(cards);
}

/** The creatures of a user's game whom an area catches, hidden or not. */
export const creaturesIn = (area: PlacedArea, user: ActorModel): Target[] =>
  distinctTargets(
    caughtIn(area, ActorModel).filter(
      ({ model }) => gameOf(model.parent) === gameOf(user.parent) && !model.kind.isPlace,
    ),
  );

/** A reaction to its move may have brought a foe down. */
function ableAt(uuid: string): ActorModel | undefined {
  const model = creatureModelOf(actorAt(uuid));
  return model && rulesOf(model).engine?.canAct(plain(model).state) ? model : undefined;
}

/** An area also catches those whom the foe did not know of. */
const quickUse = (user: ActorModel, { item, targets, area, choices }: UseStep): QuickUse => ({
  user,
  key: item || UNARMED,
  choices,
  area,
  targets: area ? creaturesIn(area, user) : modelsOf(ActorModel, targets.map(actorAt)).map(asTarget),
});

/** Takes from the front of a turn the steps of one kind. */
function takeLeading<Kind extends Step["kind"]>({ steps }: PlannedTurn, kind: Kind): (Step & { kind: Kind })[] {
  const count = steps.findIndex((step) => step.kind !== kind);
  return steps.splice(0, count < 0 ? steps.length : count) as (Step & { kind: Kind })[];
}

async function playSteps(turns: PlannedTurn[], rules: Game): Promise<ChatMessage[]> {
  const cards: ChatMessage[] = [];
  while (turns.some(({ steps }) => steps.length)) {
    for (const turn of turns) {
      const token = documentAt(turn.token ?? "");
      for (const { path } of takeLeading(turn, "move"))
        if (token instanceof TokenDocument && ableAt(turn.actor)) await walkToken(token, path);
      for (const step of takeLeading(turn, "other"))
        for (const model of modelsOf(ActorModel, [actorAt(turn.actor)]))
          await (await rules.forecaster?.())?.perform(model, step);
    }
    const uses = turns.flatMap((turn) => {
      const user = ableAt(turn.actor);
      return takeLeading(turn, "use").flatMap((step) => (user ? quickUse(user, step) : []));
    });
    cards.push(...(await useTogether(await rules.bar(), uses, true)));
  }
  return cards;
}

/** The foes whose turn this tab is playing, since a second press would plan from where they stand in mid-move. */
const underWay = new Set<string>();

/** Resolves to the cards of its uses. */
export async function playSuggestedTurn(
  models: ActorModel[],
  changes?: Record<string, PlanChange>,
): Promise<ChatMessage[]> {
  const uuids = models.map(({ parent }) => parent.uuid);
  if (uuids.some((uuid) => underWay.has(uuid))) refuse("KERNEL.Refused.turnPlayed");
  for (const uuid of uuids) underWay.add(uuid);
  try {
    const { turns } = await suggestTurn(models, changes);
    return await playSteps(turns, gameOf(models[0]?.parent) ?? activeGame());
  } finally {
    for (const uuid of uuids) underWay.delete(uuid);
  }
}
