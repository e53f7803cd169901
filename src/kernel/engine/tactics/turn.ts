/** One fighter's turn, a choice at a time. A forecast and a suggested turn both take it, and differ only in what comes of a choice. */
import { heldBy } from "../supplies.ts";
import type { UseTypes } from "../use.ts";
import { isDead } from "../world.ts";
import { chooseAttack } from "./attacking.ts";
import { type Budget, hasActionsFor } from "./budget.ts";
import type { Fighter, Option, OtherAction } from "./fighter.ts";
import { advance, isOutOfDanger, run, stepBefore } from "./footwork.ts";
import type { Place } from "./ground.ts";
import type { Habits } from "./habits.ts";
import { chooseAid, chooseHealing, chooseSupport, isSupport, ROUNDS_OF_SUPPORT } from "./helping.ts";
import { habitsFor } from "./judging.ts";
import { attentionOn, type Choice, type ChosenUse, type Field, type Outlook } from "./outlook.ts";
import type { Way } from "./ways.ts";

/** What carries choices out. */
export interface Stage<Game extends UseTypes> extends Field<Game> {
  round(): number;
  /** Everyone who takes part, the dead included. */
  fighters(): Iterable<Fighter<Game>>;
  /** Once one side is down, the other has only its dying to see to. */
  isDecided(): boolean;
  /** Whether the fighter may go on with its turn. */
  goesOn(fighter: Fighter<Game>): boolean;
  /** Whether the rules would let it pay, which is asked before a walk that would be wasted otherwise. */
  canPay(fighter: Fighter<Game>, option: Option<Game>): boolean;
  walk(fighter: Fighter<Game>, way: Way): void;
  /** Whether the rules allowed it. What they refuse changes nothing. */
  use(fighter: Fighter<Game>, chosen: ChosenUse<Game>): boolean;
  perform(fighter: Fighter<Game>, action: OtherAction<Game["creature"]>): void;
}

/** What the GM has decided for a foe. */
export interface Orders<Game extends UseTypes> {
  stays?: boolean;
  target?: Fighter<Game> | undefined;
  /** The id of the item to use, for as long as it can be. */
  item?: string | undefined;
}

/** One that flees when hurt does so at this part of its health, or less. */
const FLEES_AT = 2;

/** No turn has more choices than this, even where a rule gives each action back. */
const MOST_CHOICES = 60;

const rooted = (budget: Budget): Budget => ({ ...budget, speed: 0, paidFor: 0 });

export class FighterTurn<Game extends UseTypes> {
  readonly #stage: Stage<Game>;
  readonly #self: Fighter<Game>;
  readonly #habits: Habits;
  readonly #orders: Orders<Game>;
  /** The options that have not been refused or used up this turn. */
  #left: Option<Game>[];
  #hasWalked = false;
  #isDoneWalking = false;
  #hasSupported = false;
  hasRun = false;

  constructor(stage: Stage<Game>, self: Fighter<Game>, orders: Orders<Game> = {}) {
    this.#stage = stage;
    this.#self = self;
    this.#habits = habitsFor(stage.tactics, self.entrant);
    this.#orders = orders;
    this.#left = self.entrant.options;
  }

  /** Whether its manner would have it leave the fight. An order to fight overrules that. */
  get isFleeing(): boolean {
    if (!this.#habits.flees || this.#orders.target || this.#orders.item !== undefined) return false;
    const { value, max } = this.#stage.tactics.rules.book.health(this.#self.state);
    return value * FLEES_AT <= max;
  }

  /** Whether it is fleeing, and no enemy that it can see is near. */
  get isClear(): boolean {
    return this.isFleeing && this.#stage.tactics.stands(this.#self) && isOutOfDanger(this.outlook());
  }

  /** False for what is used up or has yet to come back. */
  #isReady(option: Option<Game>): boolean {
    const { id } = option.means;
    const self = this.#self;
    const item = heldBy(self, id);
    const isGone = item ? item.quantity === 0 || item.recharge?.wait : heldBy(self.entrant.creature, id);
    return !isGone && this.#stage.tactics.mayUse(self, option);
  }

  /** A foe knows only the enemies whom it can see. The party goes looking for the rest. */
  outlook(): Outlook<Game> {
    const stage = this.#stage;
    const self = this.#self;
    const habits = this.#habits;
    const { tactics } = stage;
    const { target, stays } = this.#orders;
    const friends: Fighter<Game>[] = [];
    const enemies: Fighter<Game>[] = [];
    const crowd = { enemies: [] as Place[], others: [...stage.bystanders], hazards: stage.hazards };
    for (const one of stage.fighters()) {
      const isFriend = one.isParty === self.isParty;
      if (isDead(stage.world, one) || (one.entrant.isHidden && !isFriend && one !== target)) continue;
      if (one !== self) (!isFriend && tactics.stands(one) ? crowd.enemies : crowd.others).push(one.place);
      if (isFriend) friends.push(one);
      else if (habits.knowsNumbers || one === target || self.place.to(one.place).isSeen) enemies.push(one);
    }
    const whole = tactics.budget(self);
    const budget = stays || habits.footing === "stays" ? rooted(whole) : whole;
    const options = this.#left.filter((one) => hasActionsFor(budget, tactics.majorsFor(one)) && this.#isReady(one));
    const known = stage.isDecided() ? [] : enemies;
    return { field: stage, self, habits, budget, options, friends, enemies: known, crowd, target, isOrdered: false };
  }

