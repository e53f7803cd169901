/** The engine's world at the table: documents are read in, and a transaction keeps what changes. */
import {
  ActorModel,
  actorsInWorld,
  anyActor,
  anyAuraAnswers,
  asTarget,
  aurasLoaded,
  CreatureReader,
  eachOnce,
  EffectModel,
  ItemModel,
  itemModelOf,
  modelsOf,
  othersAround,
  plainItemFrom,
  plainItemsOf,
  type PlainOf,
  type StoredQuestion,
  summonAt,
  type Target,
  tokenInPlay,
} from "../data/index.ts";
import {
  asks,
  type Bearer,
  type BookEntry,
  type Chain,
  type Creature,
  creatureIn,
  type CreatureRules,
  EVENTS_OF_A_USE,
  failCheck,
  type Fight,
  type Inflicted,
  type Inflicts,
  Loader,
  type PlainItem,
  type Recorder,
  RowHeld,
  type RuleQuestion,
  type RulesOfEffects,
  TriggerChain,
  type TriggerEvent,
  triggersIn,
  type World,
} from "../engine/index.ts";
import { type Audience, type Fact, i18nText, present, refuse, type Rule, same } from "../rules/index.ts";
import { type GameRules, isLive, rulesOf, type Transaction } from "../transactions/index.ts";
import {
  actorAt,
  combatantOf,
  fightOf,
  type ItemData,
  itemFromPack,
  nameAt,
  now,
  owns,
  packId,
  requireActor,
  requireWriter,
  writingGM,
} from "../utils/index.ts";
import { lastingAreas } from "./areas/regions.ts";
import { TableDice } from "./dice.ts";
import { dismiss } from "./effects/dismissing.ts";
import { inflictedAt } from "./effects/patterns.ts";
import { placeSummon, summonableAt, tokenOfSummon } from "./effects/summons.ts";
import { pushToken } from "./pushing.ts";

/** An actor with a transaction's changes so far. */
class CreatureInPlay extends CreatureReader {
  readonly #transaction: Transaction;
  #read: { changed: unknown[]; items: PlainItem[] } | undefined;

  constructor(transaction: Transaction, target: Target) {
    super(target);
    this.#transaction = transaction;
  }

  override get state(): Bearer {
    return this.#transaction.state(this.model) as Bearer;
  }

  override get items(): PlainItem[] {
    const changed = this.#transaction.documents.changedItemsOf(this.model.parent);
    if (!this.#read || !same(this.#read.changed, changed))
      this.#read = { changed, items: plainItemsOf(this.model, this.#transaction.itemsOf(this.model, ItemModel)) };
    return this.#read.items;
  }
}

/** The actor behind a creature at the table. */
export const modelBehind = (creature: Creature): ActorModel =>
  creature instanceof CreatureReader ? creature.model : anyActor(requireActor(creature.who));

const tokenBehind = (creature: Creature): TokenDocument | undefined =>
  creature instanceof CreatureReader ? creature.token : tokenInPlay(modelBehind(creature).parent);

/** Whether any of an actor's items has a trigger for an event, in force or not. It costs less than their state does. */
export const hasTriggerFor = (model: ActorModel, on: TriggerEvent): boolean =>
  model.parent.items.some((item) => triggersIn(itemModelOf(item)?.ruleSources() ?? [], on).length > 0);

export const bookItemAt = ({ pack, key }: BookEntry): Promise<ItemData> => itemFromPack(pack, packId(key));

export class TableWorld<One extends Creature> implements World<One> {
  readonly transaction: Transaction;
  readonly rules: CreatureRules<One>;
  readonly record: Recorder<One>;
  readonly chain: Chain<One> = new TriggerChain(this);
  readonly dice: TableDice;
  readonly isBlind: boolean;
  /** Those who were in an encounter that has just been deleted. */
  lastFighters: One[] = [];
  readonly #loader = new Loader();
  /** The questions that have been put about the row that is being applied. */
  #asked: StoredQuestion[] = [];

