import { DEFEATED } from "../../../kernel/documents/status-icons.ts";
import { say } from "../../../kernel/language.ts";
import { ActorModel, modelOf, type Reconciled, type Summary, typedNumber } from "../../../kernel/models/actor-model.ts";
import { withFields } from "../../../kernel/models/fields.ts";
import type { ItemModel, PhysicalModel } from "../../../kernel/models/item-model.ts";
import { deriveTotal } from "../../../kernel/models/model.ts";
import { bonusField, poolField, statField, tally } from "../../../kernel/models/shared-fields.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { poolValue } from "../../../kernel/rules/pools.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import {
  choice,
  count,
  flag,
  group,
  list,
  moment,
  optionalWhole,
  records,
  type Spec,
  text,
  whole,
} from "../../../kernel/rules/spec.ts";
import { type ActorRef, phrase } from "../../../kernel/rules/text.ts";
import { recordOfTurn } from "../../../kernel/rules/turns.ts";
import { clamp, recordOf, sum, valueAt } from "../../../kernel/rules/values.ts";
import { now } from "../../../kernel/table/clock.ts";
import { requireActor } from "../../../kernel/utils/actor-ref.ts";
import { latestTurnOf } from "../../../kernel/utils/encounters.ts";
import {
  BASE_SPEED,
  CLASSES,
  type MagicLimits,
  magicLimits,
  MAGICS,
  MAX_LEVEL,
  MAX_STAT,
  skillLimit,
  type Stat,
  STATS,
} from "../rules/character.ts";
import { respiteDiceLeft, type Station, STATIONS } from "../rules/downtime.ts";
import { type CARRYING, requireRoom } from "../rules/equipment.ts";
import { conditionName, setHp } from "../rules/health.ts";
import { UNDO_POLICY } from "../rules/intents.ts";
import { requireKnowable } from "../rules/magic.ts";
import { type Boon, CONDITIONS, LIFE_STATES, poolName, type State } from "../rules/state.ts";
import { NEW_TURN } from "../rules/turn.ts";
import { defenseFigure, poolFigure, resistanceFigure, speedFigure } from "./figures.ts";
import { ArmorItem, Feature, Held, Potion, SpellItem, Trade, WoundItem } from "./items.ts";

const figureFields = (base = 0) => group({ base: whole(0, LIMITS.stat, base), bonus: bonusField(LIMITS.stat) });
const poolFields = (base: number | null = null) =>
  poolField({
    base: base === null ? optionalWhole(0, LIMITS.pool) : (whole(0, LIMITS.pool, base) as Spec<number | null>),
  });

const FIELDS = {
  class: choice(["", ...CLASSES], "TI.Class"),
  magic: choice(["", ...MAGICS], "TI.Magic"),
  level: whole(1, MAX_LEVEL),
  motivation: text(),
  station: choice(Object.keys(STATIONS) as Station[], "TI.Station", "average"),
  stats: group(recordOf(STATS, () => statField(MAX_STAT))),
  hp: poolFields(),
  mp: poolFields(),
  defense: figureFields(),
  resistance: figureFields(),
  speed: figureFields(BASE_SPEED),
  life: group({ state: choice(LIFE_STATES, "TI.Life") }),
  conditions: group(recordOf(CONDITIONS, () => count(LIMITS.stat))),
  boons: records<Boon>(),
  turn: group({
    combat: text(),
    round: tally(),
    major: tally(),
    minor: tally(),
    used: list(text()),
    started: flag(),
    ended: flag(),
  }),
  casts: list(group({ combat: text(), round: tally(), spell: text(), imprinted: flag() })),
  shells: count(LIMITS.money),
  souls: count(LIMITS.stat),
  favorsCast: count(LIMITS.stat),
  respite: group({ dice: count(MAX_LEVEL), day: moment(), foughtSince: flag() }),
  enGuardeUsed: flag(),
  spirited: whole(0, LIMITS.pool),
};

export const statusId = (key: string): string => `titan${key.charAt(0).toUpperCase()}${key.slice(1)}`;

/** A player's character. A foe is the same with its numbers typed in. */
export class Adventurer extends withFields(ActorModel, FIELDS) {
  static override labels = "TI.Field";
  static override isCharacter = true;
  static override bars = ["hp", "mp"];
  static override purses = ["shells"];
  static override undoPolicy = UNDO_POLICY;

  override prepareDerivedData(): void {
    deriveTotal(this.defense, () => defenseFigure(this).total);
    deriveTotal(this.resistance, () => resistanceFigure(this).total);
    deriveTotal(this.speed, () => speedFigure(this).total);
    for (const stat of Object.values(this.stats)) stat.total = clamp(stat.value + stat.bonus, 0, LIMITS.stat);
    for (const pool of ["hp", "mp"] as const) {
      this[pool].max = poolFigure(this, pool).total;
      this[pool].value = pool === "hp" && this.life.state !== "up" ? 0 : poolValue(this[pool].value, this[pool].max);
    }
  }

  override specAt(path: string): Spec | undefined {
    const isCapped = path === "souls" && this.kind.isCharacter;
    return isCapped ? count(Math.max(this.limits.souls, this.souls)) : super.specAt(path);
  }

  get storedStats(): Record<Stat, number> {
    return recordOf(STATS, (stat) => Number(valueAt(this.stored, `stats.${stat}.value`)));
  }

  get scope(): Record<Stat | "level", number> {
    return { ...recordOf(STATS, (stat) => this.stats[stat].total), level: this.level };
  }

  get limits(): MagicLimits {
    return magicLimits(this.magic, this.level, this.storedStats.focus);
  }

  /** An active rune goes with the rune itself. */
  get liveBoons(): Boon[] {
    return this.boons.filter(
      ({ id, rune, until }) => (until === null || until > now()) && (rune === undefined || this.parent.items.has(id)),
    );
  }

