/**
 * Makes a foe a level stronger or weaker. Its own numbers stay, and one item holds the difference, so the way back is
 * exact and the GM's edits survive.
 */
import { type FoeRules, gameOf } from "../../config/index.ts";
import { type ActorModel, completeItem, type Delta, ItemModel, levelOf, sharesOfMaximum } from "../../data/index.ts";
import { type ModifierRow, poolRaisedBy } from "../../engine/index.ts";
import {
  clamp,
  LIMITS,
  numberAt,
  recordOf,
  refuse,
  sum,
  valueAt,
  within,
  withValueAt,
  withValues,
} from "../../rules/index.ts";
import { defineAction, type Transaction } from "../../transactions/index.ts";
import {
  flagOf,
  flagPath,
  iconPath,
  type ItemData,
  localize,
  packId,
  type Patch,
  requireGM,
} from "../../utils/index.ts";
import { foeRulesOf, LEVEL } from "./making.ts";

/** The flag in which that item keeps the level that the foe's own numbers are for. */
const OWN_LEVEL = "ownLevel";

export const mayChangeLevel = ({ kind, parent }: ActorModel): boolean =>
  !kind.isCharacter && !kind.isPlace && gameOf(parent)?.foes !== undefined;

interface LevelChange {
  /** By their paths from the actor's root. */
  values: Patch;
  /** The id of the item that holds the difference, and its data unless none is left. */
  id: string;
  item: ItemData | null;
}

const raiseOf = (rows: readonly ModifierRow[], pool: string): number =>
  sum(rows.map((row) => (poolRaisedBy(row) === pool ? row.value : 0)));

/** A pool that is not simply full moves with its maximum. Nobody is dropped or raised by that. */
function poolsMoved(foe: ActorModel, by: (pool: string) => number): Patch {
  const moved = foe.kind.bars.flatMap((pool) => {
    const value = numberAt(foe, `${pool}.value`);
    const isStored = valueAt(foe.stored, `${pool}.value`) !== null;
    return isStored && value && by(pool) ? [[`system.${pool}.value`, clamp(value + by(pool), 1, LIMITS.pool)]] : [];
  });
  return Object.fromEntries(moved) as Patch;
}

function levelChange(rules: FoeRules, foe: ActorModel, to: number): LevelChange {
  if (!mayChangeLevel(foe)) refuse("KERNEL.Foe.notAFoe", { name: foe.parent.name });
  within(to, LEVEL, { min: 0, max: Math.max(rules.highestLevel, levelOf(foe)) });
  const held = foe.itemsOf(ItemModel).find(({ parent }) => flagOf(parent, OWN_LEVEL) !== undefined);
  const from = held ? Number(flagOf(held.parent, OWN_LEVEL)) : levelOf(foe);
  const before = held?.ruleSources().flatMap(({ modifiers }) => modifiers) ?? [];
  const ownMaximum = (pool: string): number =>
    Math.max(0, numberAt(foe, `${pool}.max`) - sum(sharesOfMaximum(foe, pool).map(({ value }) => value)));
  const modifiers = rules.modifiersAt(foe, recordOf(foe.kind.bars, ownMaximum), from, to);
  if (modifiers.length > LIMITS.rules) refuse("KERNEL.Foe.tooFar", { name: foe.parent.name });
  const id = held?.id ?? packId(OWN_LEVEL);
  const item = {
    _id: id,
    sort: Math.max(0, ...foe.parent.items.map((one) => (one.id === id ? 0 : one.sort))) + 1,
    type: rules.traitType,
    name: localize(to > from ? "KERNEL.Foe.madeStronger" : "KERNEL.Foe.madeWeaker"),
    img: to > from ? iconPath("upgrade") : iconPath("armor-downgrade"),
    system: {
      modifiers,
      source: localize("KERNEL.Foe.source"),
      description: `<p>${localize("KERNEL.Foe.changed", { from, to })}</p>`,
    },
  };
  const values = Object.entries({ ...rules.valuesAt?.(to), level: to }).map(([key, value]) => [`system.${key}`, value]);
  return {
    values: {
      ...(Object.fromEntries(values) as Patch),
      ...poolsMoved(foe, (pool) => raiseOf(modifiers, pool) - raiseOf(before, pool)),
    },
    id,
    item: to === from ? null : completeItem(withValueAt(item, flagPath(OWN_LEVEL), from)),
  };
}

/** What a token needs to be a copy of a foe at another level. */
export async function deltaAtLevel(foe: ActorModel, to: number): Promise<Delta> {
  if (to === levelOf(foe)) return {};
  const { values, id, item } = levelChange(await foeRulesOf(gameOf(foe.parent)), foe, to);
  return { ...withValues({}, values), items: [item ?? { _id: id, _tombstone: true }] };
}

/** It is an edit of the sheet, so no card undoes it. */
export async function setLevel({ documents }: Transaction, foe: ActorModel, to: number): Promise<void> {
  const { uuid } = foe.parent;
  const { values, id, item } = levelChange(await foeRulesOf(gameOf(foe.parent)), foe, to);
  documents.editWithoutUndo(uuid, values);
  documents.putWithoutUndo(`${uuid}.Item.${id}`, item);
}

/** `to` is named outright, so that two clicks at once make one change. */
export const changeLevel = defineAction("foeLevel", (transaction, foe: ActorModel, to: number) => {
  requireGM(transaction.user);
  return setLevel(transaction, foe, to);
});
