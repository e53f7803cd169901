import { DEFEATED } from "../../../kernel/documents/status-icons.ts";
import type { Status } from "../../../kernel/games.ts";
import { iconPath } from "../../../kernel/id.ts";
import { named } from "../../../kernel/language.ts";
import { readChoice, readOptions, readSomeOptions, readWhole, readWholeOr } from "../../../kernel/rules/entry.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { recordOf } from "../../../kernel/rules/values.ts";
import { DEAD, status } from "../../../kernel/table/statuses.ts";
import { defineAction, macroAction } from "../../../kernel/transactions/actions.ts";
import { report } from "../../../kernel/transactions/transaction.ts";
import { actorRef } from "../../../kernel/utils/actor-ref.ts";
import { requireGM } from "../../../kernel/utils/permissions.ts";
import { type Adventurer, adventurerOf, statusId } from "../models/adventurer.ts";
import { guardOf } from "../models/figures.ts";
import { hitOf } from "../rules/damage.ts";
import { conditionName } from "../rules/health.ts";
import { intend } from "../rules/intents.ts";
import { type Condition, CONDITIONS, LIFE_STATES, poolName } from "../rules/state.ts";
import { applyAndHarvest, applyRuleAndReport } from "./harm.ts";

export const AMOUNTS = { min: 0, max: LIMITS.pool };
export const DAMAGE_KINDS = ["pure", "physical", "magic"] as const;

export const readCondition = (raw: unknown): Condition =>
  readChoice(raw, phrase("TI.ItemField.condition"), named(CONDITIONS, "TI.Condition"));

export const damage = macroAction("titanDamage", (transaction, actor: unknown, amount: unknown, options?: unknown) => {
  const adventurer = adventurerOf(actor);
  const kind = readChoice(
    readOptions(options, ["kind"]).kind ?? "pure",
    phrase("TI.ItemField.damageKind"),
    named(DAMAGE_KINDS, "TI.Mode"),
  );
  const hit = hitOf(kind, readWhole(amount, phrase("TI.ItemField.damage"), AMOUNTS), 0);
  const rule = intend({ kind: "hit", hit, guard: guardOf(adventurer), isAttack: false });
  return applyRuleAndReport(transaction, adventurer, phrase("TI.ItemField.damage"), "burst", rule);
});

export const heal = macroAction("titanHeal", (transaction, actor: unknown, options: unknown) => {
  const given = readSomeOptions(options, ["hp", "mp"]);
  const amounts = recordOf(["hp", "mp"], (pool) => readWholeOr(0, given[pool], poolName(pool), AMOUNTS));
  const rule = intend({ kind: "heal", ...amounts });
  return applyRuleAndReport(transaction, adventurerOf(actor), phrase("TI.ItemField.healing"), "heart", rule);
});

/** Level 0 ends the condition. */
export const condition = macroAction(
  "titanCondition",
  (transaction, actor: unknown, name: unknown, amount?: unknown) => {
    const key = readCondition(name);
    const level = readWholeOr(1, amount, phrase("TI.ItemField.conditionLevel"), { min: 0, max: LIMITS.stat });
    const rule = intend({ kind: "condition", condition: key, level });
    return applyRuleAndReport(transaction, adventurerOf(actor), conditionName(key), "disease", rule);
  },
);

/** The GM's word brings no wound. */
export const setLife = macroAction("titanSetLife", (transaction, actor: unknown, wanted: unknown) => {
  requireGM(transaction.user);
  const life = readChoice(wanted, phrase("TI.Field.life.label"), named(LIFE_STATES, "TI.Life"));
  const adventurer = adventurerOf(actor);
  applyAndHarvest(transaction, adventurer, intend({ kind: "life", life }));
  return report(phrase(`TI.Life.${life}`), "hand", { speaker: actorRef(adventurer.parent) });
});

const typePool = defineAction(
  "titanMage.typePool",
  (transaction, adventurer: Adventurer, pool: "hp" | "mp", value: number, isDelta: boolean) => {
    const rule = intend(isDelta ? { kind: "mana", by: value } : { kind: "set", pool, value });
    return rule(adventurer.state()).facts.length
      ? applyRuleAndReport(transaction, adventurer, poolName(pool), "pen", rule)
      : undefined;
  },
);

/** A signed entry on HP is pure damage or healing. A bare number sets the pool. */
export async function editPool(
  adventurer: Adventurer,
  pool: "hp" | "mp",
  raw: number,
  isDelta: boolean,
): Promise<unknown> {
  const value = readWhole(raw, poolName(pool), { min: -LIMITS.pool, max: LIMITS.pool });
  if (pool === "mp") return typePool(adventurer, pool, value, isDelta || value < 0);
  if (value < 0) return damage(adventurer.parent, -value);
  return isDelta ? value && heal(adventurer.parent, { hp: value }) : typePool(adventurer, pool, value, false);
}

const ICONS = {
  blinded: iconPath("sight-disabled"),
  chilled: iconPath("snowflake-1"),
  exhausted: iconPath("tired-eye"),
  fallen: iconPath("falling"),
  feared: iconPath("terror"),
  grappled: iconPath("grab"),
  paralyzed: iconPath("static"),
  bleed: iconPath("bleeding-wound"),
  poisoned: iconPath("poison-bottle"),
};

export const statuses: Status[] = [
  DEAD,
  status(statusId("incapacitated"), "TI.Life.incapacitated", iconPath("knocked-out-stars")),
  ...CONDITIONS.map((key) => status(statusId(key), `TI.Condition.${key}`, ICONS[key])),
];

export function toggleStatus(actor: Actor, id: string, active: boolean): Promise<unknown> {
  const key = CONDITIONS.find((one) => statusId(one) === id);
  return key
    ? condition(actor, key, Number(active))
    : setLife(actor, active ? (id === DEFEATED ? "dead" : "incapacitated") : "up");
}
