/** Suggests a turn for some foes, by the tactics that a forecast plays with. It writes nothing, and throws no die. */
import { type ForecastRules, gameOf } from "../../config/index.ts";
import {
  type ActorModel,
  eachOnce,
  type Measures,
  measuresAt,
  pointAt,
  type Target,
  tokenInPlay,
} from "../../data/index.ts";
import { type Deed, Loader, mannerOf, Rehearsal, type Role, type UseTypes } from "../../engine/index.ts";
import { i18nText, LIMITS, refuse, toTenths } from "../../rules/index.ts";
import { combatantOf, now, requireGM } from "../../utils/index.ts";
import { libraryOf } from "../forecast/entrants.ts";
import type { Plan, PlanChange, PlannedTurn, Step } from "./steps.ts";
import { companyOf, surroundingsOf } from "./surroundings.ts";

function stepOf(rules: ForecastRules, deed: Deed<UseTypes>, token: TokenDocument | undefined): Step {
  if ("other" in deed) {
    const { name, title, on, detail = "" } = deed.other;
    return { kind: "other", action: name, name: title, on: on.id, detail };
  }
  if ("way" in deed) {
    const { pixels, length } = measuresAt(token ?? refuse("KERNEL.Plan.notThere"));
    const { path, cost } = deed.way.route;
    return {
      kind: "move",
      path: path.map(({ x, y }) => ({ x: Math.round(x * pixels), y: Math.round(y * pixels) })),
      length: toTenths(cost * length),
    };
  }
  const { option, targets, aim } = deed.use;
  return {
    kind: "use",
    item: option.means.id,
    name: option.means.name || i18nText("KERNEL.Sheet.unarmed"),
    role: option.role,
    targets: targets.map(({ id }) => id),
    ...(aim && { area: { ...structuredClone(aim.area), scene: token?.parent?.id ?? "", user: token?.id ?? "" } }),
    choices: rules.choicesOf(option),
  };
}

function placeIn(to: PlanChange["to"], measures: Measures | undefined): Role["to"] {
  if (typeof to !== "object") return to;
  if (![to.x, to.y].every(Number.isFinite)) refuse("KERNEL.Refused.point");
  const { x, y } = measures ? pointAt(to, measures) : to;
  return { x, y };
}

async function planTogether(
  acting: [Target, ...Target[]],
  changes: Record<string, PlanChange>,
): Promise<PlannedTurn[]> {
  const [{ model: first }] = acting;
  const rules =
    (await gameOf(first.parent)?.forecaster?.()) ?? refuse("KERNEL.Plan.noTactics", { name: first.parent.name });
  const roles = acting.map(({ model: { parent }, token }): Role => {
    const { to, ...rest } = changes[parent.uuid] ?? {};
    return { ...rest, id: parent.uuid, to: placeIn(to, token && measuresAt(token)) };
  });
  const targets = roles.flatMap(({ target }) => target ?? []);
  const loader = new Loader();
  const setup = {
    ...surroundingsOf(rules, acting, targets),
    tactics: rules.tactics,
    library: libraryOf(rules, first, loader),
    round: combatantOf(first.parent)?.parent.round ?? 1,
    now: now(),
  };
  const rehearsed = await loader.run(() => new Rehearsal(setup).plan(roles));
  return rehearsed.flatMap(({ entrant, deeds, reason }, index) => {
    const { model, token } = acting[index] ?? acting[0];
    return {
      actor: model.parent.uuid,
      token: token?.uuid ?? null,
      name: token?.name ?? model.parent.name,
      manner: mannerOf(rules.tactics, entrant),
      steps: deeds.map((deed) => stepOf(rules, deed, token)),
      ...(reason && { reason }),
    };
  });
}

/** `changes` are by each foe's UUID. The turns are in the order of `models`. */
export async function suggestTurn(models: ActorModel[], changes: Record<string, PlanChange> = {}): Promise<Plan> {
  requireGM(game.user);
  if (models.length > LIMITS.fighters) refuse("KERNEL.Plan.tooMany", { max: LIMITS.fighters });
  const foes = eachOnce(models);
  const companies = new Map<string, [Target, ...Target[]]>();
  for (const model of foes) {
    if (model.kind.isPlace) refuse("KERNEL.Forecast.cannotFight", { name: model.parent.name });
    const one = { model, token: tokenInPlay(model.parent) };
    const key = `${gameOf(model.parent)?.id ?? ""} ${companyOf(one)}`;
    const company = companies.get(key);
    companies.set(key, company ? [...company, one] : [one]);
  }
  const turns: PlannedTurn[] = [];
  for (const acting of companies.values()) turns.push(...(await planTogether(acting, changes)));
  return { turns: foes.flatMap(({ parent }) => turns.filter(({ actor }) => actor === parent.uuid)) };
}
