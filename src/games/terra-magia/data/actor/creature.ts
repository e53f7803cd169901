import {
  ActorModel,
  bearerState,
  bonusField,
  deriveTotal,
  type ItemModel,
  mannerField,
  modelOf,
  plain,
  poolField,
  type Reconciled,
  roleField,
  sharesOfMaximum,
  sharesOfStat,
  statField,
  type Summary,
  tally,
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
  initialOf,
  integer,
  LIMITS,
  list,
  map,
  moment,
  MOVE_FIELDS,
  optionalInteger,
  poolValue,
  recordOf,
  refuse,
  same,
  text,
  type Text,
} from "../../../../kernel/rules/index.ts";
import { hasTheTurn, latestTurnOf, now, requireActor } from "../../../../kernel/utils/index.ts";
import { isUnconscious } from "../../rules/ailments.ts";
import { BOOK } from "../../rules/book.ts";
import {
  armorOf,
  carriedBy,
  itemsInUse,
  modifiersOn,
  speedOf,
  type TerraItem,
  type Traits,
  wornIn,
} from "../../rules/creature.ts";
import { UNDO_POLICY } from "../../rules/intents.ts";
import { type Modifier, TYPE_KINDS } from "../../rules/modifiers.ts";
import { metresMoved } from "../../rules/movement.ts";
import {
  AILMENTS,
  DEATH_STEPS,
  isDown,
  LIFE_STATES,
  lifeFrom,
  MOST_STAGES,
  type PoolKey,
  POOLS,
  QUALITIES,
  STAGES,
  type State,
  type TerraEffect,
} from "../../rules/state.ts";
import { BASE_SPEED, MAX_RANK, SIZES, type Stat, STATS, WILLPOWER } from "../../rules/stats.ts";
import { ACTIONS, actionsAllowed, turnRecord } from "../../rules/turn.ts";
import { EquipmentModel } from "../item/base.ts";
import { ArmorModel, GearModel, WeaponModel } from "../item/equipment.ts";
import { MODIFIER_FIELDS } from "../item/fields.ts";
import { InjuryModel, PerkModel, RaceModel } from "../item/traits.ts";
import { GOLD_WORDS, skillName, skills, tableExceptions } from "../settings.ts";
import { maximumOf } from "./maximums.ts";
import { reconcile } from "./plain-update.ts";
import { summaryOf } from "./summary.ts";

const pool = () =>
  poolField({
    base: optionalInteger(0, LIMITS.pool),
    gained: integer(0, LIMITS.pool),
    sacrificed: integer(0, LIMITS.pool),
  });

export const lifeField = () =>
  group({
    state: choice(LIFE_STATES, "TM.Life"),
    stage: integer(0, MOST_STAGES),
    deepest: integer(0, MOST_STAGES),
    drops: tally(),
    day: moment(),
    rounds: tally(),
    since: moment(),
  });

const FIELDS = {
  race: text(),
  age: integer(0, LIMITS.pool),
  level: integer(0, LIMITS.stat, 1),
  xp: count(LIMITS.money),
  milestones: count(LIMITS.stat),
  stats: group(recordOf(STATS, () => statField(LIMITS.stat))),
  skills: map(group({ rank: integer(0, MAX_RANK) })),
  ...recordOf(POOLS, pool),
  ar: group({ natural: integer(0, LIMITS.stat), bonus: bonusField(LIMITS.stat) }),
  size: choice(SIZES, "KERNEL.Size", "medium"),
  speed: group({ base: integer(0, LIMITS.stat, BASE_SPEED), bonus: bonusField(LIMITS.stat) }),
  resistances: list(
    group({
      kind: choice(TYPE_KINDS, "TM.Modifier.Kind"),
      type: { ...MODIFIER_FIELDS.type, initial: "fire" } as typeof MODIFIER_FIELDS.type,
    }),
  ),
  extraActions: group(recordOf(ACTIONS, () => integer(0, LIMITS.actions))),
  life: lifeField(),
  turn: group({
    combat: text(),
    round: tally(),
    major: tally(),
    minor: tally(),
    reaction: tally(),
    majorGained: tally(),
    minorGained: tally(),
    reactionGained: tally(),
    ...MOVE_FIELDS,
    bled: flag(),
    deathStep: choice(DEATH_STEPS, "TM.DeathStep"),
    started: flag(),
    ended: flag(),
  }),
  ailments: group(recordOf(AILMENTS, () => count(LIMITS.stat))),
  materials: group(recordOf(QUALITIES, () => count(LIMITS.money))),
  gold: count(LIMITS.money),
  tokens: count(LIMITS.pool),
  sleptAt: moment(),
  sleeplessDays: tally(),
  revivals: list(integer(1, 20)),
  sustained: list(group({ id: text(), name: text() })),
  deathStages: flag(true),
};

