/** How often a trigger has fired. Each firing is one entry in its owner's state, so Undo takes back just that one. */
import { digest, memoized } from "../../rules/index.ts";
import type { Bearer } from "../effects.ts";
import type { Fight } from "../time.ts";
import { BLANK_CONSEQUENCE, type HeldTrigger, type Trigger } from "./rows.ts";

const KEYS = [...Object.keys(BLANK_CONSEQUENCE), "of", "test", "value"];

/** A trigger is counted by what it says, since its place changes when another is removed. */
const markOf = memoized((trigger: Trigger): string =>
  digest(JSON.stringify([trigger.on, trigger.if, trigger.then], KEYS)),
);

/** Names a trigger in its present period. Nothing, where it is not counted: outside a fight there are no turns or rounds. */
export function periodOf({ key, trigger }: Pick<HeldTrigger, "key" | "trigger">, fight?: Fight): string | undefined {
  const { limit } = trigger;
  const period = {
    rest: "rest",
    fight: `fight ${fight?.id ?? ""}`,
    round: fight && `round ${fight.id} ${fight.round}`,
    turn: fight && `turn ${fight.id} ${fight.round} ${fight.turn}`,
  }[limit.per];
  return limit.uses && period ? `${key.replace(/\d+$/, markOf(trigger))}|${period}|` : undefined;
}

export const timesFired = ({ triggered }: Bearer, period: string): number =>
  triggered.filter(({ id }) => id.startsWith(period)).length;

/** What it did in earlier periods no longer counts, and goes. */
export function withFiring({ triggered }: Bearer, period: string): Bearer["triggered"] {
  const trigger = period.replace(/\|[^|]*\|$/, "|");
  const kept = triggered.filter(({ id }) => id.startsWith(period) || !id.startsWith(trigger));
  let count = 1;
  while (kept.some(({ id }) => id === period + String(count))) count++;
  return [...kept, { id: period + String(count) }];
}

export const outlastingAFight = ({ triggered }: Bearer): Bearer["triggered"] =>
  triggered.filter(({ id }) => id.includes("|rest|"));
