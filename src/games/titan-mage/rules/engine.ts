/** What the engine is told of Titan Mage's creatures: wounds, deaths, and what their triggers do. */
import {
  change,
  type CreatureRules,
  damageReading,
  effectByKey,
  type HealthEvent,
  isDead,
  type Reading,
  readNames,
  rowsIn,
  sourcesIn,
} from "../../../kernel/engine/index.ts";
import { changed, headline, i18nText, isOneOf, type Rule, type Text } from "../../../kernel/rules/index.ts";
import { attackRunes } from "./amounts.ts";
import { BOOK, INCAPACITATED, isOn, ruled, ruledFacts } from "./book.ts";
import { part } from "./character.ts";
import { addedToCheck } from "./check.ts";
import { carriedBy, gearOf, inHand, scopeOf, type TitanCreature, type TitanItem, type TitanWorld } from "./creature.ts";
import { DAMAGE_KINDS, hitOf, kindsIn } from "./damage.ts";
import { EFFECT_KIND, effectsWith, hasForGood, rulesIn } from "./effects.ts";
import { revive, type Wound, woundIsDue, woundKills, WOUNDS } from "./health.ts";
import { attackIn, type Intent, plainHit, ruleFor } from "./intents.ts";
import { harvest, pay } from "./magic.ts";
import { CONDITIONS, poolName, type State } from "./state.ts";
import { type Action, ACTIONS, canAct, gainActions, isLingering, payerOf, spendAction } from "./turn.ts";
import { ATTACK_RULES, unarmedDamage } from "./weapon-attack.ts";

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
  if (woundKills(key, isOn(creature.state, "survivesRepeats") ? [] : held.map((one) => one.key))) {
    for (const first of held.filter((one) => one.key === key)) world.record.relyOnItem(creature, first.id);
    return change(world, creature, ruleFor({ kind: "life", life: "dead" }));
  }
  if (key && held.some((one) => one.key === key))
    return world.addFacts(creature, ...ruledFacts(creature.state, "survivesRepeats"));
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

/** What one of two who are bound takes is dealt to the other too, and is not dealt back. */
function shareDamage(world: TitanWorld, { target, intent, dealt = 0 }: Event): void {
  if (!intent || !dealt || "isCopy" in intent) return;
  for (const effect of effectsWith(target.state, ({ bound }) => bound.includes(target.id))) {
    const { key, item } = effect;
    const other = world.find(rulesIn(effect).bound.find((id) => id !== target.id) ?? "");
    // A player can write any name into their own effect, so the other's must agree.
    const isBound = other && effectByKey(other.state, key)?.item.system.bound.includes(target.id);
    if (!other || !isBound || isDead(world, other) || !world.canWrite(other)) continue;
    for (const one of [target, other]) world.record.relyOn(one, { of: "effect", key });
    world.record.relyOnNow(target, damageReading(intent, true));
    world.allow(other);
    world.addFacts(other, headline("TI.Fact.shares", { name: item.name }));
    const hit = hitOf("pure", dealt, 0);
    change(world, other, ruleFor({ kind: "hit", hit, gear: gearOf(other), isAttack: false, isCopy: true }));
  }
}

/** Each attack on someone who is down brings another wound. */
function onDamaged(world: TitanWorld, event: Event): void {
  const { target, before, after, intent } = event;
  if (attackIn(intent) && before.life.state !== "up" && woundIsDue(before, after, true)) rollWound(world, target);
  shareDamage(world, event);
}