/** What characters and NPCs share. */
export class CreatureModel extends withFields(ActorModel, FIELDS) {
  static override LOCALIZATION_PREFIXES = ["TM.Actor", "KERNEL.Actor"];
  static override bars = ["vp", "hp", "mp"];
  static override healthBars = ["hp", "vp"];
  static override currencies = ["gold", "tokens", ...QUALITIES.map((quality) => `materials.${quality}`)];
  static override units = GOLD_WORDS;
  static override undoPolicy = UNDO_POLICY;
  static override ruleBook = BOOK;

  override prepareBaseData(): void {
    for (const { key } of skills()) this.skills[key] ??= { rank: 0 };
  }

  override prepareDerivedData(): void {
    deriveTotal(this.ar, () => this.armorRating);
    deriveTotal(this.speed, () => this.movement);
    for (const key of STATS)
      deriveTotal(this.stats[key], () =>
        clamp(this.stats[key].value + this.stats[key].bonus + totalOfRows(sharesOfStat(this, key)), 0, LIMITS.stat),
      );
    const life = this.life.state;
    for (const key of POOLS) {
      this[key].max = maximumOf(this, key).total;
      const isEmptied = { hp: life !== "alive", vp: life === "dying" || life === "dead", mp: false }[key];
      this[key].value = poolValue(isEmptied ? this[key].value || 0 : this[key].value, this[key].max);
    }
  }

  override labelAt(path: string): Text {
    const [root, key = ""] = path.split(".");
    return root === "skills" ? skillName(key) : super.labelAt(path);
  }

  get name(): string {
    return this.parent.name;
  }

  get storedStats(): Record<Stat, number> {
    return recordOf(STATS, (stat) => this.stored.stats[stat].value);
  }

  override get isBlank(): boolean {
    return STATS.every((stat) => !this.stats[stat].value);
  }

  /** A race that was typed stands. */
  get raceName(): string {
    return this.race || (this.itemsOf(RaceModel)[0]?.name ?? "");
  }

  override admit(item: ItemModel): void {
    const [race] = item instanceof RaceModel ? this.itemsOf(RaceModel) : [];
    if (race) refuse("TM.Refused.secondRace", { name: race.name });
  }

  override isShown(path: string): boolean {
    return ["level", "xp"].includes(path) || super.isShown(path);
  }

  override traits(): Traits {
    const rankOf = (key: string): number => clamp(this.skills[key]?.rank ?? 0, 0, MAX_RANK);
    const modifiers = this.resistances.map((row) => ({ ...(initialOf(group(MODIFIER_FIELDS)) as Modifier), ...row }));
    return {
      scope: {
        ...recordOf(STATS, (key) => clamp(this.stats[key].value + this.stats[key].bonus, 0, LIMITS.stat)),
        level: this.level,
      },
      skills: Object.fromEntries(skills().map(({ key, stat, name }) => [key, { stat, name, rank: rankOf(key) }])),
      armor: this.ar.natural + this.ar.bonus,
      resistances: modifiers,
      speed: this.speed.base + this.speed.bonus,
    };
  }

  override plainItem(item: ItemModel): TerraItem {
    const held = item instanceof WeaponModel || item instanceof GearModel ? item : undefined;
    return {
      ...super.plainItem(item),
      type: item.parent.type,
      isActive: item.isActive,
      isWielded: item.kind.isWielded,
      ar: item instanceof ArmorModel ? item.ar : 0,
      twoHanded: held?.twoHanded ?? false,
      blocksTwoHanded: item instanceof InjuryModel && item.blocksTwoHanded,
      blocksEnergy: held?.blocksEnergy ?? false,
      uses: item instanceof PerkModel && item.uses.max ? { ...item.uses } : null,
    };
  }

  get wornArmor(): ArmorModel | undefined {
    const worn = wornIn(plain(this).items);
    return this.itemsOf(ArmorModel).find(({ id }) => id === worn?.id);
  }

  override benefitsFrom(item: ItemModel): boolean {
    return item instanceof EquipmentModel
      ? itemsInUse(plain(this).items).some(({ id }) => id === item.id)
      : item.isActive;
  }

  raisesOf(pool: PoolKey): { name: string; value: number }[] {
    return sharesOfMaximum(this, pool);
  }

