/** Fires triggers: in the order of their events, each at most once in a chain, so that two which answer each other stop. */
import { type ActorRef, catchRefusal, i18nText, LIMITS, Refusal, type Rule, type Text } from "../../rules/index.ts";
import { change, dealtIn } from "../change.ts";
import type { EffectIntent } from "../effect-rules.ts";
import {
  type Cause,
  type Chain,
  type Creature,
  creatureIn,
  type CreatureRules,
  type Happening,
  type HealthEvent,
  type UseInPlay,
  type World,
} from "../world.ts";
import { reaches } from "./auras.ts";
import { holds } from "./conditions.ts";
import { planFiring } from "./consequences.ts";
import { periodOf, timesFired } from "./limits.ts";
import type { RuleQuestion } from "./questions.ts";
import {
  asks,
  does,
  EVENTS,
  EVENTS_OF_A_USE,
  type HeldTrigger,
  readsDamage,
  skippedRule,
  type Trigger,
  type TriggerEvent,
} from "./rows.ts";
import { eventsIn, sourcesIn, triggersIn } from "./sources.ts";
import { damageReading, relyOnConditions } from "./undo-readings.ts";

interface Waiting<One extends Creature> {
  held: HeldTrigger;
  happening: Happening<One>;
}

/** Someone who is down answers only what happens to them, and the dead only what killed them. */
const WHILE_DOWN: readonly TriggerEvent[] = ["checkFails", "turnStarts", "turnEnds", "fightEnds", "rests"];
const OF_A_BLOW: readonly TriggerEvent[] = ["isHit", "isDamaged", "drops"];

const idOf = (owner: ActorRef, { key }: HeldTrigger): string => `${owner.uuid} ${key}`;

/** How far a foe was when they last stood within a trigger's reach, if they then left it. */
function leftFrom({ if: conditions }: Trigger, steps: readonly number[]): number | undefined {
  const reach = Number(conditions.find(({ test }) => test === "within")?.value ?? 1);
  return steps.find((distance, index) => distance <= reach && (steps[index + 1] ?? 0) > reach);
}

export class TriggerChain<One extends Creature> implements Chain<One> {
  readonly #world: World<One>;
  #isRunning = false;
  #isMuted = false;
  #waiting: Waiting<One>[] = [];
  #fired: string[] = [];
  endedTurn: Chain<One>["endedTurn"];

  constructor(world: World<One>) {
    this.#world = world;
  }

