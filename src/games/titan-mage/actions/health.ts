import { DEFEATED } from "../../../kernel/documents/status-icons.ts";
import type { Status } from "../../../kernel/games.ts";
import { action } from "../../../kernel/hooks.ts";
import { iconPath } from "../../../kernel/id.ts";
import { named } from "../../../kernel/language.ts";
import { current } from "../../../kernel/models/model.ts";
import { report, transact } from "../../../kernel/outcomes/cards.ts";
import { requireGM, actorRef } from "../../../kernel/outcomes/who.ts";
import { readChoice, readOptions, readSomeOptions, readWhole, readWholeOr } from "../../../kernel/rules/entry.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { recordOf } from "../../../kernel/rules/values.ts";
import { DEAD, status } from "../../../kernel/table/statuses.ts";
import { type Adventurer, adventurerOf, statusId } from "../models/adventurer.ts";
import { guardOf } from "../models/figures.ts";
import { hitOf } from "../rules/damage.ts";
import * as rules from "../rules/health.ts";
import { changePool, type Condition, CONDITIONS, LIFE_STATES, poolName } from "../rules/state.ts";
import { applyAndHarvest, enact } from "./harm.ts";

export const AMOUNTS = { min: 0, max: LIMITS.pool };
export const DAMAGE_KINDS = ["pure", "physical", "magic"] as const;

export const readCondition = (raw: unknown): Condition =>
  readChoice(raw, phrase("TI.ItemField.condition"), named(CONDITIONS, "TI.Condition"));

export const damage = action("titanDamage", (actor: unknown, amount: unknown, options?: unknown) => {
  const adventurer = adventurerOf(actor);
  const kind = readChoice(
    readOptions(options, ["kind"]).kind ?? "pure",
    phrase("TI.ItemField.damageKind"),
    named(DAMAGE_KINDS, "TI.Mode"),
  );
  const hit = hitOf(kind, readWhole(amount, phrase("TI.ItemField.damage"), AMOUNTS), 0);
  return enact(adventurer, phrase("TI.ItemField.damage"), "burst", (state) =>
    rules.takeHit(state, hit, guardOf(current(adventurer)), false),
  );
});

export const heal = action("titanHeal", (actor: unknown, options: unknown) => {
  const given = readSomeOptions(options, ["hp", "mp"]);
  const amounts = recordOf(["hp", "mp"], (pool) => readWholeOr(0, given[pool], poolName(pool), AMOUNTS));
  return enact(adventurerOf(actor), phrase("TI.ItemField.healing"), "heart", (state) => rules.heal(state, amounts));
});

/** Level 0 ends the condition. */
export const condition = action("titanCondition", (actor: unknown, key: unknown, level?: unknown) => {
  const [kind, amount] = [
    readCondition(key),
    readWholeOr(1, level, phrase("TI.ItemField.conditionLevel"), { min: 0, max: LIMITS.stat }),
  ];
  return enact(adventurerOf(actor), rules.conditionName(kind), "disease", (state) =>
    amount ? rules.addCondition(state, kind, amount) : rules.setCondition(state, kind, 0),
  );
});

/** The GM's word brings no wound. */
export const setLife = action("titanSetLife", (actor: unknown, wanted: unknown) => {
  requireGM();
  const life = readChoice(wanted, phrase("TI.Field.life.label"), named(LIFE_STATES, "TI.Life"));
  return transact((transaction) => {
    const adventurer = adventurerOf(actor);
    applyAndHarvest(transaction, adventurer, (state) => rules.setLife(state, life));
    return report(phrase(`TI.Life.${life}`), "hand", { speaker: actorRef(adventurer.parent) });
  });
});

export async function editPool(
  adventurer: Adventurer,
  pool: "hp" | "mp",
  raw: number,
  isDelta: boolean,
): Promise<unknown> {
  const value = readWhole(raw, poolName(pool), { min: -LIMITS.pool, max: LIMITS.pool });
  if (isDelta && !value) return undefined;
  if (pool === "mp")
    return enact(adventurer, poolName(pool), "wand-sparkles", (state) =>
      changePool(state, pool, isDelta ? value : value - state.mp.value),
    );
  if (value < 0) return damage(adventurer.parent, -value);
  return isDelta
    ? heal(adventurer.parent, { hp: value })
    : enact(adventurer, poolName(pool), "pen", (state) => rules.setHp(state, value));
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