  /** The dice are the writer's own, which ask nobody, unless a roller's are given. */
  constructor(transaction: Transaction, game: GameRules, audience?: Audience) {
    this.transaction = transaction;
    this.rules = (game.engine ?? refuse("KERNEL.Refused.unknownRequest")) as unknown as CreatureRules<One>;
    this.isBlind = (audience ?? transaction.audience).blind;
    this.dice = new TableDice(this.#loader, game.rolls, audience ?? transaction);
    this.record = {
      relyOn: (creature, reading) => transaction.relyOn(modelBehind(creature), reading),
      relyOnItem: ({ id }, item) => transaction.relyOnDocument(`${id}.Item.${item}`),
      markConsequence: (creature) => transaction.markConsequence(modelBehind(creature)),
      markRolled: ({ who }) => transaction.markRolled(who),
      closeCost: () => transaction.closeRecord({ isCost: true }),
      relyOnNow: (creature, reading) => transaction.relyOnNow(modelBehind(creature), reading),
      inRow: (row, work) => this.#inRow(row, work),
    };
  }

  #inRow(row: number, work: () => void): boolean {
    const { transaction } = this;
    const [card] = transaction.amendments.values();
    const earlier = card?.records.filter((record) => record.row === row) ?? [];
    transaction.closeRecord();
    transaction.reuseDice(earlier);
    this.#asked = earlier.filter(isLive).flatMap(({ questions = [] }) => questions);
    const takeBack = transaction.checkpoint();
    try {
      work();
      transaction.closeRecord({ row });
      return true;
    } catch (error) {
      if (!(error instanceof RowHeld)) throw error;
      const dice = transaction.ruledDice;
      takeBack();
      transaction.ask(error.question);
      transaction.closeRecord({ row, ...(dice.length > 0 && { dice }) });
      return false;
    }
  }

  /** Runs the engine. Whenever it needs a die or a document, that is fetched and it starts again. */
  async run<Result>(work: () => Result): Promise<Result> {
    await aurasLoaded();
    const resets = [this.transaction.checkpoint(), this.dice.checkpoint()];
    return this.#loader.run(work, () => resets.forEach((reset) => reset()));
  }

  creature(target: ActorModel | Target): One {
    return new CreatureInPlay(
      this.transaction,
      target instanceof ActorModel ? asTarget(target) : target,
    ) as Creature as One;
  }

  #creatures(actors: Iterable<Actor | null | undefined>): One[] {
    return eachOnce(modelsOf(ActorModel, actors))
      .filter((model) => rulesOf(model).engine === (this.rules as unknown))
      .map((model) => this.creature(model));
  }

  get now(): number {
    return now();
  }

  newId(): string {
    return foundry.utils.randomID();
  }

  die(creature: One, sides: number): number {
    return this.transaction.die(modelBehind(creature), sides, () => this.dice.roll(`1d${sides}`)[0]?.result ?? 1);
  }

  find(id: string): One | undefined {
    return this.#creatures([actorAt(id)])[0];
  }

  fightOf(creature: One): Fight | undefined {
    return fightOf(modelBehind(creature).parent);
  }

  fightersWith(creature: One): One[] {
    const combat = combatantOf(modelBehind(creature).parent)?.parent;
    return combat ? this.#creatures(combat.turns.map(({ actor }) => actor)) : this.lastFighters;
  }

  bearers(): One[] {
    const affected = actorsInWorld(ActorModel).filter((model) => model.itemsOf(EffectModel).length);
    return this.#creatures([...affected, ...this.transaction.actors].map(({ parent }) => parent));
  }

  hasAreaOf(casting: string): boolean {
    return game.scenes.some((scene) => lastingAreas(scene).some(({ area }) => area.lasts?.casting === casting));
  }

  apply(creature: One, rule: Rule<One["state"]>): Fact[] {
    const outcome = rule(creature.state);
    this.transaction.apply(
      modelBehind(creature),
      Object.assign(() => outcome, { intent: rule.intent }),
    );
    return outcome.facts;
  }

  listeners(creature: One, on: TriggerEvent): One[] {
    const mayAnyone = anyAuraAnswers(on);
    const mayListen = (model: ActorModel): boolean =>
      mayAnyone || this.transaction.actors.includes(model) || hasTriggerFor(model, on);
    const others = othersAround(tokenBehind(creature)).filter(([, model]) => mayListen(model));
    return this.#creatures(others.map(([, { parent }]) => parent));
  }

  /** A player is never asked about someone whom they cannot know of. */
  ask(question: RuleQuestion): boolean | undefined {
    const { who, key, holds, ally, other, trigger, isAttack } = question;
    const isAboutOther = Boolean(isAttack) || EVENTS_OF_A_USE.includes(trigger.on);
    if ((isAboutOther ? other : ally)?.hidden && actorAt(who.uuid)?.hasPlayerOwner) return false;
    if (holds === "row") {
      const answer = this.#asked.findLast((one) => one.who.uuid === who.uuid && one.key === key)?.answer;
      if (answer === undefined) throw new RowHeld(question);
      return answer;
    }
    this.transaction.ask(question);
    // The line is what makes an action with nothing else to tell post its card.
    if (!isAttack || !asks(trigger))
      this.addFacts(creatureIn(this, who), i18nText("KERNEL.Rule.offered", { name: question.name }));
    return undefined;
  }

