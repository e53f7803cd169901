import {
  ActorModel,
  bearerState,
  bonusField,
  changeTo,
  DEFEATED,
  deriveTotal,
  ItemModel,
  mannerField,
  type ModelOf,
  modelOf,
  PhysicalModel,
  plain,
  poolField,
  type Reconciled,
  roleField,
  sharesOfStat,
  statField,
  type Summary,
  tally,
  typedNumber,
  withFields,
} from "../../../../kernel/data/index.ts";
import { totalOfRows } from "../../../../kernel/engine/index.ts";
import {
  type ActorRef,
  choice,
  clamp,
  count,
  flag,
  group,
  i18nText,
  integer,
  type LengthUnit,
  LIMITS,
  list,
  moment,
  MOVE_FIELDS,
  optionalInteger,
  poolValue,
  recordOf,
  recordOfTurn,
  refuse,
  type Spec,
  sum,
  text,
} from "../../../../kernel/rules/index.ts";
import { latestTurnOf, localizeText, now, requireActor } from "../../../../kernel/utils/index.ts";
import { BOOK, type ExceptionName, isOn } from "../../rules/book.ts";
import {
  BASE_SPEED,
  CLASSES,
  type MagicLimits,
  MAGICS,
  MAX_LEVEL,
  MAX_STAT,
  type Stat,
  STATS,
} from "../../rules/character.ts";
import { carriedBy, type TitanItem, type Traits } from "../../rules/creature.ts";
import { respiteDiceLeft, type Station, STATIONS } from "../../rules/downtime.ts";
import { type Load, requireRoom } from "../../rules/equipment.ts";
import type { Feature } from "../../rules/features.ts";
import { conditionName, setHp } from "../../rules/health.ts";
import { UNDO_POLICY } from "../../rules/intents.ts";
import { carryingLimits, magicLimitsOf, skillLimitOf } from "../../rules/limits.ts";
import { requireKnowable } from "../../rules/magic.ts";
import { movementOf, tilesMoved } from "../../rules/movement.ts";
import { CONDITIONS, LIFE_STATES, poolName, type State, type TitanEffect } from "../../rules/state.ts";
import { ACTIONS, actionsAllowed, NEW_TURN } from "../../rules/turn.ts";
import { TitanEffectModel } from "../item/effect.ts";
import {
  ArmorModel,
  EquipmentModel,
  FeatureModel,
  GearModel,
  HandheldModel,
  PotionModel,
  SpellModel,
  TradeSkillModel,
  WeaponModel,
  WoundModel,
} from "../item/items.ts";
import { isUsedFeature } from "../item/usage.ts";
import { tableExceptions } from "../settings.ts";
import { defenseFigure, poolFigure, resistanceFigure, speedFigure } from "./figures.ts";

const figureFields = (base = 0) => group({ base: integer(0, LIMITS.stat, base), bonus: bonusField(LIMITS.stat) });
const poolFields = (base: number | null = null) =>
  poolField({
    base: base === null ? optionalInteger(0, LIMITS.pool) : (integer(0, LIMITS.pool, base) as Spec<number | null>),
  });

const FIELDS = {
  class: choice(["", ...CLASSES], "TI.Class"),
  magic: choice(["", ...MAGICS], "TI.Magic"),
  level: integer(1, MAX_LEVEL),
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
  extraActions: group(recordOf(ACTIONS, () => integer(0, LIMITS.actions))),
  turn: group({
    combat: text(),
    round: tally(),
    major: tally(),
    minor: tally(),
    majorGained: tally(),
    minorGained: tally(),
    used: list(text()),
    ...MOVE_FIELDS,
  }),
  casts: list(group({ combat: text(), round: tally(), spell: text(), imprinted: flag() })),
  shells: count(LIMITS.money),
  souls: count(LIMITS.stat),
  favorsCast: count(LIMITS.stat),
  respite: group({ dice: count(LIMITS.stat), day: moment(), foughtSince: flag() }),

  spirited: integer(0, LIMITS.pool),
};

function loadOf(items: ItemModel[]): Load {
  const total = (kind: ModelOf<PhysicalModel>): number =>
    sum(
      items.map((item) =>
        item instanceof kind ? item.quantity * (item instanceof HandheldModel ? item.hands : 1) : 0,
      ),
    );
  return { armor: total(ArmorModel), hands: total(HandheldModel), potions: total(PotionModel) };
}

