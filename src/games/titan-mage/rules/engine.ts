/** What the engine is told of Titan Mage's creatures: wounds, deaths, and what answers a hit. */
import {
  change,
  type CreatureRules,
  effectsOf,
  type HealthEvent,
  isDead,
  isHit,
  type Reading,
  readNames,
} from "../../../kernel/engine/index.ts";
import { changed, type Dice, headline, isOneOf, present, totalOf } from "../../../kernel/rules/index.ts";
import { BOOK } from "./book.ts";
import { part } from "./character.ts";
import { inHand, type TitanCreature, type TitanItem, type TitanWorld } from "./creature.ts";
import { DAMAGE_KINDS } from "./damage.ts";
import { addedBy, EFFECT_KIND, effectsWith, hasForGood, rulesIn } from "./effects.ts";
import { joined, readFormula, type Split } from "./formula.ts";
import { type Wound, woundIsDue, woundKills, WOUNDS } from "./health.ts";
import { attackIn, plainHit, ruleFor } from "./intents.ts";
import { harvest } from "./magic.ts";
import { type Condition, CONDITIONS, type Lasting } from "./state.ts";
import { ACTIONS, canAct, grantAction, isLingering } from "./turn.ts";

type Event = HealthEvent<TitanCreature>;

const WOUND_IDS: Record<Wound, string> = {
  lucky: "luckySave",
  head: "headTrauma",
  scars: "gnarlyScars",
  arm: "damagedArm",
  leg: "damagedLeg",
  death: "death",
};

/** A death gives soul pieces to each Harvester in the fight. */
function harvestDeath(world: TitanWorld, { target: dead }: Event): void {
  for (const harvester of world.fightersWith(dead).filter(({ state }) => state.magic === "harvester")) {
    const gain = harvest(harvester.state, harvester.traits.limits, harvester.state.isFoe !== dead.state.isFoe);
    if (isDead(world, harvester) || !gain.facts.length) continue;
    world.record.markConsequence(dead);
    world.allow(harvester);
    change(world, harvester, () => gain);
  }
}

/** A Damaged Arm keeps hold of one one-handed item at most. */
function emptyHands(world: TitanWorld, creature: TitanCreature): void {
  const kept = inHand(creature).find(({ hands }) => hands === 1);
  for (const { id } of inHand(creature).filter((item) => item !== kept))
    world.editItem(creature, id, { equipped: false });
}

/** `add` gives the creature the wound's item, unless the wound kills or leaves nothing. */
export function inflictWound(world: TitanWorld, creature: TitanCreature, { wound }: TitanItem, add: () => void): void {
  const { key = "", oneHanded, halvesHp } = wound ?? {};
  const held = creature.items.flatMap((item) => (item.wound ? { id: item.id, key: item.wound.key } : []));
  if (
    woundKills(
      key,
      held.map((one) => one.key),
    )
  ) {
    for (const first of held.filter((one) => one.key === key)) world.record.relyOnItem(creature, first.id);
    return change(world, creature, ruleFor({ kind: "life", life: "dead" }));
  }
  if (key !== "lucky") add();
  if (oneHanded) emptyHands(world, creature);
  // On record, the lower maximum goes back with the HP when this is undone.
  if (halvesHp)
    change(world, creature, (state) =>
      changed(state, { hp: { value: Math.min(state.hp.value, part(state.hp.max, 2)), max: part(state.hp.max, 2) } }),
    );
}

export function rollWound(world: TitanWorld, creature: TitanCreature): void {
  world.record.markConsequence(creature);
  const roll = world.die(creature, WOUNDS.length);
  const entry = { pack: "titan-wounds", key: WOUND_IDS[WOUNDS[roll - 1] ?? "lucky"] };
  const wound = world.bookItem(creature, entry);
  world.addFacts(creature, headline("TI.Fact.woundRoll", { roll, name: wound.name }));
  inflictWound(world, creature, wound, () => world.addItem(creature, entry));
}