  armorParts(): { name: Text; value: number }[] {
    const worn = this.wornArmor;
    const own = [
      { name: this.label("ar.natural"), value: this.ar.natural },
      { name: i18nText("KERNEL.Sheet.effects"), value: this.ar.bonus },
    ];
    return [
      ...(worn ? [{ name: worn.name, value: worn.ar }] : []),
      ...own.filter(({ value }) => value),
      ...modifiersOn(plain(this), ["armor"]),
    ];
  }

  get armorRating(): number {
    return armorOf(plain(this));
  }

  speedParts(): { name: Text; value: number }[] {
    const { base, bonus } = this.speed;
    return [
      { name: this.label("speed.base"), value: base },
      ...(bonus ? [{ name: i18nText("KERNEL.Sheet.effects"), value: bonus }] : []),
      ...modifiersOn(plain(this), ["speed"]),
    ];
  }

  override get movement(): number {
    return speedOf(plain(this));
  }

  override get distanceMoved(): number {
    return metresMoved(this.state());
  }

  override actionsThisTurn(): ReturnType<ActorModel["actionsThisTurn"]> {
    const state = this.state();
    const { turn } = state;
    return turn.combat
      ? ACTIONS.map((kind) => ({ kind, allowed: actionsAllowed(state, kind), spent: turn[kind] }))
      : [];
  }

  override sustains(casting: string): boolean {
    return this.sustained.some(({ id }) => id === casting);
  }

  override state(): State {
    const poolState = (key: PoolKey) => ({
      value: this[key].value,
      max: this[key].max,
      sacrificed: this[key].sacrificed,
      gained: this[key].gained,
    });
    const { gold, tokens, age, level, xp, milestones, storedStats, sleptAt, sleeplessDays, deathStages, life } = this;
    return {
      ...bearerState<TerraEffect>(this, carriedBy(plain(this).items), tableExceptions()),
      ...recordOf(POOLS, poolState),
      life: lifeFrom(life),
      turn: turnRecord(this.turn, latestTurnOf(this.parent), hasTheTurn(this.parent)),
      ailments: { ...this.ailments },
      materials: { ...this.materials },
      stats: recordOf(STATS, (key) => ({ value: storedStats[key] })),
      skills: recordOf(Object.keys(this.skills), (key) => ({
        rank: this.stored.skills[key]?.rank ?? 0,
      })),
      level,
      xp,
      milestones,
      revivals: [...this.revivals],
      sustained: this.sustained.map(({ id, name }) => ({ id, name })),
      gold,
      tokens,
      age,
      sleptAt,
      sleeplessDays,
      deathStages,
      extraActions: { ...this.extraActions },
      now: now(),
    };
  }

  override statusIcons(): Record<string, boolean> {
    const { life } = this;
    return {
      ...recordOf(LIFE_STATES.slice(1), (state) => life.state === state),
      ...Object.fromEntries(
        STAGES.map((stage) => [`stage${stage}`, isDown(life) && life.state !== "stable" && life.stage === stage]),
      ),
      ...recordOf(AILMENTS, (ailment) => this.ailments[ailment] > 0 && life.state !== "dead"),
      unconscious: life.state !== "dying" && isUnconscious(this.state()),
    };
  }

  override get isFallen(): boolean {
    return this.life.state === "dead";
  }

  override tieBreakers(): number[] {
    const { swiftness, intuition, endurance } = this.stats;
    return [swiftness.total, intuition.total, endurance.total + (this.skills[WILLPOWER.skill]?.rank ?? 0), this.tokens];
  }

  override summary(): Summary {
    return summaryOf(this, this.state());
  }

  protected override async _preCreate(...inputs: Parameters<ActorModel["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...inputs)) === false) return false;
    this.parent.updateSource({ system: { sleptAt: now() } });
    return undefined;
  }

  protected override reconcile(changes: object): Reconciled {
    const before = this.state();
    const { state, asked } = reconcile(before, changes);
    return { before, asked, state, isNews: !same(before.life, state.life) || !same(before.sustained, state.sustained) };
  }
}

export class CharacterModel extends CreatureModel {
  static override isCharacter = true;
}

export class NpcModel extends withFields(CreatureModel, {
  deathStages: flag(),
  manner: mannerField(),
  role: roleField(),
}) {
  static override icon = "hooded-figure";
  static override browsedFields = ["level", "role", "size"];
}

export const creatureOf = (value: unknown): CreatureModel => modelOf(CreatureModel, value, i18nText("TM.Wanted.actor"));

export const ownerOf = (item: { parent: Item }): CreatureModel =>
  modelOf(CreatureModel, item.parent.actor, i18nText("KERNEL.Wanted.owned"));

export const creatureAt = (who: ActorRef): CreatureModel => creatureOf(requireActor(who));
