/** What the engine is told of Terra Magia's creatures. */
import {
  BLANK_EFFECT,
  type BookEntry,
  change,
  type CreatureRules,
  type HealthEvent,
  type Reading,
  readNames,
  totalOfRows,
  type World,
} from "../../../kernel/engine/index.ts";
import { headline, i18nText, isOneOf, LIMITS, recordOf, refuse } from "../../../kernel/rules/index.ts";
import { canAct } from "./ailments.ts";
import { BOOK, ruled } from "./book.ts";
import { THRESHOLDS } from "./check.ts";
import { carriedBy, modifiersOn, scopeOf, type TerraCreature, type TerraItem } from "./creature.ts";
import { DAMAGE_TYPES, familiesOf } from "./damage-types.ts";
import { callForCheck } from "./dying.ts";
import { partsOn } from "./hit.ts";
import { injuryFor, injuryIsDue, type InjuryKey } from "./injury.ts";
import { type Intent, plainHit, ruleFor } from "./intents.ts";
import { armorAgainst, damageAgainst, diceAgainst, PROPERTIES } from "./matchup.ts";
import { type Influence, influences, type Modifier, type RollUse } from "./modifiers.ts";
import { type Ailment, changePool, endSustained, POOLS } from "./state.ts";
import type { Stat } from "./stats.ts";
import { type Action, ACTIONS, endTurn, gainActions, payerOf, spendAction } from "./turn.ts";

export type TerraWorld = World<TerraCreature>;

export const injuryEntry = (key: InjuryKey): BookEntry => ({ pack: "injuries", key });

/** HP that returns to someone who went deep enough brings an injury. */
function rollInjury(world: TerraWorld, { target, before, after, isByHand }: HealthEvent<TerraCreature>): void {
  if (isByHand || !injuryIsDue(before.life, after.life, ruled(before, "injuryStage"))) return;
  world.record.markConsequence(target);
  const roll = world.die(target, 8);
  const key = injuryFor(roll);
  const name = key ? world.bookItem(target, injuryEntry(key)).name : "";
  if (key) world.addItem(target, injuryEntry(key));
  world.addFacts(target, headline(key ? "TM.Fact.injured" : "TM.Fact.unhurt", { roll, name }));
}

const rowsRead = (rows: Influence[]): unknown => rows.map(({ name, kind, value }) => [name, kind, value]);

function read(creature: TerraCreature, { of, key = "" }: Reading): unknown {
  const { state } = creature;
  const [stat, skill, ...uses] = key.split(",") as [Stat, string, ...RollUse[]];
  const occasion = { stat, skill, uses };
  switch (of) {
    case "check": {
      const kinds: Modifier["kind"][] = uses.includes("attack") ? ["damage", "penetration"] : [];
      const rows = influences(modifiersOn(creature, ["dice", "bonus", "threshold"]), occasion);
      return [
        state.stats[stat],
        scopeOf(creature)[stat],
        state.skills[skill]?.rank ?? 0,
        rowsRead(rows),
        kinds.map((kind) => totalOfRows(modifiersOn(creature, [kind]))),
      ];
    }
    case "target": {
      const properties = {
        ...recordOf(PROPERTIES, (name) => key.split(",").slice(2).includes(name)),
        sources: [],
        using: [],
      };
      return [
        armorAgainst(properties, creature),
        rowsRead(diceAgainst(properties, creature, occasion)),
        damageAgainst(properties, creature, [{ type: "", amount: LIMITS.stat }]),
      ];
    }
    case "formula":
      return readNames(state, key);
    case "life":
    case "materials":
      return state[of];
    default:
      return canAct(state);
  }
}

export const creatureRules: CreatureRules<TerraCreature> = {
  effectType: "effect",
  severitiesAddUp: true,
  blankEffect: { ...BLANK_EFFECT, check: { skill: "", threshold: THRESHOLDS.average }, resisted: "" },
  ruleFor,
  standing: ({ life }) => (life.state === "alive" ? "up" : life.state === "dead" ? "dead" : "down"),
  book: BOOK,
  carriedBy,
  scope: scopeOf,
  canAct,
  pools: POOLS,
  actions: ACTIONS,
  lengthUnit: "metres",
  nameOf: (kind, key) =>
    i18nText(`TM.${{ damage: "Tick", pool: "Pool", condition: "Ailment", action: "Action" }[kind]}.${key || "damage"}`),
  isDamage: (intent) => ["hit", "action"].includes((intent as Intent).kind),
  damageTypesIn: (intent, state) =>
    partsOn(state, intent).flatMap(({ type, immune }) => (immune ? [] : familiesOf(type))),
  condition: (key, severity = -LIMITS.stat) => ruleFor({ kind: "ailment", ailment: key as Ailment, by: severity }),
  gainActions: (action, count) => (state) => gainActions(state, action as Action, count),
  canPay: ({ state }, { action, mp }) =>
    state.mp.value >= mp && (!isOneOf(ACTIONS, action) || !state.turn.combat || payerOf(state, action) !== undefined),
  pay(world, creature, { action, mp }) {
    if (mp) change(world, creature, (state) => changePool(state, "mp", -mp));
    if (isOneOf(ACTIONS, action)) takeAction(world, creature, action);
  },
  tick: (bearer, kind, amount) =>
    isOneOf(POOLS, kind)
      ? ruleFor({ kind: "heal", amounts: { [kind]: amount } })
      : plainHit(bearer, amount, isOneOf(DAMAGE_TYPES, kind) ? kind : "", kind === "direct"),
  on: { rose: rollInjury },
  read,
  /** A check is called for only in its own turn, so one whose turn has long passed is not. */
  startTurn(world, creature, round) {
    const { life, turn } = creature.state;
    if (life.state === "dying" && turn.round === round && turn.deathStep === "due" && !turn.started)
      change(world, creature, callForCheck);
  },
  endTurn(world, creature, round) {
    if (creature.state.life.state === "borrowed") change(world, creature, (state) => endTurn(state, round));
  },
  sustained: { of: ({ sustained }) => sustained, end: (id) => (state) => endSustained(state, id) },
};

/** Spends actions. With Bleeding that is a hit too, which an undo must be able to work again. */
export function takeAction(world: TerraWorld, creature: TerraCreature, action: Action | "", count = 1): void {
  const { turn, ailments } = creature.state;
  if (!action || !turn.combat) return;
  const bleeds = ailments.bleeding > 0;
  change(
    world,
    creature,
    bleeds ? ruleFor({ kind: "action", action, count, turn }) : (state) => spendAction(state, action, count),
  );
}

export function requireAble(creature: TerraCreature): void {
  if (!canAct(creature.state)) refuse("TM.Refused.cannotAct", { name: creature.who });
}

export function cure(world: TerraWorld, patient: TerraCreature, { id, name }: Pick<TerraItem, "id" | "name">): void {
  world.removeItem(patient, id);
  world.addFacts(patient, headline("TM.Fact.cured", { name }));
}
