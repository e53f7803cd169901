/** Who is on a card, and which of its hits each of them takes. */
import { indexesOf, standingRows } from "../../../kernel/chat/rows.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import type { ActorRef, Text } from "../../../kernel/rules/text.ts";
import { sum } from "../../../kernel/rules/values.ts";
import { everyone } from "../../../kernel/table/selection.ts";
import { actorRef } from "../../../kernel/utils/actor-ref.ts";
import type { Blow, DeedData, Row } from "../data/message.ts";
import { Adventurer } from "../models/adventurer.ts";
import { guardOf } from "../models/figures.ts";
import { hitFrom } from "../rolls/rolls.ts";
import type { Hit } from "../rules/damage.ts";
import type { Intent } from "../rules/intents.ts";
import type { Boon, State } from "../rules/state.ts";

export const bareDeed = (who: ActorRef | null, title: Text, rest: Partial<DeedData> = {}): DeedData => ({
  who,
  title,
  text: "",
  blows: [],
  rows: [],
  rerolls: [],
  gate: null,
  healing: null,
  condition: null,
  special: "",
  boon: null,
  ...rest,
});

export const rowFor = (target: Adventurer, rest: Partial<Row> = {}): Row => ({
  who: actorRef(target.parent),
  applied: false,
  distracted: false,
  runes: [],
  ...rest,
});

export function isDistracted(attacker: string, target: Adventurer): boolean {
  return everyone(Adventurer).some(
    (ally) =>
      ally.parent.uuid !== attacker &&
      ally.liveBoons.some(({ engaged }) => engaged === target.parent.uuid) &&
      ally.has("distractedStrike"),
  );
}

/** Several attacks all land on one target, or go one to each. */
export function requireReach(targets: number, attacks: number, most: number = LIMITS.targets): void {
  if (attacks > 1 && targets > 1 && targets !== attacks) refuse("TI.Refused.blows", { count: attacks });
  if (targets > most) refuse(most === 1 ? "KERNEL.Refused.oneTarget" : "KERNEL.Refused.targets", { max: most });
}

export const aimedRows = ({ rows }: DeedData): Row[] => standingRows(rows).filter(({ mana }) => !mana);

/** The rows to add for more targets. */
export function rowsFor(deed: DeedData, targets: Adventurer[]): Row[] {
  const { who, blows, mostTargets } = deed;
  const taken = aimedRows(deed);
  requireReach(taken.length + targets.length, blows.length, mostTargets);
  const isDealt = blows.length > 1 && taken.length + targets.length > 1;
  const free = indexesOf(blows, (blow) => !taken.some((row) => blowsOn(deed, row).includes(blow)));
  if (isDealt && free.length < targets.length) refuse("TI.Refused.blows", { count: blows.length });
  return targets.map((target, index) =>
    rowFor(target, {
      distracted: who !== null && isDistracted(who.uuid, target),
      ...(isDealt && { blow: free[index] }),
    }),
  );
}

export const blowsOn = ({ blows }: DeedData, row: Row): Blow[] =>
  row.mana ? [] : blows.filter((_, index) => (row.blow ?? index) === index);

/** A blow as it meets its target, against whom Distracted Strike may make it critical. */
export function hitAsAimed(deed: DeedData, index: number): Hit {
  const blow = deed.blows[index] ?? refuse("KERNEL.Refused.notACard");
  return hitFrom(
    blow,
    aimedRows(deed).some((row) => row.distracted && blowsOn(deed, row).includes(blow)),
  );
}

export function hasEffect(deed: DeedData): boolean {
  return (
    deed.gate?.passed !== false &&
    Boolean(deed.blows.length || deed.healing !== null || deed.condition || deed.special || deed.boon)
  );
}

export const isNegated = ({ blows, condition }: DeedData, { boons }: State): boolean =>
  Boolean(blows.length || condition) && boons.some(({ trick }) => trick === "negate");

export type RuneKind = "defense" | "resistance";

export const isSoftenedBy = (hit: Hit, kind: RuneKind): boolean => hit[kind === "defense" ? "physical" : "magic"] > 0;

/** The hits that a row's target takes, each against the guard that it meets. A blessing stops the first, and a rune softens one for each payment. */
export function hitsOn(deed: DeedData, row: Row, target: Adventurer, state: State): (Intent & { kind: "hit" })[] {
  const guard = guardOf(target);
  const hits = blowsOn(deed, row)
    .slice(Number(isNegated(deed, state)))
    .map((blow) => hitFrom(blow, row.distracted));
  return hits.map((hit, index) => {
    const fromRunes = (kind: RuneKind): number => {
      const earlier = hits.slice(0, index).filter((one) => isSoftenedBy(one, kind)).length;
      return sum(state.boons.map((boon) => (paymentsFor(row, boon) > earlier ? (boon[kind] ?? 0) : 0)));
    };
    const defense = state.conditions.paralyzed ? 0 : guard.defense + fromRunes("defense");
    return {
      kind: "hit",
      hit,
      guard: { ...guard, defense, resistance: guard.resistance + fromRunes("resistance") },
      isAttack: Boolean(deed.who),
    };
  });
}

export const paymentsFor = ({ runes }: Row, { id }: Boon): number => runes.filter((paid) => paid === id).length;