  get armor(): ArmorItem | undefined {
    return this.itemsOf(ArmorItem).find(({ isActive }) => isActive);
  }

  get inHand(): Held[] {
    return this.itemsOf(Held).filter(({ isActive }) => isActive);
  }

  get hasDamagedArm(): boolean {
    return this.itemsOf(WoundItem).some(({ oneHanded }) => oneHanded);
  }

  get load(): Record<keyof typeof CARRYING, number> {
    const total = (items: PhysicalModel[]): number =>
      sum(items.map((item) => item.quantity * (item instanceof Held ? item.hands : 1)));
    return {
      armor: total(this.itemsOf(ArmorItem)),
      hands: total(this.itemsOf(Held)),
      potions: total(this.itemsOf(Potion)),
    };
  }

  override benefitsFrom(item: ItemModel): boolean {
    return item instanceof ArmorItem ? item.id === this.armor?.id : item.isActive;
  }

  has(feature: string): boolean {
    return this.itemsOf(Feature).some(({ key }) => key === feature);
  }

  override admit(item: ItemModel, quantity: number): void {
    if (!this.kind.isCharacter) return;
    if (item instanceof Held) requireRoom(this.load, "hands", item.hands * quantity);
    if (item instanceof ArmorItem || item instanceof Potion)
      requireRoom(this.load, item instanceof Potion ? "potions" : "armor", quantity);
    if (item instanceof Trade && this.itemsOf(Trade).length >= skillLimit(this.level))
      refuse("TI.Refused.skills", { max: skillLimit(this.level) });
    if (!(item instanceof SpellItem)) return;
    requireKnowable(item, this);
    if (this.itemsOf(SpellItem).length >= this.limits.known) refuse("TI.Refused.known", { max: this.limits.known });
  }

  override state(): State {
    const {
      class: calling,
      magic,
      level,
      shells,
      souls,
      favorsCast,
      enGuardeUsed,
      spirited,
      life,
      conditions,
      casts,
      respite,
    } = this;
    return {
      ...structuredClone({ life, conditions, casts, respite, boons: this.liveBoons }),
      ...recordOf(["hp", "mp"], (pool) => ({ value: this[pool].value, max: this[pool].max })),
      ...{ class: calling, magic, level, shells, souls, favorsCast, enGuardeUsed, spirited },
      turn: recordOfTurn(this.turn, NEW_TURN, latestTurnOf(this.parent)),
      stats: recordOf(STATS, (stat) => ({ value: this.storedStats[stat] })),
      features: this.itemsOf(Feature).map(({ key }) => key),
      isFoe: !this.kind.isCharacter,
      now: now(),
    };
  }

  override isShown(path: string): boolean {
    return path === "souls" || super.isShown(path);
  }

  override statusIcons(): Record<string, boolean> {
    const conditions = CONDITIONS.map((key) => [statusId(key), this.conditions[key] > 0 && !this.isFallen] as const);
    return {
      ...Object.fromEntries(conditions),
      [DEFEATED]: this.isFallen,
      [statusId("incapacitated")]: this.life.state === "incapacitated",
    };
  }

  override get isFallen(): boolean {
    return this.life.state === "dead";
  }

  override summary(): Summary {
    const conditions = CONDITIONS.filter((key) => this.conditions[key]).map(conditionName);
    return {
      bars: (["hp", "mp"] as const).map((key) => ({
        key,
        label: say(poolName(key)),
        value: this[key].value,
        max: this[key].max,
      })),
      troubles: [
        ...(this.life.state === "up" ? [] : [phrase(`TI.Life.${this.life.state}`)]),
        ...conditions,
        ...this.itemsOf(WoundItem).map(({ name }) => name),
      ],
      notes: [
        phrase("TI.Tag.level", { level: this.level }),
        phrase("TI.Tag.shells", { shells: this.shells }),
        phrase("TI.Tag.respiteDice", { left: respiteDiceLeft(this.state()) }),
      ],
    };
  }

  /** A plain update of HP brings its life state with it, and becoming Bereft gives up the magic system. */
  protected override reconcile(changes: object): Reconciled | undefined {
    const value = typedNumber(changes, "hp.value", this.hp.value);
    const movesHp = value !== this.hp.value && valueAt(changes, "life.state") === undefined;
    const turnsBereft = valueAt(changes, "class") === "bereft" && this.class !== "bereft";
    if (!movesHp && !turnsBereft) return undefined;
    const before = this.state();
    const roomy = { ...before, hp: { ...before.hp, max: Math.max(value, before.hp.max) } };
    const asked = { ...roomy, hp: { ...roomy.hp, value } };
    const state = movesHp ? setHp(roomy, value).state : asked;
    return {
      before,
      asked,
      state: turnsBereft ? { ...state, magic: "" } : state,
      isNews: state.life.state !== before.life.state,
    };
  }
}

export class Foe extends withFields(Adventurer, {
  hp: poolFields(5),
  mp: poolFields(0),
  size: choice(["small", "medium", "large"], "TI.Size", "medium"),
  classifier: text(),
  difficulty: choice(["apprentice", "journeyman", "magi", "grandmagi"], "TI.Rank"),
}) {
  static override isCharacter = false;
  static override icon = "spider-face";
}

export const adventurerOf = (value: unknown): Adventurer => modelOf(Adventurer, value, phrase("TI.Wanted.actor"));

export const adventurerAt = (who: ActorRef): Adventurer => adventurerOf(requireActor(who));

export const ownerOf = (item: ItemModel): Adventurer =>
  modelOf(Adventurer, item.parent.actor, phrase("KERNEL.Wanted.owned"));