  run<Result>(work: () => Result, firedAlready: readonly string[] = []): Result {
    if (this.#isRunning) return work();
    this.#isRunning = true;
    this.#fired = [...firedAlready];
    try {
      const result = work();
      while (this.#waiting.length) {
        const order = ({ happening }: Waiting<One>): number => EVENTS.indexOf(happening.on);
        for (const next of this.#waiting.splice(0).sort((a, b) => order(a) - order(b))) this.#offer(next);
      }
      return result;
    } finally {
      this.#isRunning = false;
      this.#waiting = [];
    }
  }

  #periodOf(held: HeldTrigger, self: One): string | undefined {
    const fight = this.#world.fightOf(self);
    return periodOf(held, fight && { ...fight, ...this.endedTurn });
  }

  muted<Result>(work: () => Result): Result {
    this.#isMuted = true;
    try {
      return work();
    } finally {
      this.#isMuted = false;
    }
  }

  /** The triggers that an event finds. Those that it brings with it, on an effect, are too late for it. */
  #find(happening: Happening<One>, use?: UseInPlay): Waiting<One>[] {
    const { on, self, only } = happening;
    if (this.#isMuted) return [];
    const found = triggersIn(only ?? sourcesIn(self.state, EVENTS_OF_A_USE.includes(on) ? use?.inUse : undefined), on);
    if (found.length) this.#world.record.relyOnNow(self, { of: "triggers", key: on });
    return found.map((held) => ({ held, happening: { ...use, ...happening } }));
  }

  /** The triggers of someone's allies. */
  #findAround(ally: One, on: TriggerEvent, { by, use }: Cause<One>): Waiting<One>[] {
    const isAlly = ({ id }: One): boolean =>
      ally.near?.().some((one) => one.id === id && reaches("allies", Infinity, one)) ?? false;
    return this.#world
      .listeners(ally, on)
      .filter((one) => one.id !== by?.id && eventsIn(sourcesIn(one.state)).has(on) && isAlly(one))
      .flatMap((self) => this.#find({ on, self, ally, other: by }, use));
  }

  expect(happening: Happening<One>, use?: UseInPlay): (damage?: number) => void {
    const { on, self, other } = happening;
    const found = this.#find(happening, use);
    if (on === "isHit") found.push(...this.#findAround(self, "allyIsHit", { by: other, use }));
    // A trigger that takes the hit has had its chance before it landed.
    const due = found.filter((next) => !does(next.held.trigger, "takeHit") && this.#isMet(next));
    return (damage) => this.#queue(due, damage);
  }

  raise(happening: Happening<One>, use?: UseInPlay): void {
    this.expect(happening, use)();
  }

  #queue(due: readonly Waiting<One>[], damage?: number): void {
    for (const { happening } of due) happening.damage = damage;
    if (due.length) this.run(() => this.#waiting.push(...due));
  }

  #isAble({ held, happening: { on, self } }: Waiting<One>): boolean {
    const { rules, record } = this.#world;
    const standing = rules.standing(self.state);
    record.relyOnNow(self, { of: "standing" });
    if (asks(held.trigger) && on !== "wouldDrop" && on !== "drops") return rules.canAct(self.state);
    return standing === "up" || OF_A_BLOW.includes(on) || (standing === "down" && WHILE_DOWN.includes(on));
  }

  /** Whether its limit and its cost allow it now. */
  #isAffordable({ held, happening: { self } }: Waiting<One>): boolean {
    const world = this.#world;
    const { limit, cost } = held.trigger;
    const period = this.#periodOf(held, self);
    if (period) world.record.relyOnNow(self, { of: "limit", key: `${limit.uses} ${period}` });
    if (cost.mp) world.record.relyOnNow(self, { of: "cost", key: String(cost.mp) });
    return (!period || timesFired(self.state, period) < limit.uses) && world.rules.canPay(self, cost);
  }

  /** Conditions are read as the event happens, and not as each trigger's turn comes. */
  #isMet({ held: { trigger }, happening }: Waiting<One>): boolean {
    const distance = happening.steps && leftFrom(trigger, happening.steps);
    if (happening.steps && distance === undefined) return false;
    relyOnConditions(this.#world, trigger.if, happening);
    return holds(this.#world.rules.book, trigger.if, { ...happening, distance });
  }

  #isDue(next: Waiting<One>): boolean {
    const hasFired = this.#fired.includes(idOf(next.happening.self.who, next.held));
    if (hasFired || !this.#isAble(next) || !this.#isAffordable(next)) return false;
    if (this.#fired.length < LIMITS.chain) return true;
    this.#skip(next, i18nText("KERNEL.Rule.longChain", { max: LIMITS.chain }));
    return false;
  }

  #skip({ held, happening }: Waiting<One>, cause: Text): void {
    this.#world.addFacts(happening.self, skippedRule(held.name, cause));
  }

  #question({ held, happening }: Waiting<One>): RuleQuestion {
    const { self, other, ally, degrees, damage, extraMp } = happening;
    return {
      ...held,
      who: self.who,
      other: other?.who,
      ally: ally?.who,
      degrees,
      damage,
      extraMp,
      chain: [...this.#fired],
    };
  }

  /** Whether it fired. One that cannot be carried out is skipped, and says why. */
  #fire(next: Waiting<One>): boolean {
    const world = this.#world;
    const { held, happening } = next;
    const { self } = happening;
    const carryOut = catchRefusal(() => planFiring(world, { ...next, question: () => this.#question(next) }));
    if (carryOut instanceof Refusal) {
      this.#skip(next, carryOut.text);
      return false;
    }
    const period = this.#periodOf(held, self);
    world.allow(self);
    if (period) change(world, self, world.rules.ruleFor({ kind: "countTrigger", period }));
    world.rules.pay(world, self, held.trigger.cost);
    carryOut();
    return true;
  }

  /** Whether it fired, or nothing while its owner has yet to answer. */
  #offer(next: Waiting<One>, holds?: RuleQuestion["holds"]): boolean | undefined {
    if (!this.#isDue(next)) return false;
    this.#fired.push(idOf(next.happening.self.who, next.held));
    const isYes = !asks(next.held.trigger) || this.#world.ask({ ...this.#question(next), ...(holds && { holds }) });
    return isYes && this.#fire(next);
  }

  guardianOf(target: One, cause: Cause<One>): One | undefined {
    const found = this.#findAround(target, "allyIsHit", cause);
    return found.find((next) => does(next.held.trigger, "takeHit") && this.#isMet(next) && this.#offer(next, "row"))
      ?.happening.self;
  }

  /** The triggers that the damage of a change could set off. */
  #listenersOf(target: One, cause: Cause<One>): Waiting<One>[] {
    const { by, use } = cause;
    const isFoe = (one: One): boolean => !one.near?.().some(({ id, side }) => id === target.id && side === "ally");
    const own = (on: TriggerEvent): Waiting<One>[] => this.#find({ on, self: target, other: by }, use);
    const kills = by && by.id !== target.id ? this.#find({ on: "dropsFoe", self: by, other: target }, use) : [];
    return [
      ...own("wouldDrop"),
      ...own("isDamaged"),
      ...own("drops"),
      ...this.#findAround(target, "allyDrops", cause),
      ...kills.filter(({ happening }) => isFoe(happening.self)),
    ];
  }

  before(target: One, rule: Rule<One["state"]>, cause: Cause<One>): Rule<One["state"]> | undefined {
    const { rules, record } = this.#world;
    const { intent } = rule;
    const listeners = intent && rules.isDamage(intent) ? this.#listenersOf(target, cause) : [];
    if (!intent || !listeners.length) return rule;
    const readsAmount = ({ held, happening }: Waiting<One>): boolean =>
      happening.on === "isDamaged" || readsDamage(held.trigger);
    record.relyOnNow(target, damageReading(intent, listeners.some(readsAmount)));
    const outcome = listeners[0]?.happening.on === "wouldDrop" ? rule(target.state) : undefined;
    if (!outcome || rules.standing(target.state) !== "up" || rules.standing(outcome.state) === "up") return rule;
    // Those that need no answer come first, so that nobody is asked in vain.
    const saving = listeners.filter((next) => next.happening.on === "wouldDrop" && this.#isMet(next));
    for (const next of saving.toSorted((a, b) => Number(asks(a.held.trigger)) - Number(asks(b.held.trigger)))) {
      next.happening.damage = dealtIn(outcome.facts);
      const hasFired = this.#offer(next, cause.use ? "row" : { intent });
      if (hasFired === undefined) return undefined;
      if (hasFired && does(next.held.trigger, "stayUp")) return sparing(rules, intent);
    }
    return rule;
  }

  after({ target, before, after, dealt = 0, intent, ...cause }: HealthEvent<One>): void {
    const { rules } = this.#world;
    const hasDropped = rules.standing(before) === "up" && rules.standing(after) !== "up";
    const isDamaged = dealt > 0 && intent !== undefined && rules.standing(before) !== "dead";
    if (!hasDropped && !isDamaged) return;
    const due = this.#listenersOf(target, cause).filter(
      ({ happening: { on } }) => on !== "wouldDrop" && (on === "isDamaged" ? isDamaged : hasDropped),
    );
    const damageTypes = intent && rules.damageTypesIn(intent, before);
    for (const { happening } of due) happening.damageTypes = damageTypes;
    this.#queue(
      due.filter((next) => this.#isMet(next)),
      dealt,
    );
  }

  #askedOf(question: RuleQuestion): Waiting<One> {
    const world = this.#world;
    const { who, degrees, damage, extraMp, key, name, item, severity, trigger } = question;
    const [other, ally] = [question.other, question.ally].map((one) => one && world.find(one.uuid));
    const happening = { on: trigger.on, self: creatureIn(world, who), other, ally, degrees, damage, extraMp };
    return { held: { key, name, item, severity, trigger }, happening };
  }

  mayFire(question: RuleQuestion): boolean {
    const next = this.#askedOf(question);
    return this.#isAble(next) && this.#isAffordable(next);
  }

  answer(question: RuleQuestion, isYes: boolean): void {
    const { rules } = this.#world;
    const { holds, trigger, chain } = question;
    const next = this.#askedOf(question);
    const { self, other } = next.happening;
    this.run(() => {
      // They may have been healed since.
      const isInVain =
        typeof holds === "object" &&
        rules.standing(rules.ruleFor(holds.intent as EffectIntent)(self.state).state) === "up";
      const isSpared = isYes && !isInVain && this.mayFire(question) && this.#fire(next) && does(trigger, "stayUp");
      if (typeof holds !== "object") return;
      this.#world.allow(self);
      change(this.#world, self, isSpared ? sparing(rules, holds.intent) : rules.ruleFor(holds.intent as EffectIntent), {
        by: other,
      });
    }, chain);
  }
}

const sparing = <One extends Creature>(rules: CreatureRules<One>, intent: object): Rule<One["state"]> =>
  rules.ruleFor({ ...intent, spares: true } as object as EffectIntent);

/** A blind check sets nothing off, since that would tell its roller the result. */
export function failCheck<One extends Creature>(world: World<One>, self: One, degrees?: number): void {
  if (!world.isBlind) world.chain.raise({ on: "checkFails", self, degrees });
}
