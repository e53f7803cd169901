import type { Form } from "../applications/index.ts";
import { type ActorModel, areNeighbours, distanceBetween, type Target, targetRef, tokensApart } from "../data/index.ts";
import { commaList, i18nText, lengthText, toTenths } from "../rules/index.ts";
import { isUnseen } from "../utils/index.ts";
import { targetName } from "./targets.ts";

/** Scenes are often drawn in feet, where 30 of them are a little over 9 m. */
const LEEWAY = 1.02;

/** Shows how far each target is, and warns of those that are out of range. Whoever stands next to the user is in range. */
export function showDistances(form: Form, user: ActorModel, range: number | null, targets: readonly Target[]): void {
  const unit = user.kind.lengthUnit;
  const measured = targets.flatMap((target) => {
    const tokens = target.model.parent === user.parent ? undefined : tokensApart(user, target);
    if (!tokens || isUnseen(targetRef(target))) return [];
    const distance = distanceBetween(...tokens);
    const isFar = range !== null && distance > range * LEEWAY && !(range && areNeighbours(...tokens));
    return {
      isFar,
      slots: {
        name: targetName(target),
        distance: lengthText(toTenths(distance), unit),
        range: lengthText(range ?? 0, unit),
      },
    };
  });
  const near = measured.filter(({ isFar }) => !isFar).map(({ slots }) => i18nText("KERNEL.Area.away", slots));
  form.warn(measured.filter(({ isFar }) => isFar).map(({ slots }) => i18nText("KERNEL.Area.outOfRange", slots)));
  form.preview(near.length ? [commaList(near)] : []);
}
