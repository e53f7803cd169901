/** Putting an effect on a creature, summoning, and the checks that end an effect. */
import {
  digest,
  type Duration,
  headline,
  i18nText,
  publicLine,
  refuse,
  type Text,
  type TurnId,
} from "../rules/index.ts";
import { change, sustains } from "./change.ts";
import {
  type Bearer,
  type Effect,
  type EffectItem,
  effectKey,
  type EffectRules,
  effectsOf,
  type EffectSource,
  type Inflicted,
  plainSource,
} from "./effects.ts";
import { placeUnderWay } from "./time.ts";
import type { Creature, CreatureRules, RulesOfEffects, World } from "./world.ts";

/** Where an effect comes from. */
export type EffectOrigin = Partial<Pick<EffectSource, "giver" | "casting" | "summoned">>;

/** An effect's id follows from its key, so that a token's own copy takes the place of one that it inherits. */
function idFor<One extends Creature>(world: World<One>, { state }: One, key: string): string {
  const id = [key, `${key}.`].map((text) => digest(text).padStart(8, "0")).join("");
  return (state.effects[id]?.key ?? key) === key ? id : world.newId();
}

/** Notes that an action goes by whether a spell is still sustained, and returns its caster if there is one. */
export function relyOnCasting<One extends Creature>(
  world: World<One>,
  { giver = "", casting }: EffectOrigin,
): One | undefined {
  const caster = casting ? world.find(giver) : undefined;
  if (caster) world.record.relyOn(caster, { of: "casting", key: casting });
  return caster;
}

function hasCastingEnded<One extends Creature>(world: World<One>, origin: EffectOrigin): boolean {
  if (!origin.casting) return false;
  const caster = relyOnCasting(world, origin);
  return !caster || !sustains(world.rules, caster, origin.casting);
}

/** Adds a source to an effect, or with a negative severity eases it. */
export function giveEffect<One extends Creature>(
  world: World<One>,
  target: One,
  { data: item, severity = 1, from }: Inflicted,
  origin: EffectOrigin = {},
): void {
  const { rules } = world;
  const { giver = "", casting = "", summoned = "" } = origin;
  const key = effectKey(item);
  if (item.type !== rules.effectType) refuse("KERNEL.Refused.otherGame", { name: item.name });
  if (severity < 1) return change(world, target, rules.ruleFor({ kind: "easeEffect", key, by: -severity }));
  if (hasCastingEnded(world, origin))
    return world.addFacts(target, headline("KERNEL.Effect.spellOver", { name: item.name }));
  const timing = {
    startedAt: world.now,
    duration: { ...item.system.duration },
    place: from ?? placeUnderWay(world.fightOf(target)),
  };
  const source = { ...plainSource(world.newId(), severity, timing), giver, casting, summoned };
  const id = idFor(world, target, key);
  const effect = { id, key, item, addsUp: rules.severitiesAddUp, sources: [source], triedOn: "" };
  change(world, target, rules.ruleFor({ kind: "giveEffect", effect }));
}

/** An effect that a rule makes up, with the game's defaults for whatever it leaves out. */
export const madeEffect = <One extends Creature>(
  { effectType, blankEffect }: Pick<CreatureRules<One>, "effectType" | "blankEffect">,
  { name, img }: Pick<EffectItem, "name" | "img">,
  rules: Partial<RulesOfEffects<One>>,
): Inflicted<RulesOfEffects<One>> => ({ data: { name, img, type: effectType, system: { ...blankEffect, ...rules } } });

/** The effect that keeps a summon. */
export interface Keeping extends Pick<EffectItem, "name" | "img"> {
  duration: Duration;
  casting?: string;
}

/** Ties a creature that has just been placed to an effect on its summoner. It leaves when that ends. */
export function keepSummon<One extends Creature>(
  world: World<One>,
  summoner: One,
  { id, name }: { id: string; name: string },
  { duration, casting, ...look }: Keeping,
): void {
  const { data } = madeEffect(world.rules, look, {});
  const effect = { data: { ...data, system: { ...data.system, duration } } };
  giveEffect(world, summoner, effect, { giver: summoner.id, casting, summoned: id });
  world.addFacts(summoner, publicLine("KERNEL.Summon.appears", { name }));
}

export const summon = <One extends Creature>(world: World<One>, summoner: One, uuid: string, keeping: Keeping): void =>
  keepSummon(world, summoner, world.placeSummon(summoner, uuid), keeping);

/** The state of a creature whose turns are counted. */
type Turning = Bearer & { turn: TurnId };

const nameOfTurn = ({ turn }: Turning): string => (turn.combat ? `${turn.combat} ${turn.round}` : "");

/** In a fight an effect's check can be tried once for each of its bearer's turns. */
export const mayTry = (state: Turning, { triedOn }: Pick<Effect, "triedOn">): boolean =>
  !nameOfTurn(state) || triedOn !== nameOfTurn(state);

function heldEffect<Rules extends EffectRules>(state: Bearer<Rules>, id: string): Effect<Rules> {
  return effectsOf(state).find((effect) => effect.id === id) ?? refuse("KERNEL.Refused.effectEnded");
}

/** The effect with this id, if its check may be tried now. */
export function effectToShakeOff<Rules extends EffectRules>(state: Bearer<Rules> & Turning, id: string): Effect<Rules> {
  const effect = heldEffect<Rules>(state, id);
  return mayTry(state, effect) ? effect : refuse("KERNEL.Refused.triedAlready", { name: effect.item.name });
}

export function noteAttempt<One extends Creature<Turning>>(world: World<One>, bearer: One, id: string): void {
  const { key } = effectToShakeOff(bearer.state, id);
  world.record.relyOn(bearer, { of: "effect", key });
  change(world, bearer, world.rules.ruleFor({ kind: "tryEffect", key, turn: nameOfTurn(bearer.state) }));
}

/** Carries out the result of an effect's check. */
export function settleAttempt<One extends Creature>(world: World<One>, bearer: One, id: string, passed: boolean): void {
  const { key, item } = heldEffect(bearer.state, id);
  if (passed) change(world, bearer, world.rules.ruleFor({ kind: "endEffect", key }));
  else world.addFacts(bearer, publicLine("KERNEL.Effect.stays", { name: item.name }));
}

export const shakeOffTitle = ({ name }: { name: string }): Text => i18nText("KERNEL.Effect.shakeOff", { name });