/** Rolls a formula that a rule turns out to need. */
export function rolledTotal(dice: Dice, { dice: terms, flat }: Split): number {
  return Math.max(
    0,
    terms ? totalOf(terms, dice.roll(joined({ dice: terms, flat }), { kind: "amount" })) + flat : flat,
  );
}

/** Damage dealt back is only announced where the attacker cannot be written to. */
function strikeBack(world: TitanWorld, attacker: TitanCreature, { target, before, after }: Event): void {
  const lost = before.hp.value - after.hp.value;
  for (const effect of effectsWith(target.state, ({ thorns, trick }) => thorns || (trick === "reflect" && lost))) {
    const { thorns } = rulesIn(effect);
    const amount = thorns ? rolledTotal(world.dice, readFormula(thorns)) : lost;
    world.addFacts(attacker, headline("TI.Fact.struckBack", { name: effect.item.name, amount }));
    if (!thorns) change(world, target, ruleFor({ kind: "endEffect", key: effect.key }));
    if (world.allowIfOwned(attacker)) change(world, attacker, plainHit(attacker, thorns ? "pure" : "magic", amount));
  }
}

function onDamaged(world: TitanWorld, event: Event): void {
  const { target, before, after, by, intent } = event;
  const hit = attackIn(intent);
  if (!hit) return;
  if (before.life.state !== "up" && woundIsDue(before, after, true)) rollWound(world, target);
  if (!by) return;
  strikeBack(world, by, event);
  const hasKilled = hit.isWeapon && before.life.state !== "dead" && isDead(world, target);
  if (hasKilled && world.allowIfOwned(by)) change(world, by, (state) => grantAction(state, "rapidStrike"));
}

function read(creature: TitanCreature, { of, key = "" }: Reading): unknown {
  const { state } = creature;
  const effects = (pick: (effect: Lasting) => unknown[]): unknown[] => present(effectsOf(state).flatMap(pick));
  switch (of) {
    case "formula":
      return readNames(state, key);
    case "check":
      return effects((effect) => addedBy(effect, "check"));
    case "attack":
      return effects((effect) => {
        const { poison, trick, weapon } = rulesIn(effect);
        return [...addedBy(effect, "damage"), poison, trick === "enchant", weapon];
      });
    case "condition":
      return isOneOf(CONDITIONS, key) && hasForGood(state, key);
    case "answers":
      return effects((effect) => [rulesIn(effect).thorns, ["negate", "reflect"].includes(rulesIn(effect).trick)]);
    default:
      return canAct(state);
  }
}

export const creatureRules: CreatureRules<TitanCreature> = {
  ...EFFECT_KIND,
  severitiesAddUp: false,
  ruleFor,
  standing: ({ life }) => (life.state === "incapacitated" ? "down" : life.state),
  book: BOOK,
  carriedBy: () => [],
  scope: ({ traits }) => traits.scope,
  canAct,
  pools: ["hp", "mp"],
  actions: ACTIONS,
  lengthUnit: "tiles",
  nameOf: (_kind, key) => key,
  isDamage: isHit,
  damageTypesIn: () => [],
  condition: (key, level = 0) => ruleFor({ kind: "condition", condition: key as Condition, level }),
  gainActions: () => (state) => changed(state, {}),
  canPay: () => true,
  pay: () => undefined,
  tick: (bearer, kind, amount) =>
    isOneOf(DAMAGE_KINDS, kind) ? plainHit(bearer, kind, amount) : ruleFor({ kind: "heal", [kind]: amount }),
  on: {
    died: harvestDeath,
    dropped: (world, { target, isByHand }) => isByHand ?? rollWound(world, target),
    damaged: onDamaged,
  },
  read,
  endTurn(world, creature) {
    const rule = ruleFor({ kind: "endTurn" });
    if (rule(creature.state).facts.length) change(world, creature, rule);
  },
  /** The last deaths come first, while Soul Siphon lasts. */
  endFight(world, fighters) {
    const dyingFirst = fighters.toSorted((a, b) => Number(isLingering(b.state)) - Number(isLingering(a.state)));
    for (const creature of dyingFirst) change(world, creature, ruleFor({ kind: "endFight" }));
  },
};
