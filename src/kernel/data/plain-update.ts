/** What a plain update's options carry from before the write to after it. */
import { numberAt, valueAt } from "../rules/index.ts";
import { TAB } from "../utils/index.ts";

const NOTE = "terraMagiaPlain";

interface Note {
  /** The tab that made the update, since a user can have several. */
  tab: string;
  /** The state of each actor that the game has more to do about. A batch shares its options, so each is named. */
  news: { actor: string; before: object }[];
}

const noteIn = (options: object): Note | undefined => valueAt(options, NOTE) as Note | undefined;

export function notePlainUpdate(options: object, ...news: Note["news"]): void {
  Object.assign(options, { [NOTE]: { tab: TAB, news: [...(noteIn(options)?.news ?? []), ...news] } satisfies Note });
}

export const isOwnPlainUpdate = (options: object): boolean => noteIn(options)?.tab === TAB;

export const stateBefore = (options: object, { uuid }: Actor): object | undefined =>
  noteIn(options)?.news.find(({ actor }) => actor === uuid)?.before;

/** What any update's options carry of the pools that it may move, so that every client can show by how much. */
const POOLS_BEFORE = "terraMagiaPools";

interface PoolBefore {
  actor: string;
  pool: string;
  value: number;
}

const poolsIn = (options: object): PoolBefore[] => (valueAt(options, POOLS_BEFORE) as PoolBefore[] | undefined) ?? [];

export function notePools(options: object, model: { parent: Actor; kind: { bars: string[] } }, changes: unknown): void {
  const moved = model.kind.bars.filter((pool) => valueAt(changes, `${pool}.value`) !== undefined);
  const before = moved.map((pool) => ({ actor: model.parent.uuid, pool, value: numberAt(model, `${pool}.value`) }));
  if (before.length) Object.assign(options, { [POOLS_BEFORE]: [...poolsIn(options), ...before] });
}

export const poolsBefore = (options: object, { uuid }: Actor): PoolBefore[] =>
  poolsIn(options).filter(({ actor }) => actor === uuid);
