/** What the bar shows, from the world and from what its user has chosen. */
import { type Answers, Form, optionList } from "../../applications/index.ts";
import type { BarAction, BarRules, QuickUse } from "../../config/index.ts";
import { ActorModel, areaOf, type Target, targetRef } from "../../data/index.ts";
import { STANDING_ORDERS } from "../../engine/index.ts";
import { catchRefusal, i18nText, lengthText, present, Refusal, type Text, toTenths } from "../../rules/index.ts";
import { barView, turnPips } from "../../sheets/index.ts";
import { standingOrderOf } from "../../table/index.ts";
import {
  actorAt,
  actorRef,
  localize,
  localizedChoices,
  localizeText,
  nameOf,
  portraitOf,
  sharedName,
} from "../../utils/index.ts";
import type { Subjects } from "./subjects.ts";
import { aimAt, type Candidate, caughtText, isDown, obstacleOf } from "./targets.ts";

interface TargetView {
  key: string;
  name: string;
  img: string | undefined;
  detail: string;
  isFaint: boolean;
}

/** An action as it stands on the bar, with the choices that have been made for it. */
export class Aimed {
  readonly action: BarAction;
  readonly form: Form;
  readonly #choices: object;
  /** Each of those who act, with their own copy of the action. */
  readonly #users: [ActorModel, BarAction][];

  constructor({ model, others, areTogether }: Subjects, rules: BarRules, action: BarAction, answers: Answers) {
    this.action = action;
    this.form = new Form(answers);
    const alike = (action.aim?.at === "foes" && action.item && !areaOf(action.item) ? others : []).flatMap(
      (other): [ActorModel, BarAction][] => {
        const own = rules.actionsOf(other).find(({ item }) => item?.name === action.item?.name);
        return own && !isDown(other) ? [[other, own]] : [];
      },
    );
    const label = i18nText("KERNEL.Bar.together", { count: alike.length + 1 });
    const isTogether = alike.length > 0 && this.form.check("together", label, areTogether);
    this.#users = [[model, action], ...(isTogether ? alike : [])];
    this.#choices = action.ask?.(this.form) ?? {};
  }

  /** Of several, those attack who can reach. One alone may try anyway, and the GM then decides. */
  at(target: Target): { uses: QuickUse[]; obstacle: "far" | "wall" | undefined } {
    const tried = this.#users.map(([user, action]) => {
      const use = { user, key: action.key, choices: this.#choices, ...aimAt(user, action, target) };
      return { use, obstacle: obstacleOf(use, action) };
    });
    const able = tried.filter(({ obstacle }) => !obstacle);
    const chosen = able.length ? able : tried.slice(0, 1);
    return { uses: chosen.map(({ use }) => use), obstacle: chosen[0]?.obstacle };
  }

  /** Those who can be reached come first, each kind in its order. */
  targetViews(user: ActorModel, candidates: Candidate[]): TargetView[] {
    return candidates
      .flatMap((one) => this.#targetView(user, one))
      .sort((a, b) => Number(a.isFaint) - Number(b.isFaint));
  }

  #targetView(user: ActorModel, candidate: Candidate): TargetView[] {
    const aimed = catchRefusal(() => this.at(candidate));
    if (aimed instanceof Refusal) return [];
    const { uses, obstacle } = aimed;
    const { model, token, distance, isDown: isLow } = candidate;
    const who = targetRef(candidate);
    const details = present<Text>([
      this.#users.length > 1 && !obstacle
        ? i18nText("KERNEL.Bar.inReach", { count: uses.length })
        : distance !== undefined && lengthText(toTenths(distance), user.kind.lengthUnit),
      obstacle && i18nText(`KERNEL.Bar.Obstacle.${obstacle}`),
      isLow && i18nText("KERNEL.Bar.down"),
      uses[0] && caughtText(uses[0]),
    ]);
    return [
      {
        key: token?.uuid ?? model.parent.uuid,
        name: model === user ? localize("KERNEL.On.self") : localizeText(who),
        img: portraitOf(who),
        detail: details.map(localizeText).join(", "),
        isFaint: Boolean(obstacle) || (isLow && this.action.aim?.at === "foes"),
      },
    ];
  }
}

export const actionView = ({ key, name, img, tint, numbers, aim, item }: BarAction, chosen?: BarAction): object => ({
  ...{ key, name, img, tint },
  numbers: numbers.map(localizeText).join(" · "),
  isAimed: Boolean(aim),
  isChosen: key === chosen?.key,
  uuid: item?.id ? item.parent.uuid : "",
});

/** Who it is, and how they stand. A group shows its name and the actions of its first member. */
export function subjectView({ model, others, areTogether }: Subjects, rules: BarRules): object {
  const { bars, troubles } = model.summary();
  const all = [model, ...others];
  const name =
    areTogether && others.length
      ? localize("KERNEL.Group.name", { name: sharedName(all.map(nameOf)), count: all.length })
      : nameOf(model);
  return {
    name,
    img: portraitOf(actorRef(model.parent)),
    count: localizeText(rules.countOf?.(model) ?? ""),
    troubles: troubles.map(localizeText).join(" · "),
    pools:
      areTogether && others.length
        ? []
        : bars
            .filter(({ max }) => max)
            .map((one) => ({ ...barView(one.key, one.label, one.value, one.max, []), max: one.max })),
    tracks: rules.tracksOf?.(model),
    pips: model.isFallen ? [] : turnPips(model),
  };
}

export function orderView(uuid: string): object {
  const actor = actorAt(uuid);
  const options = localizedChoices(STANDING_ORDERS, "KERNEL.Bar.Order");
  return { uuid, options: optionList(options, standingOrderOf(actor) ?? "defend") };
}