/** A giver pays for each effect that costs MP every turn, and one that they cannot pay for ends. */
function payUpkeep(world: TitanWorld, giver: TitanCreature): void {
  for (const bearer of world.fightersWith(giver))
    for (const effect of effectsWith(bearer.state, ({ turnMp }) => turnMp)) {
      const ids = effect.sources.flatMap((source) => (source.giver === giver.id ? source.id : []));
      const { turnMp } = rulesIn(effect);
      if (!ids.length || !world.canWrite(bearer)) continue;
      world.record.relyOn(bearer, { of: "effect", key: effect.key });
      if (canAct(giver.state) && giver.state.mp.value >= turnMp) {
        world.addFacts(giver, i18nText("TI.Fact.keepsUp", { name: effect.item.name }));
        change(world, giver, (state) => pay(state, "mp", turnMp));
      } else {
        world.allow(bearer);
        change(world, bearer, ruleFor({ kind: "endSources", ids }));
      }
    }
}

function read(creature: TitanCreature, { of, key = "" }: Reading): unknown {
  const { state } = creature;
  switch (of) {
    case "formula":
      return [readNames(state, key), key.split(",").map((name) => creatureRules.scope(creature)[name])];
    case "check":
      return addedToCheck(creature).map(({ formula }) => formula);
    case "attack":
      return [
        rowsIn(sourcesIn(state), ({ kind }) => kind === "damage").map(({ value, formula }) => [value, formula]),
        attackRunes(creature).map(({ key: rune }) => rune),
        ATTACK_RULES.map((rule) => ruled(state, rule)),
        unarmedDamage(creature),
      ];
    case "condition":
      return isOneOf(CONDITIONS, key) && hasForGood(state, key);
    case "lastRespite":
      return state.respite.day;
    case "answers":
      return effectsWith(state, ({ negates }) => negates).length;
    default:
      return canAct(state);
  }
}

function conditionRule(key: string, level = 0): Rule<State> {
  if (isOneOf(CONDITIONS, key)) return ruleFor({ kind: "condition", condition: key, level });
  return level ? ruleFor({ kind: "set", pool: "hp", value: 0 }) : revive;
}

/** Damage of no kind is pure, and so is a loss of HP. */
function tick(bearer: TitanCreature, kind: string, amount: number): Rule<State> {
  if (kind === "mp" && amount < 0) return ruleFor({ kind: "mana", by: amount });
  if (kind === "mp" || (kind === "hp" && amount >= 0)) return ruleFor({ kind: "heal", [kind]: amount });
  return plainHit(bearer, isOneOf(DAMAGE_KINDS, kind) ? kind : "pure", Math.abs(amount));
}

function nameOf(kind: "damage" | "pool" | "condition" | "action", key: string): Text {
  if (kind === "pool") return poolName(key === "mp" ? key : "hp");
  if (key === INCAPACITATED) return i18nText("TI.Life.incapacitated");
  return i18nText(`TI.${{ damage: "Tick", condition: "Condition", action: "Action" }[kind]}.${key || "pure"}`);
}

export const creatureRules: CreatureRules<TitanCreature> = {
  ...EFFECT_KIND,
  severitiesAddUp: false,
  ruleFor,
  standing: ({ life }) => (life.state === "incapacitated" ? "down" : life.state),
  book: BOOK,
  carriedBy,
  scope: scopeOf,
  canAct,
  pools: ["hp", "mp"],
  actions: ACTIONS,
  lengthUnit: "tiles",
  nameOf,
  // A turn's end deals poison.
  isDamage: (intent) => ["hit", "endTurn"].includes((intent as Intent).kind),
  damageTypesIn(intent) {
    const own = intent as Intent;
    return own.kind === "hit" ? kindsIn(own.hit) : ["pure"];
  },
  condition: conditionRule,
  gainActions: (action, count) => (state) => gainActions(state, action as Action, count),
  canPay: ({ state }, { action, mp }) =>
    state.mp.value >= mp && (!isOneOf(ACTIONS, action) || !state.turn.combat || payerOf(state, action) !== undefined),
  pay(world, creature, { action, mp }) {
    if (mp) change(world, creature, (state) => pay(state, "mp", mp));
    if (isOneOf(ACTIONS, action)) change(world, creature, (state) => spendAction(state, action));
  },
  tick,
  startTurn: payUpkeep,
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
