/** An active rune with which a target can soften a hit, for its price. */
import { creatureIn, type Responses } from "../../../kernel/engine/index.ts";
import { i18nText, refuse } from "../../../kernel/rules/index.ts";
import type { GuardKind, TitanCreature, TitanWorld } from "./creature.ts";
import { rulesIn, runeRows } from "./effects.ts";
import { activeRunes, pay } from "./magic.ts";
import type { Lasting } from "./state.ts";
import { hitsOn, isSoftenedBy, paymentsFor, type Row, type UseData } from "./use-card.ts";

const GUARDS = ["defense", "resistance"] as const;

/** The target's active rune of one kind, if it could soften a hit that it has not been paid for yet. */
export function unusedRune(useData: UseData, row: Row, target: TitanCreature, kind: GuardKind): Lasting | undefined {
  const hits = hitsOn(useData, row, target).filter(({ hit }) => isSoftenedBy(hit, kind));
  return activeRunes(target.state)
    .filter((rune) => runeRows(rune, kind).length && paymentsFor(row, rune) < hits.length)
    .find((rune) => (rulesIn(rune).rune ?? 0) <= target.state.mp.value);
}

export function withRunePaid(world: TitanWorld, useData: UseData, row: Row, kind: GuardKind): Row {
  const target = creatureIn(world, row.who);
  const effect = unusedRune(useData, row, target, kind) ?? refuse("KERNEL.Refused.rowClosed");
  const { origin, rune } = rulesIn(effect);
  world.record.relyOn(target, { of: "effect", key: effect.key });
  world.apply(target, (state) => pay(state, "mp", rune ?? 0));
  return { ...row, runes: [...row.runes, origin] };
}

export const runeResponses = (useData: UseData, row: Row, target: TitanCreature): Responses => ({
  defences: GUARDS.filter((kind) => unusedRune(useData, row, target, kind)).map((kind) => ({
    button: `${kind}Rune`,
    label: i18nText(`TI.Attack.${kind}Rune`),
    isScarce: true,
  })),
  checks: [],
});

export function defendWithRune(world: TitanWorld, useData: UseData, row: Row, button?: string): Row {
  const kind = GUARDS.find((one) => button === `${one}Rune`);
  return kind ? withRunePaid(world, useData, row, kind) : row;
}
