/** The one way that a rule changes a creature. All damage and healing pass through here, and raise their events. */
import type { Fact, Rule } from "../rules/index.ts";
import { type Bearer, type EffectSource, storedEffects } from "./effects.ts";
import type { Cause, Creature, CreatureRules, HealthEvent, World } from "./world.ts";

const sourcesOf = (state: Bearer): EffectSource[] => storedEffects(state).flatMap(({ sources }) => sources);

/** The ids of the sources that one casting has on a bearer. A copy of the caster owns none of them. */
const partsOn = ({ state }: Creature, caster: Creature, casting: string): string[] =>
  sourcesOf(state).flatMap((source) => (source.casting === casting && source.giver === caster.id ? source.id : []));

export const sustains = <One extends Creature>(rules: CreatureRules<One>, { state }: One, casting: string): boolean =>
  rules.sustained?.of(state).some(({ id }) => id === casting) ?? false;

/** What cannot be written now stops counting all the same, and goes when a GM is back. */
export function endParts<One extends Creature>(world: World<One>, caster: One, casting: string): void {
  for (const bearer of world.bearers()) {
    const ids = partsOn(bearer, caster, casting);
    if (!ids.length || !world.canWrite(bearer)) continue;
    world.record.markConsequence(caster);
    world.allow(bearer);
    change(world, bearer, world.rules.ruleFor({ kind: "endSources", ids }));
  }
}

/** A casting ends with its last part. */
function endIfEmpty<One extends Creature>(world: World<One>, { id, giver, casting }: EffectSource): void {
  const caster = world.find(giver);
  const { sustained } = world.rules;
  if (!caster || !sustained || !sustains(world.rules, caster, casting) || world.hasAreaOf(casting)) return;
  // An unlinked token still shows the source that its sidebar actor is about to lose.
  if (world.bearers().some((bearer) => partsOn(bearer, caster, casting).some((part) => part !== id))) return;
  if (world.allowIfOwned(caster)) change(world, caster, sustained.end(casting));
}

function followEndings<One extends Creature>(world: World<One>, { target, before, after }: HealthEvent<One>): void {
  const { sustained } = world.rules;
  if (sustained && sustained.of(before) !== sustained.of(after))
    for (const { id } of sustained.of(before)) if (!sustains(world.rules, target, id)) endParts(world, target, id);
  if (before.effects === after.effects) return;
  const left = sourcesOf(after);
  for (const source of sourcesOf(before).filter(({ id }) => !left.some((one) => one.id === id))) {
    if (source.summoned) world.removeSummon(target, source.summoned);
    if (source.casting) endIfEmpty(world, source);
  }
}

/** Raises the events of a change that has been made, the gravest first. A hit is `damaged` even if it costs nothing. */
export function follow<One extends Creature>(world: World<One>, event: HealthEvent<One>): void {
  const { rules } = world;
  const was = rules.standing(event.before);
  const is = rules.standing(event.after);
  const gain = rules.book.health(event.after).value - rules.book.health(event.before).value;
  if (gain < 0) world.witness?.(event, -gain);
  world.chain.after(event);
  followEndings(world, event);
  if (is !== was) rules.on[({ dead: "died", down: "dropped", up: "rose" } as const)[is]]?.(world, event);
  if (gain < 0 || isHit(event.intent)) rules.on.damaged?.(world, event);
  else if (gain > 0) rules.on.healed?.(world, event);
}

export const isHit = (intent: object | undefined): boolean =>
  intent !== undefined && "kind" in intent && intent.kind === "hit";

export const dealtIn = (facts: readonly Fact[]): number => facts.reduce((total, { amount = 0 }) => total + amount, 0);

/** Applies a rule to a creature, with all that follows from it. It returns the damage that the rule dealt. */
export function damageBy<One extends Creature>(
  world: World<One>,
  target: One,
  given: Rule<One["state"]>,
  cause: Cause<One> = {},
): number {
  return world.chain.run(() => {
    const rule = world.chain.before(target, given, cause);
    if (!rule) return 0;
    const { by, isByHand, use } = cause;
    const before = target.state;
    const dealt = dealtIn(world.apply(target, rule));
    follow(world, { by, isByHand, use, target, before, after: target.state, intent: rule.intent, dealt });
    return dealt;
  });
}

/** As `damageBy`, where the damage does not matter. */
export const change = <One extends Creature>(
  world: World<One>,
  target: One,
  rule: Rule<One["state"]>,
  cause?: Cause<One>,
): void => void damageBy(world, target, rule, cause);