export const statusId = (key: string): string => `titan${key.charAt(0).toUpperCase()}${key.slice(1)}`;

/** A player's character. A foe is the same with its numbers typed in. */
export class TitanActorModel extends withFields(ActorModel, FIELDS) {
  static override LOCALIZATION_PREFIXES = ["TI.Actor", "KERNEL.Actor"];
  static override isCharacter = true;
  static override bars = ["hp", "mp"];
  static override healthBars = ["hp"];
  static override currencies = ["shells"];
  static override undoPolicy = UNDO_POLICY;
  static override ruleBook = BOOK;
  static override lengthUnit: LengthUnit = "tiles";
  static override movesInATurn = 2;

  override prepareDerivedData(): void {
    deriveTotal(this.defense, () => defenseFigure(this).total);
    deriveTotal(this.resistance, () => resistanceFigure(this).total);
    deriveTotal(this.speed, () => speedFigure(this).total);
    for (const key of STATS)
      deriveTotal(this.stats[key], () =>
        clamp(this.stats[key].value + this.stats[key].bonus + totalOfRows(sharesOfStat(this, key)), 0, LIMITS.stat),
      );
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
    return recordOf(STATS, (stat) => this.stored.stats[stat].value);
  }

  get scope(): Record<Stat | "level", number> {
    return { ...recordOf(STATS, (stat) => this.stats[stat].total), level: this.level };
  }

  get limits(): MagicLimits {
    return magicLimitsOf(this.state());
  }

  /** The effects that the game's own rules have given them, as macros read them. */
  get boons(): { id: string; name: string }[] {
    return this.itemsOf(TitanEffectModel).flatMap(({ origin, name, isActive }) =>
      origin && isActive ? { id: origin, name } : [],
    );
  }

  override traits(): Traits {
    const { stats, level, limits, defense, resistance, speed } = this;
    return {
      scope: { ...recordOf(STATS, (stat) => clamp(stats[stat].value + stats[stat].bonus, 0, LIMITS.stat)), level },
      limits,
      defense: defense.base + defense.bonus,
      resistance: resistance.base + resistance.bonus,
      speed: speed.base + speed.bonus,
      isLarge: false,
    };
  }

  override plainItem(item: ItemModel): TitanItem {
    return {
      ...super.plainItem(item),
      type: item.parent.type,
      equipped: item instanceof EquipmentModel && item.equipped,
      isEquipment: item instanceof EquipmentModel,
      isWielded:
        item instanceof FeatureModel
          ? isUsedFeature(item)
          : item.kind.isWielded || (item instanceof GearModel && item.consumable),
      hands: item instanceof HandheldModel ? item.hands : 0,
      natural: item instanceof WeaponModel && item.natural,
      speedPenalty: item instanceof EquipmentModel || item instanceof WoundModel ? item.speedPenalty : 0,
      armor: item instanceof ArmorModel ? { defense: item.defense, divisor: item.divisor, cap: item.cap } : null,
      uses: item instanceof FeatureModel ? item.uses : null,
      wound: item instanceof WoundModel ? { key: item.key, oneHanded: item.oneHanded, halvesHp: item.halvesHp } : null,
    };
  }

  override get movement(): number {
    return movementOf(speedFigure(this).total, this.conditions);
  }

  override get distanceMoved(): number {
    return tilesMoved(this.state());
  }

  override actionsThisTurn(): ReturnType<ActorModel["actionsThisTurn"]> {
    const state = this.state();
    const allowed = actionsAllowed(state);
    return state.turn.combat ? ACTIONS.map((kind) => ({ kind, allowed: allowed[kind], spent: state.turn[kind] })) : [];
  }

  get armor(): ArmorModel | undefined {
    return this.itemsOf(ArmorModel).find(({ isActive }) => isActive);
  }

  get inHand(): HandheldModel[] {
    return this.itemsOf(HandheldModel).filter(({ isActive }) => isActive);
  }

  get hasDamagedArm(): boolean {
    return this.itemsOf(WoundModel).some(({ oneHanded }) => oneHanded);
  }

  get load(): Load {
    return loadOf(this.itemsOf(PhysicalModel));
  }

  override get isBlank(): boolean {
    return !this.class;
  }

  override benefitsFrom(item: ItemModel): boolean {
    return item instanceof ArmorModel ? item.id === this.armor?.id : item.isActive;
  }

