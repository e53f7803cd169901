import type { Form } from "../applications/index.ts";
import { type ActorModel, distanceBetween, obstacleTo, type Target, targetRef, tokensApart } from "../data/index.ts";
import { commaList, i18nText, lengthText, toTenths } from "../rules/index.ts";
import { isUnseen } from "../utils/index.ts";
import { targetName } from "./targets.ts";

/** A shut door is called a wall too, so that no warning gives a secret one away. */
export const OBSTACLE_WARNINGS = { far: "KERNEL.Area.outOfRange", wall: "KERNEL.Area.behindWall" } as const;

/** Shows how far each target is, and warns of those that are out of range or behind a wall. */
export function showDistances(form: Form, user: ActorModel, range: number | null, targets: readonly Target[]): void {
  const unit = user.kind.lengthUnit;
  const measured = targets.flatMap((target) => {
    const tokens = target.model.parent === user.parent ? undefined : tokensApart(user, target);
    if (!tokens || isUnseen(targetRef(target))) return [];
    return {
      obstacle: obstacleTo(user, range, target),
      slots: {
        name: targetName(target),
        distance: lengthText(toTenths(distanceBetween(...tokens)), unit),
        range: lengthText(range ?? 0, unit),
      },
    };
  });
  const near = measured.flatMap(({ obstacle, slots }) => (obstacle ? [] : i18nText("KERNEL.Area.away", slots)));
  form.warn(measured.flatMap(({ obstacle, slots }) => (obstacle ? i18nText(OBSTACLE_WARNINGS[obstacle], slots) : [])));
  form.preview(near.length ? [commaList(near)] : []);
}