  /** An attack, unless its manner has it take a step first. */
  #attack(outlook: Outlook<Game>): Choice<Game> | undefined {
    const attack = chooseAttack(outlook);
    if (!attack?.use || this.#hasWalked || (attack.way && this.#habits.footing !== "closes")) return attack;
    const step = stepBefore(outlook, attack.use);
    this.#isDoneWalking ||= step !== undefined && this.#habits.footing === "backsAway";
    return step ?? attack;
  }

  #support(outlook: Outlook<Game>): Choice<Game> | undefined {
    return this.#hasSupported ? undefined : chooseSupport(outlook);
  }

  /** Once in a turn, and never after backing away, so that it does not waver. */
  #advance(outlook: Outlook<Game>, options: Option<Game>[]): Choice<Game> | undefined {
    const choice = this.#isDoneWalking ? undefined : advance(outlook, options);
    this.#isDoneWalking ||= choice !== undefined;
    return choice;
  }

  /** The GM's item. If nobody is in its range, the foe walks rather than use another. */
  #ordered(outlook: Outlook<Game>): Choice<Game> | undefined {
    const options = outlook.options.filter(({ means }) => means.id === this.#orders.item);
    if (!options.length) return undefined;
    const own = { ...outlook, options, isOrdered: true };
    return chooseHealing(own) ?? chooseSupport(own) ?? this.#attack(own) ?? this.#advance(own, options);
  }

  #running(outlook: Outlook<Game>): Choice<Game> | undefined {
    const isRunning = !this.hasRun && (this.isFleeing || this.#stage.tactics.isAfraid?.(this.#self));
    const choice = isRunning ? run(outlook) : undefined;
    this.hasRun ||= choice !== undefined;
    return choice;
  }

  #fighting(outlook: Outlook<Game>): Choice<Game> | undefined {
    const { target, self } = outlook;
    // An order to attack someone leaves no room for hindering them first.
    const isEarly = this.#stage.round() <= ROUNDS_OF_SUPPORT && (!target || target.isParty === self.isParty);
    if (this.isFleeing && isOutOfDanger(outlook)) return undefined;
    const choice =
      (isEarly ? this.#support(outlook) : undefined) ??
      this.#attack(outlook) ??
      (isEarly ? undefined : this.#support({ ...outlook, budget: rooted(outlook.budget) }));
    if (choice ?? this.isFleeing) return choice;
    const ready = this.#left.filter((option) => this.#isReady(option));
    return this.#advance(outlook, ready);
  }

  #choose(): Choice<Game> | undefined {
    const { tactics } = this.#stage;
    const other = tactics.first?.(this.#self);
    if (other) return { other };
    if (!tactics.stands(this.#self)) return undefined;
    const outlook = this.outlook();
    return (
      this.#ordered(outlook) ??
      this.#running(outlook) ??
      chooseHealing(outlook) ??
      chooseAid(outlook, this.#stage.isDecided()) ??
      (this.hasRun ? undefined : this.#fighting(outlook))
    );
  }

  #drop(option: Option<Game>): void {
    this.#left = this.#left.filter((one) => one !== option);
  }

  #use(chosen: ChosenUse<Game>): void {
    const stage = this.#stage;
    const { option, targets } = chosen;
    const isOnce = isSupport(option) || (option.role === "heal" && Boolean(this.#orders.target ?? this.#orders.item));
    const isAllowed = stage.use(this.#self, chosen);
    if (!isAllowed || isOnce) this.#drop(option);
    if (!isAllowed) return;
    this.#hasSupported ||= isSupport(option);
    if (option.role === "attack") for (const one of targets) attentionOn(stage, one).attackers.add(this.#self.id);
  }

  walk(way: Way): void {
    this.#hasWalked = true;
    this.#stage.walk(this.#self, way);
  }

  #carryOut({ way, use, other }: Choice<Game>): void {
    const stage = this.#stage;
    const self = this.#self;
    if (way && use && !stage.canPay(self, use.option)) return this.#drop(use.option);
    if (way) this.walk(way);
    // A walk can draw an attack, or lead through fire.
    if (way && !(stage.goesOn(self) && self.place === way.to && stage.tactics.stands(self))) return;
    if (use) this.#use(use);
    if (other) stage.perform(self, other);
  }

  take(): void {
    const stage = this.#stage;
    const self = this.#self;
    for (let count = 0; count < MOST_CHOICES && stage.goesOn(self); count++) {
      const choice = this.#choose();
      if (!choice) break;
      this.#carryOut(choice);
    }
    for (let last; stage.goesOn(self) && (last = stage.tactics.last(self));) stage.perform(self, last);
  }
}
