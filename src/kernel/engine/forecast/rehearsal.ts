/** A suggested turn is a forecast of one turn in which no die falls: each foe walks and pays, and nothing lands. */
import { i18nText, lengthText, refuse, SeededDice, SLACK, type Text, toTenths } from "../../rules/index.ts";
import type { Aim } from "../tactics/areas.ts";
import { longestWalk } from "../tactics/budget.ts";
import type { Entrant, Fighter, Option, OtherAction } from "../tactics/fighter.ts";
import type { Ground, Place } from "../tactics/ground.ts";
import { isPrey, worthAgainst } from "../tactics/judging.ts";
import { attentionOn, type ChosenUse } from "../tactics/outlook.ts";
import { FighterTurn, type Stage } from "../tactics/turn.ts";
import { type Way, waysOn } from "../tactics/ways.ts";
import type { UseTypes } from "../use.ts";
import { isDead } from "../world.ts";
import { MemoryWorld, type WorldSetup } from "./memory-world.ts";

/** A creature as the table has it. One that is in a fight keeps the record of its turn. */
export interface Present<Game extends UseTypes> {
  entrant: Entrant<Game>;
  isParty: boolean;
  place: Place;
  isInFight: boolean;
}

export interface RehearsalSetup<Game extends UseTypes> extends WorldSetup<Game> {
  ground: Ground;
  /** With no map everyone stands in one place, and nobody walks. */
  hasMap: boolean;
  present: Present<Game>[];
  bystanders: Place[];
  round: number;
}

/** A foe whose turn is wanted, and what the GM has decided for it. Creatures go by their ids. */
export interface Role {
  id: string;
  to?: { x: number; y: number } | "stay" | undefined;
  target?: string | undefined;
  item?: string | undefined;
  skip?: boolean | undefined;
}

export type Deed<Game extends UseTypes> =
  { way: Way } | { use: ChosenUse<Game> } | { other: OtherAction<Game["creature"]> };

export interface Rehearsed<Game extends UseTypes> {
  entrant: Entrant<Game>;
  deeds: Deed<Game>[];
  reason?: Text | undefined;
}

const because = (reason: string): Text => i18nText(`KERNEL.Plan.Reason.${reason}`);

export class Rehearsal<Game extends UseTypes> implements Stage<Game> {
  readonly tactics: RehearsalSetup<Game>["tactics"];
  readonly world: MemoryWorld<Game>;
  readonly ground: Ground;
  readonly attention: Stage<Game>["attention"] = new Map();
  bystanders: Place[];
  readonly hazards: Aim[] = [];
  readonly #setup: RehearsalSetup<Game>;
  /** Where foes act before they walk on. The others may move meanwhile, so they keep clear of these. */
  readonly #stops: Place[] = [];
  #deeds: Deed<Game>[] = [];
  /** What the foe does next would hang on a die. */
  #isInDoubt = false;

  constructor(setup: RehearsalSetup<Game>) {
    const { tactics, ground } = setup;
    this.#setup = setup;
    this.tactics = tactics;
    this.ground = ground;
    this.bystanders = setup.bystanders;
    this.world = new MemoryWorld(setup, ground, new SeededDice(0));
    for (const { entrant, isParty, place, isInFight } of setup.present) {
      const { state } = entrant.creature;
      const fighter = this.world.enter(entrant, isParty, place, { initiative: [], line: "" });
      fighter.state = isInFight ? state : tactics.inTurn(state, { combat: this.world.fight.id, round: 1 }, true);
    }
  }

  round(): number {
    return this.#setup.round;
  }

  fighters(): Iterable<Fighter<Game>> {
    return this.world.fighters.values();
  }

  isDecided(): boolean {
    return false;
  }

  goesOn(fighter: Fighter<Game>): boolean {
    return !this.#isInDoubt && !isDead(this.world, fighter);
  }

  canPay(fighter: Fighter<Game>, option: Option<Game>): boolean {
    return !this.world.refusalOf(fighter, option);
  }

