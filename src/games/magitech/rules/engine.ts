/** What the engine is told of Magitech's creatures. */
import {
  BLANK_EFFECT,
  change,
  type CreatureRules,
  isHit,
  modifiersFor,
  type Reading,
  rowsIn,
  sourcesIn,
} from "../../../kernel/engine/index.ts";
import { changed, i18nText, isOneOf, takesAll } from "../../../kernel/rules/index.ts";
import { BOOK, exceptionsOfRoll } from "./book.ts";
import {
  ATTRIBUTES,
  changePool,
  DEFENSES,
  gainActions,
  type Modifier,
  POOL_KINDS,
  POOLS,
  spendAction,
} from "./character.ts";
import {
  actionsAllowed,
  attributesOf,
  carriedBy,
  isForDefense,
  isForSkill,
  type MagitechCreature,
} from "./creature.ts";
import { hitPastArmor, ruleFor } from "./intents.ts";
import { DIFFICULTIES } from "./pool.ts";

function read(creature: MagitechCreature, { of, key = "" }: Reading): unknown {
  const { state } = creature;
  const [first = "", skill = ""] = key.split(",");
  const rows = (isWanted: (row: Modifier) => boolean): unknown =>
    rowsIn(sourcesIn(state), isWanted).map(({ name, kind, value }) => [name, kind, value]);
  if (of === "target")
    return [
      isOneOf(DEFENSES, first) && [
        state.defenses[first].value,
        rows((row) => row.kind === "defense" && isForDefense(row, first)),
      ],
      rows((row) => row.kind === "nullifies" && isForSkill(row, skill) && !row.situational),
    ];
  return [
    isOneOf(ATTRIBUTES, first) && [state.attributes[first].value, attributesOf(creature)[first]],
    state.skills[skill]?.rank,
    rows((row) => isOneOf(POOL_KINDS, row.kind) && isForSkill(row, skill)),
    exceptionsOfRoll(state),
  ];
}

const hasAnAction = (creature: MagitechCreature): boolean =>
  !creature.state.turn.combat || creature.state.turn.spent < actionsAllowed(creature);

export const creatureRules: CreatureRules<MagitechCreature> = {
  effectType: "magitechEffect",
  severitiesAddUp: false,
  blankEffect: { ...BLANK_EFFECT, check: { attribute: "", difficulty: DIFFICULTIES.moderate } },
  ruleFor,
  standing: ({ hp }) => (hp.value ? "up" : "down"),
  book: BOOK,
  carriedBy,
  scope: attributesOf,
  canAct: (state) =>
    state.hp.value > 0 && !modifiersFor(BOOK, ["actions"], { self: { state } }).some(({ value }) => takesAll(value)),
  pools: POOLS,
  actions: ["action"],
  lengthUnit: "metres",
  nameOf: (kind, key) =>
    i18nText(kind === "pool" ? `MC.Sheet.${key}` : kind === "action" ? "MC.Rule.action" : "MC.Tick.damage"),
  isDamage: isHit,
  // The game has neither types of damage nor conditions that are not effects.
  damageTypesIn: () => [],
  condition: () => (state) => changed(state, {}),
  gainActions: (_action, count) => (state) => gainActions(state, count),
  canPay: (creature, { action, mp }) => creature.state.spellPool.value >= mp && (!action || hasAnAction(creature)),
  pay(world, creature, { action, mp }) {
    if (mp) change(world, creature, (state) => changePool(state, "spellPool", -mp));
    if (action) change(world, creature, (state) => spendAction(state));
  },
  tick: (_bearer, kind, amount) =>
    isOneOf(POOLS, kind) ? ruleFor({ kind: "move", amounts: { [kind]: amount } }) : hitPastArmor(amount),
  on: {},
  read,
};
