/** Who is on a card, and which of its hits each of them takes. */
import { indexesOf, standingRows } from "../../../kernel/chat/index.ts";
import { actorsInWorld, type Target, targetRef } from "../../../kernel/data/index.ts";
import { type ActorRef, LIMITS, refuse, sum, type Text } from "../../../kernel/rules/index.ts";
import { TitanActorModel } from "../data/actor/creature.ts";
import { guardOf } from "../data/actor/figures.ts";
import type { Attack, Row, UseData } from "../data/message.ts";
import { hitFrom } from "../dice/rolls.ts";
import type { Hit } from "../rules/damage.ts";
import type { Intent } from "../rules/intents.ts";
import type { Boon, State } from "../rules/state.ts";

export const blankUse = (who: ActorRef | null, title: Text, rest: Partial<UseData> = {}): UseData => ({
  who,
  title,
  text: "",
  attacks: [],
  rows: [],
  rerolls: [],
  gate: null,
  healing: null,
  condition: null,
  special: "",
  boon: null,
  ...rest,
});

export const rowFor = (target: Target, rest: Partial<Row> = {}): Row => ({
  who: targetRef(target),
  applied: false,
  distracted: false,
  runes: [],
  ...rest,
});

export function isDistracted(attacker: string, target: TitanActorModel): boolean {
  return actorsInWorld(TitanActorModel).some(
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

export const aimedRows = ({ rows }: UseData): Row[] => standingRows(rows).filter(({ mana }) => !mana);

/** The rows to add for more targets. */
export function rowsFor(useData: UseData, targets: Target<TitanActorModel>[]): Row[] {
  const { who, attacks, mostTargets } = useData;
  const taken = aimedRows(useData);
  requireReach(taken.length + targets.length, attacks.length, mostTargets);
  const isDealt = attacks.length > 1 && taken.length + targets.length > 1;
  const free = indexesOf(attacks, (attack) => !taken.some((row) => attacksOn(useData, row).includes(attack)));
  if (isDealt && free.length < targets.length) refuse("TI.Refused.blows", { count: attacks.length });
  return targets.map((target, index) =>
    rowFor(target, {
      distracted: who !== null && isDistracted(who.uuid, target.model),
      ...(isDealt && { attack: free[index] }),
    }),
  );
}

export const attacksOn = ({ attacks }: UseData, row: Row): Attack[] =>
  row.mana ? [] : attacks.filter((_, index) => (row.attack ?? index) === index);

/** A blow as it meets its target, against whom Distracted Strike may make it critical. */
export function hitAsAimed(useData: UseData, index: number): Hit {
  const attack = useData.attacks[index] ?? refuse("KERNEL.Refused.notACard");
  return hitFrom(
    attack,
    aimedRows(useData).some((row) => row.distracted && attacksOn(useData, row).includes(attack)),
  );
}

export function hasEffect(useData: UseData): boolean {
  return (
    useData.gate?.passed !== false &&
    Boolean(
      useData.attacks.length ||
      useData.healing !== null ||
      useData.condition ||
      useData.special ||
      useData.boon ||
      useData.inflicts?.length,
    )
  );
}

export const isNegated = ({ attacks, condition, save }: UseData, { boons }: State): boolean =>
  Boolean(attacks.length || (condition ?? save)) && boons.some(({ trick }) => trick === "negate");

export type RuneKind = "defense" | "resistance";

export const isSoftenedBy = (hit: Hit, kind: RuneKind): boolean => hit[kind === "defense" ? "physical" : "magic"] > 0;

/** The hits that a row's target takes, each against the guard that it meets. A blessing stops the first, and a rune softens one for each payment. */
export function hitsOn(
  useData: UseData,
  row: Row,
  target: TitanActorModel,
  state: State,
): (Intent & { kind: "hit" })[] {
  const guard = guardOf(target);
  const hits = attacksOn(useData, row)
    .slice(Number(isNegated(useData, state)))
    .map((attack) => hitFrom(attack, row.distracted));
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
      isAttack: Boolean(useData.who),
    };
  });
}

export const paymentsFor = ({ runes }: Row, { id }: Boon): number => runes.filter((paid) => paid === id).length;
