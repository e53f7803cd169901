/** A suggested turn as the GM reads it: one sentence, and a row for each foe in which to change it. */
import { optionList } from "../../applications/index.ts";
import type { PlanMark } from "../../canvas/plan-marks.ts";
import type { BarRules } from "../../config/index.ts";
import { anyActor, tokenOf, UNARMED } from "../../data/index.ts";
import { commaList, i18nText, isRecord, lengthText, present, type Text, toTenths, valueAt } from "../../rules/index.ts";
import {
  actorAt,
  actorRef,
  documentAt,
  localize,
  localizedChoices,
  localizeText,
  nameOf,
  requireActor,
} from "../../utils/index.ts";
import type { MoveStep, Plan, PlanChange, PlannedTurn, UseStep } from "../suggested-turn/steps.ts";
import { candidatesFor } from "./targets.ts";

const movesOf = ({ steps }: PlannedTurn): MoveStep[] => steps.filter((step) => step.kind === "move");

const usesOf = ({ steps }: PlannedTurn): UseStep[] => steps.filter((step) => step.kind === "use");

const nameAtUuid = (uuid: string): Text => actorRef(requireActor({ uuid, name: "" }));

const targetsOf = (uses: UseStep[]): string[] => [
  ...new Set(uses.flatMap(({ role, targets }) => (role === "attack" ? targets : []))),
];

function sentenceOf({ turns }: Plan): string {
  const [only, second] = turns;
  if (only && !second) return stepsText(only);
  const attacked = Map.groupBy(turns.map(usesOf).flatMap(targetsOf), (uuid) => uuid);
  const moving = turns.filter((turn) => movesOf(turn).length).length;
  const others = turns.flatMap(({ steps }) =>
    steps.flatMap((step) => (step.kind === "move" || (step.kind === "use" && step.role === "attack") ? [] : step.name)),
  );
  const parts = present<Text>([
    moving && i18nText("KERNEL.Bar.Plan.move", { count: moving }),
    ...[...attacked].map(([uuid, { length }]) =>
      i18nText("KERNEL.Bar.Plan.attack", { count: length, name: nameAtUuid(uuid) }),
    ),
    ...[...new Set(others.map(localizeText))],
  ]);
  return parts.map(localizeText).join(" · ");
}

/** One foe's steps in order, with those that repeat counted. */
function stepsText(turn: PlannedTurn): string {
  const unit = anyActor(actorAt(turn.actor)).kind.lengthUnit;
  const lines = turn.steps.map((step) => {
    if (step.kind === "move")
      return localize("KERNEL.Bar.Plan.moves", { distance: lengthText(toTenths(step.length), unit) });
    if (step.kind === "other" || !step.targets.length) return localizeText(step.name);
    return localize("KERNEL.Bar.Plan.on", { name: step.name, names: commaList(step.targets.map(nameAtUuid)) });
  });
  const counted = [...Map.groupBy(lines, (line) => line)].map(([name, { length: count }]) =>
    count > 1 ? localize("KERNEL.Group.name", { name, count }) : name,
  );
  return present([turn.reason && localizeText(turn.reason), ...counted]).join(" · ");
}

function rowOf(turn: PlannedTurn, change: PlanChange, rules: BarRules): object {
  const model = anyActor(actorAt(turn.actor));
  const actions = rules.actionsOf(model).filter(({ aim, key }) => aim && key !== UNARMED);
  const attack = { key: "", name: "", img: null, tint: "", numbers: [], aim: { at: "foes", range: null } } as const;
  const select = (field: string, options: Record<string, string>, chosen: string): object => ({
    field,
    label: localize(`KERNEL.Bar.Plan.Field.${field}`, { name: turn.name }),
    options: optionList({ "": localize(`KERNEL.Bar.Plan.Usual.${field}`), ...options }, chosen),
  });
  const moves = localizedChoices(["stay", "skip", ...(isRecord(change.to) ? ["dragged"] : [])], "KERNEL.Bar.Plan.Move");
  const targets = candidatesFor(model, { ...attack, numbers: [] }).map(({ model: one }) => [
    one.parent.uuid,
    nameOf(one),
  ]);
  return {
    uuid: turn.actor,
    name: turn.name,
    manner: localize(`KERNEL.Manner.${turn.manner}`),
    text: stepsText(turn),
    selects: [
      select("move", moves, change.skip ? "skip" : typeof change.to === "object" ? "dragged" : (change.to ?? "")),
      select("item", Object.fromEntries(actions.map(({ key, name }) => [key, name])), change.item ?? ""),
      select("target", Object.fromEntries(targets) as Record<string, string>, change.target ?? ""),
    ],
  };
}

export const isPlayable = ({ turns }: Plan): boolean => turns.some(({ steps }) => steps.length);

/** A foe that holds back for some other reason than having acted. */
export const idleIn = ({ turns }: Plan): PlannedTurn | undefined =>
  turns.find(({ reason }) => reason && valueAt(reason, "key") !== "KERNEL.Plan.Reason.noActions");

export function planView(plan: Plan, changes: Record<string, PlanChange>, rules: BarRules, isOpen: boolean): object {
  const idle = idleIn(plan);
  return {
    isPlayable: isPlayable(plan),
    mayDrag: canvas.ready && plan.turns.some((turn) => movesOf(turn).length),
    text: isPlayable(plan)
      ? sentenceOf(plan)
      : idle
        ? localize("KERNEL.Rule.line", { rule: idle.name, line: idle.reason ?? "" })
        : localize("KERNEL.Bar.Plan.done"),
    rows: isOpen && plan.turns.map((turn) => rowOf(turn, changes[turn.actor] ?? {}, rules)),
  };
}

/** A foe's change with one of its fields chosen. An empty choice goes back to what is suggested. */
export function withChoice({ to, skip, ...rest }: PlanChange, field: string, value: string): PlanChange {
  if (field !== "move") return { ...rest, ...(to && { to }), ...(skip && { skip }), [field]: value || undefined };
  if (value === "skip") return { ...rest, skip: true };
  return { ...rest, ...(value && { to: value === "stay" ? "stay" : to }) };
}

/** What the canvas draws of a plan. */
export const marksOf = ({ turns }: Plan): PlanMark[] =>
  turns.flatMap((turn) => {
    const token = documentAt(turn.token ?? "");
    if (!(token instanceof TokenDocument) || !turn.steps.length) return [];
    // An area shows whom it catches, and needs no arrows.
    const aimed = targetsOf(usesOf(turn).filter(({ area }) => !area));
    const targets = aimed.flatMap((uuid) => tokenOf(requireActor({ uuid, name: "" }), token.parent) ?? []);
    return {
      token,
      path: movesOf(turn).flatMap(({ path }) => path),
      targets,
      areas: usesOf(turn).flatMap(({ area }) => area ?? []),
    };
  });