  featureWith(key: Feature): FeatureModel | undefined {
    return this.itemsOf(FeatureModel).find((item) => item.key === key);
  }

  /** Whether one of the book's switches is on for them. */
  allows(rule: ExceptionName): boolean {
    return isOn(this.state(), rule);
  }

  override admit(item: ItemModel, quantity: number, held = this.itemsOf(ItemModel)): void {
    if (!this.kind.isCharacter) return;
    const state = this.state();
    const limits = carryingLimits(state);
    if (item instanceof HandheldModel) requireRoom(loadOf(held), limits, "hands", item.hands * quantity);
    if (item instanceof ArmorModel || item instanceof PotionModel)
      requireRoom(loadOf(held), limits, item instanceof PotionModel ? "potions" : "armor", quantity);
    if (item instanceof TradeSkillModel && this.itemsOf(TradeSkillModel).length >= skillLimitOf(state))
      refuse("TI.Refused.skills", { max: skillLimitOf(state) });
    if (!(item instanceof SpellModel)) return;
    requireKnowable(item, this);
    if (this.itemsOf(SpellModel).length >= this.limits.known) refuse("TI.Refused.known", { max: this.limits.known });
  }

  override state(): State {
    const {
      class: characterClass,
      magic,
      level,
      shells,
      souls,
      favorsCast,

      spirited,
      life,
      conditions,
      casts,
      respite,
    } = this;
    return {
      ...bearerState<TitanEffect>(this, carriedBy(plain(this).items), tableExceptions.get()),
      ...structuredClone({ life, conditions, casts, respite, extraActions: this.extraActions }),
      ...recordOf(["hp", "mp"], (pool) => ({ value: this[pool].value, max: this[pool].max })),
      ...{ class: characterClass, magic, level, shells, souls, favorsCast, spirited },
      turn: recordOfTurn(this.turn, NEW_TURN, latestTurnOf(this.parent)),
      stats: recordOf(STATS, (stat) => ({ value: this.storedStats[stat] })),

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
        label: localizeText(poolName(key)),
        value: this[key].value,
        max: this[key].max,
      })),
      troubles: [
        ...(this.life.state === "up" ? [] : [i18nText(`TI.Life.${this.life.state}`)]),
        ...conditions,
        ...this.itemsOf(WoundModel).map(({ name }) => name),
      ],
      notes: [
        i18nText("TI.Tag.level", { level: this.level }),
        i18nText("TI.Tag.shells", { shells: this.shells }),
        i18nText("TI.Tag.respiteDice", { left: respiteDiceLeft(this.state()) }),
      ],
    };
  }

  /** A plain update of HP brings its life state with it, and becoming Bereft gives up the magic system. */
  protected override reconcile(changes: object): Reconciled | undefined {
    const value = typedNumber(changes, "hp.value", this.hp.value);
    const movesHp = value !== this.hp.value && changeTo<TitanActorModel>(changes, "life.state") === undefined;
    const turnsBereft = changeTo<TitanActorModel>(changes, "class") === "bereft" && this.class !== "bereft";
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

export class FoeModel extends withFields(TitanActorModel, {
  hp: poolFields(5),
  mp: poolFields(0),
  size: choice(["small", "medium", "large"], "TI.Size", "medium"),
  classifier: text(),
  difficulty: choice(["apprentice", "journeyman", "magi", "grandmagi"], "TI.Rank"),
  manner: mannerField(),
  role: roleField(),
  /** The book gives a foe no level, so this is ours. It says what the foe is made stronger or weaker from. */
  level: integer(0, MAX_LEVEL, 1),
}) {
  static override isCharacter = false;
  static override icon = "hooded-figure";
  static override browsedFields = ["difficulty", "level", "role", "size", "classifier"];

  override traits(): Traits {
    return { ...super.traits(), isLarge: this.size === "large" };
  }

  override get isBlank(): boolean {
    return !this.parent.items.size;
  }
}

export const creatureOf = (value: unknown): TitanActorModel =>
  modelOf(TitanActorModel, value, i18nText("TI.Wanted.actor"));

export const creatureAt = (who: ActorRef): TitanActorModel => creatureOf(requireActor(who));

export const ownerOf = (item: ItemModel): TitanActorModel =>
  modelOf(TitanActorModel, item.parent.actor, i18nText("KERNEL.Wanted.owned"));