  grantAttack(question: RuleQuestion): void {
    this.ask(question);
  }

  push(creature: One, from: One, distance: number): number {
    return pushToken(this.transaction, tokenBehind(creature), tokenBehind(from), distance);
  }

  addFacts(creature: One, ...facts: Fact[]): void {
    this.transaction.addFacts(modelBehind(creature), ...facts);
  }

  editItem(creature: One, id: string, values: Record<string, number | boolean>): void {
    const rooted = Object.entries(values).map(([path, value]) => [`system.${path}`, value] as const);
    this.transaction.documents.edit(`${creature.id}.Item.${id}`, Object.fromEntries(rooted));
  }

  removeItem(creature: One, id: string): void {
    this.transaction.deleteItem(modelBehind(creature), id);
  }

  #bookData(entry: BookEntry): ItemData {
    return this.#loader.get(`${entry.pack} ${entry.key}`, () => bookItemAt(entry));
  }

  bookItem(creature: One, entry: BookEntry): One["items"][number] {
    return plainItemFrom(modelBehind(creature), this.#bookData(entry));
  }

  addItem(creature: One, entry: BookEntry): void {
    this.transaction.createItem(modelBehind(creature), this.#bookData(entry));
  }

  inflicted(row: Inflicts): Inflicted<RulesOfEffects<One>> {
    return this.#loader.get(JSON.stringify(row), () => inflictedAt(row));
  }

  /** Only the writer reads the creature, since its compendium may be closed to the player. */
  placeSummon(summoner: One, uuid: string): { id: string; name: string } {
    const { transaction } = this;
    const model = modelBehind(summoner);
    requireWriter(game.user.isGM);
    if (transaction.isPreview) return placeSummon(transaction, model, { name: nameAt(uuid) });
    const pattern = this.#loader.get(uuid, () => summonableAt(uuid, model, transaction.user));
    return placeSummon(transaction, model, tokenOfSummon(transaction, pattern));
  }

  removeSummon(summoner: One, id: string): void {
    const model = modelBehind(summoner);
    const token = summonAt(id, model.parent);
    // With no GM online the token waits for one.
    if (token && game.user.isGM) dismiss(this.transaction, token, model);
  }

  allow(creature: One): void {
    this.transaction.allow(modelBehind(creature));
  }

  /** A trial on a player's tab stands for what the writer will do. */
  canWrite(creature: One): boolean {
    return modelBehind(creature).parent.isOwner || (this.transaction.isPreview && writingGM() !== null);
  }

  /** A player can rewrite their own card, so it speaks only for those whom they own. */
  isVouchedFor(creature: One): boolean {
    const { user, amendments } = this.transaction;
    const [card] = amendments.keys();
    return owns(card?.author ?? user, modelBehind(creature).parent);
  }

  /** The owner may be whoever asked for the action, or the author of the card that they pressed. */
  allowIfOwned(creature: One): boolean {
    const { user, amendments } = this.transaction;
    const [card] = amendments.keys();
    const isOwned = present([user, card?.author]).some((one) => owns(one, modelBehind(creature).parent));
    if (isOwned && this.canWrite(creature)) this.allow(creature);
    return isOwned && this.canWrite(creature);
  }
}

/** The world of an actor's game. */
export const worldOf = <Model extends ActorModel>(
  transaction: Transaction,
  model: Model,
  audience?: Audience,
): TableWorld<PlainOf<Model>> => new TableWorld(transaction, rulesOf(model), audience);

/** Runs the engine on one actor. */
export function play<Model extends ActorModel, Result>(
  transaction: Transaction,
  model: Model,
  work: (world: TableWorld<PlainOf<Model>>, creature: PlainOf<Model>) => Result,
): Promise<Result> {
  const world = worldOf(transaction, model);
  return world.run(() => work(world, world.creature(model)));
}

/** Sets off the triggers of a check that failed on a card of several. */
export async function failRequestedCheck(
  transaction: Transaction,
  actor: Actor,
  degrees: number,
  audience: Audience,
): Promise<void> {
  const model = anyActor(actor);
  const world = worldOf(transaction, model, audience);
  await world.run(() => failCheck(world, world.creature(model), degrees));
}