  walk(fighter: Fighter<Game>, way: Way): void {
    if (this.#deeds.some((deed) => !("way" in deed))) this.#stops.push(fighter.place);
    this.#deeds.push({ way });
    fighter.place = way.to;
    this.tactics.walk(this.world, fighter, way.length);
  }

  use(user: Fighter<Game>, use: ChosenUse<Game>): boolean {
    const { option, targets } = use;
    if (!this.canPay(user, option)) return false;
    this.world.payFor(user, option);
    this.#deeds.push({ use });
    if (use.aim && (option.role === "attack" || option.role === "hinder")) this.hazards.push(use.aim);
    for (const target of targets.length ? targets : [user]) {
      const attention = attentionOn(this, target);
      const actions = Math.max(1, this.tactics.majorsFor(option));
      if (option.role === "attack") attention.expected += actions * worthAgainst(this.tactics, user, option, target);
      else if (option.role === "heal") attention.isTended = true;
      else attention.given.add(option.means.name);
    }
    return true;
  }

  /** Whoever it is done to is left as they were, since the die that decides it is yet to fall. */
  perform(fighter: Fighter<Game>, other: OtherAction<Game["creature"]>): void {
    const patient = this.#fighter(other.on.id);
    const { state } = patient;
    this.#deeds.push({ other });
    this.#isInDoubt = !this.tactics.stands(fighter);
    this.tactics.perform(this.world, fighter, other);
    if (patient === fighter && !this.#isInDoubt) return;
    patient.state = state;
    attentionOn(this, patient).isTended = patient !== fighter;
  }

  #fighter(id: string): Fighter<Game> {
    return this.world.find(id) ?? refuse("KERNEL.Plan.notThere");
  }

  /** Those who really stand somewhere, which leaves out the places that are only kept free. */
  #othersBeside(fighter: Fighter<Game>): Place[] {
    const others = this.world.bearers().filter((one) => one !== fighter && !isDead(this.world, one));
    return [...this.#setup.bystanders, ...others.map(({ place }) => place)];
  }

  /** The way to where the GM has put a foe, or the cause why there is none. */
  #wayTo(fighter: Fighter<Game>, turn: FighterTurn<Game>, to: { x: number; y: number }): Way {
    const name = fighter.who.name;
    if (!this.#setup.hasMap) refuse("KERNEL.Plan.noMap", { name });
    const ways = waysOn(this.ground);
    const crowd = { ...turn.outlook().crowd, others: this.#othersBeside(fighter) };
    const way = ways.to(fighter.place, to, crowd);
    if (!way) {
      const alone = ways.to(fighter.place, to, { enemies: [], others: [] }) ?? refuse("KERNEL.Plan.walled", { name });
      const isTaken = [...crowd.enemies, ...crowd.others].some((place) => place.overlaps(alone.to));
      refuse(isTaken ? "KERNEL.Plan.taken" : "KERNEL.Plan.barred", { name });
    }
    const most = longestWalk(this.tactics.budget(fighter));
    if (way.length <= most + SLACK) return way;
    const inUnits = (length: number): Text => lengthText(toTenths(length), this.tactics.rules.lengthUnit);
    return refuse("KERNEL.Plan.tooFar", { name, distance: inUnits(way.length), most: inUnits(most) });
  }

  #requireUsable(fighter: Fighter<Game>, item: string): void {
    const options = fighter.entrant.options.filter(({ means }) => means.id === item);
    const [refusal, ...more] = options.map((option) => this.world.refusalOf(fighter, option));
    if (!options.length) refuse("KERNEL.Plan.noSuchItem", { name: fighter.who.name });
    if (refusal && more.every(Boolean)) throw refusal;
  }

  #whyIdle(fighter: Fighter<Game>, turn: FighterTurn<Game>): string {
    const outlook = turn.outlook();
    const { budget, enemies, options } = outlook;
    if (!this.tactics.stands(fighter)) return "cannotAct";
    if (turn.isFleeing && turn.isClear) return "hides";
    if (!budget.major && !options.length) return "noActions";
    if (!enemies.some((one) => isPrey(outlook, one))) return "seesNobody";
    if (!options.some(({ role }) => role === "attack")) return "noAttack";
    return longestWalk(budget) > 0 ? "noWay" : "nobodyInRange";
  }

  #turnOf({ id, to, target, item, skip }: Role): Omit<Rehearsed<Game>, "entrant"> {
    const fighter = this.#fighter(id);
    const { hasMap } = this.#setup;
    const marked = target === undefined ? undefined : this.#fighter(target);
    const turn = new FighterTurn(this, fighter, { stays: to !== undefined || !hasMap, target: marked, item });
    const deeds: Deed<Game>[] = (this.#deeds = []);
    this.#isInDoubt = false;
    if (skip) return { deeds, reason: because("skipped") };
    if (!hasMap && !to && turn.isFleeing && this.tactics.stands(fighter)) return { deeds, reason: because("flees") };
    if (item !== undefined) this.#requireUsable(fighter, item);
    if (typeof to === "object") {
      const way = this.#wayTo(fighter, turn, to);
      if (way.length) turn.walk(way);
    }
    turn.take();
    if (turn.hasRun) return { deeds, reason: because("flees") };
    return { deeds, reason: deeds.length ? undefined : because(this.#whyIdle(fighter, turn)) };
  }

  /** The places that the GM has chosen for later foes are kept free for them. */
  plan(roles: readonly Role[]): Rehearsed<Game>[] {
    const keptFor = ({ id, to, skip }: Role): Place[] =>
      typeof to === "object" && !skip ? [this.ground.placeOf({ ...this.#fighter(id).place.footprint, ...to })] : [];
    return this.world.chain.muted(() =>
      roles.map((role, index) => {
        const kept = [...this.#stops, ...roles.slice(index + 1).flatMap(keptFor)];
        this.bystanders = [...this.#setup.bystanders, ...kept];
        return { entrant: this.#fighter(role.id).entrant, ...this.#turnOf(role) };
      }),
    );
  }
}
