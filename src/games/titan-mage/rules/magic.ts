import { changed, DAY, i18nText, inOrder, MINUTE, refuse, requireEnough } from "../../../kernel/rules/index.ts";
import { isOn, ruled, ruledFacts } from "./book.ts";
import { lengthOfBoon } from "./boon.ts";
import { type Magic, type MagicLimits, part } from "./character.ts";
import { effectsWith, endLasting } from "./effects.ts";
import { changePool, type Lasting, poolName, type Result, type State } from "./state.ts";
import { type Action, markUsed, spendAction, timesUsed } from "./turn.ts";

export interface Spell {
  id: string;
  name: string;
  magic: Magic;
  level: number;
  mp: number;
  /** What it costs to keep it going, as a minor action, if that can be done. */
  recastMp: number | null;
  souls: number;
  action: Action | "";
}

export interface Casting {
  /** What the caster adds to a spell whose cost can vary. */
  extraMp: number;
  extraSouls: number;
  recast: boolean;
  imprint: boolean;
  chain: boolean;
}

export function requireKnowable(
  spell: Pick<Spell, "name" | "magic" | "level">,
  caster: Pick<State, "magic" | "level">,
): void {
  if (spell.magic !== caster.magic)
    refuse("TI.Refused.otherMagic", { name: spell.name, magic: i18nText(`TI.Magic.${spell.magic}`) });
  if (spell.level > caster.level) refuse("TI.Refused.spellLevel", { name: spell.name, level: spell.level });
}

/** A spell from last turn, and not on two turns in a row. */
export function canImprint(state: State, spell: Spell): boolean {
  const { casts, turn } = state;
  const lastTurn = casts.filter(({ combat, round }) => combat === turn.combat && round === turn.round - 1);
  return (
    isOn(state, "spellImprint") &&
    lastTurn.some((one) => one.spell === spell.id) &&
    !lastTurn.some(({ imprinted }) => imprinted)
  );
}

export function pay(state: State, what: "mp" | "souls", cost: number): Result {
  const held = what === "mp" ? state.mp.value : state.souls;
  const label = what === "mp" ? poolName("mp") : i18nText("TI.Actor.FIELDS.souls.label");
  requireEnough(label, held, cost);
  if (what === "mp" || !cost) return changePool(state, "mp", -cost);
  return changed(state, { souls: held - cost }, i18nText("KERNEL.Fact.moves", { label, from: held, to: held - cost }));
}

function countFavor(state: State, { favors }: MagicLimits): Result {
  if (state.favorsCast >= favors) refuse("TI.Refused.favors");
  return changed(
    state,
    { favorsCast: state.favorsCast + 1 },
    i18nText("TI.Fact.favors", { left: favors - state.favorsCast - 1 }),
  );
}

/** Spell Chain makes a major spell minor, or lets one major action cast two minor spells. */
function spendCastingAction(state: State, spell: Spell, { recast, imprint, chain }: Casting): Result {
  if (recast) return spendAction(state, "minor");
  if (!chain || spell.action === "major") return spendAction(state, imprint || chain ? "minor" : spell.action);
  return inOrder(
    state,
    (next) => spendAction(next, timesUsed(next, "spellChain") % 2 ? "" : "major"),
    (next) => markUsed(next, "spellChain"),
  );
}

/** The MP that a cast takes. `added` is what rules add to its price, and a spell that costs nothing stays free. */
export function mpFor(spell: Spell, { recast, imprint, extraMp }: Casting, added = 0): number {
  const usual = recast ? (spell.recastMp ?? refuse("TI.Refused.fixedCost", { name: spell.name })) : spell.mp;
  return part((usual && Math.max(0, usual + added)) + extraMp, imprint && spell.action === "minor" ? 2 : 1);
}

/** Pays for a spell, or refuses if any part of its cost cannot be paid. */
export function cast(state: State, spell: Spell, casting: Casting, limits: MagicLimits, added = 0): Result {
  if (!state.isFoe) requireKnowable(spell, state);
  if (casting.imprint && !canImprint(state, spell)) refuse("TI.Refused.imprint");
  if (casting.chain && !isOn(state, "spellChain")) refuse("TI.Refused.noFeature");
  const recent = state.casts.filter((one) => one.combat === state.turn.combat && one.round >= state.turn.round - 1);
  const mp = mpFor(spell, casting, added);
  const { combat, round } = state.turn;
  return inOrder(
    state,
    (next) => pay(next, "mp", mp),
    (next) => pay(next, "souls", state.isFoe ? 0 : spell.souls + casting.extraSouls),
    (next) => (spell.magic === "caller" && !state.isFoe ? countFavor(next, limits) : changed(next, {})),
    (next) => spendCastingAction(next, spell, casting),
    (next) => endLasting(next, ({ endsOn }) => endsOn === "spell" && spell.action === "major"),
    (next) =>
      changed(
        next,
        combat ? { casts: [...recent, { spell: spell.id, combat, round, imprinted: casting.imprint }] } : {},
      ),
  );
}

/** A favor lasts for the fight, or outside one for Presence/4 hours. Null is no lasting effect at all. */
export function favorLength({ turn }: State, presence: number): ReturnType<typeof lengthOfBoon> | null {
  return turn.combat || presence
    ? lengthOfBoon({ lasts: "combat", turns: 1, hours: turn.combat ? 0 : part(presence, 4) })
    : null;
}

/** A rune lasts for the fight, or outside one until the day ends. */
export function runeLength({ turn, now }: State): ReturnType<typeof lengthOfBoon> {
  const minutes = Math.ceil(((Math.floor(now / DAY) + 1) * DAY - now) / MINUTE);
  return { duration: turn.combat ? { value: 1, unit: "fight" } : { value: minutes, unit: "minutes" }, endsOn: "" };
}

export const activeRunes = (state: State): Lasting[] => effectsWith(state, ({ rune }) => rune !== null);

/** Pays for making a rune active. */
export function activateRune(state: State, { activeRunes: max }: MagicLimits): Result {
  if (!state.isFoe && activeRunes(state).length >= max) refuse("TI.Refused.runes", { max });
  return spendAction(state, "minor");
}

/** A death gives soul pieces. Any above the maximum are lost. */
export function harvest(state: State, { souls: max }: MagicLimits, wasEnemy: boolean): Result {
  const rule =
    wasEnemy && ruled(state, "soulsPerEnemy") > Math.max(1, ruled(state, "soulsPerDeath"))
      ? "soulsPerEnemy"
      : "soulsPerDeath";
  const souls = Math.min(max, state.souls + ruled(state, rule));
  const moves = { label: i18nText("TI.Actor.FIELDS.souls.label"), from: state.souls, to: souls };
  return souls > state.souls
    ? changed(state, { souls }, i18nText("KERNEL.Fact.moves", moves), ...ruledFacts(state, rule))
    : changed(state, {});
}

/** The chance die that some spells and features have to pass. */
export const GATES = {
  d12: { sides: 12, passes: (face: number, least: number): boolean => face >= least },
  evenD4: { sides: 4, passes: (face: number): boolean => face % 2 === 0 },
};
