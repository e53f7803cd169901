/** Foundry's roll tables as treasure. Drawing marks no result as drawn, and posts nothing. */
import { activeGame, type Game, gameOf, games } from "../../config/index.ts";
import { IdentifiableModel, itemModelOf, PhysicalModel } from "../../data/index.ts";
import {
  catchRefusal,
  drawTreasure,
  type Find,
  findsIn,
  i18nText,
  LIMITS,
  oneLine,
  readAmount,
  Refusal,
  refuse,
  slug,
  TREASURE_LIMITS,
  type TreasureTable,
  type TreasureWords,
  valueAt,
  within,
} from "../../rules/index.ts";
import {
  copyOf,
  documentAt,
  isItem,
  type ItemData,
  localize,
  localizeText,
  plainText,
  SYSTEM_ID,
} from "../../utils/index.ts";
import { containersOf } from "../trade/index.ts";
import { rolled } from "./dice.ts";
import { disguised } from "./identify.ts";

export interface Treasure {
  /** One for each stack, with its quantity. */
  items: ItemData[];
  /** Amounts by the path of one of a container's currencies. */
  money: Record<string, number>;
  /** The results that came up and are only words, for the GM to read. */
  notes: string[];
}

export const isTable = (found: unknown): found is RollTable => found instanceof foundry.documents.RollTable;

/** The words for the money that a game's containers hold. */
function wordsOf(one: Game): TreasureWords {
  const chest = containersOf(one)?.kind;
  const paths = chest?.currencies ?? [];
  const units = Object.values(one.items).flatMap((kind) => kind.units);
  const named = paths.map((path) => [slug(chest && localizeText(chest.labelAt(path))), path] as const);
  return {
    currencies: new Map([...named, ...units.map((unit) => [slug(unit), paths[0] ?? ""] as const)]),
    unidentified: localize("KERNEL.Treasure.unidentified"),
  };
}

/** The words for the money that prices are in, each as a slug. */
export const moneyWordsOf = (one: Game): string[] =>
  [...wordsOf(one).currencies].flatMap(([word, path]) => (path === containersOf(one)?.kind.currencies[0] ? word : []));

function plainTable({ name, formula, replacement, results }: RollTable, words: TreasureWords): TreasureTable {
  const rows = results.contents
    .filter(({ drawn }) => replacement || !drawn)
    .map(({ name, description, type, documentUuid, range }) => {
      const [low = 0, high = 0] = range.map(Number);
      const written = { name: oneLine(name), text: plainText(description) };
      const uuid = type === "document" ? oneLine(documentUuid) : undefined;
      return { name: written.name || oneLine(written.text), low, high, finds: findsIn({ ...written, uuid }, words) };
    });
  const highest = Math.max(1, ...rows.map(({ high }) => high));
  return { name, formula: oneLine(formula) || `1d${highest}`, repeats: replacement, results: rows };
}

/** A refusal says which result of which table it is about. */
function checked<Result>(table: string, result: string, work: () => Result): Result {
  const outcome = catchRefusal(work);
  return outcome instanceof Refusal
    ? refuse("KERNEL.Refused.tableResult", { table, result, cause: outcome.text })
    : outcome;
}

function goodsOf(found: unknown, one: Game): Item {
  if (!found) refuse("KERNEL.Refused.resultGone");
  const name = oneLine(valueAt(found, "name"));
  if (!isItem(found) || !(itemModelOf(found) instanceof PhysicalModel)) refuse("KERNEL.Refused.onlyGoods", { name });
  return gameOf(found) === one ? found : refuse("KERNEL.Refused.otherGame", { name });
}

/** Reads all that a table can lead to, so that a fault in it is refused whatever the dice show. */
async function load(first: RollTable, one: Game) {
  const words = wordsOf(one);
  const tables = new Map([[first.uuid, plainTable(first, words)]]);
  const items = new Map<string, Item>();
  for (const { name, formula, results } of tables.values()) {
    if (!foundry.dice.Roll.validate(formula)) refuse("KERNEL.Refused.tableFormula", { name, formula });
    for (const result of results)
      for (const find of result.finds) {
        const most = "path" in find ? LIMITS.money : LIMITS.pool;
        find.amount = checked(name, result.name, () => readAmount(find.amount, i18nText("KERNEL.amount"), most));
        if ("path" in find || tables.has(find.uuid) || items.has(find.uuid)) continue;
        const found: unknown = await foundry.utils.fromUuid(find.uuid);
        if (isTable(found)) tables.set(find.uuid, plainTable(found, words));
        else
          items.set(
            find.uuid,
            checked(name, result.name, () => goodsOf(found, one)),
          );
      }
  }
  const hasMoney = [...tables.values()].some((table) => findsOf(table).some((find) => "path" in find));
  return items.size || hasMoney ? { tables, items } : refuse("KERNEL.Refused.noTreasure", { name: first.name });
}

const findsOf = ({ results }: TreasureTable): Find[] => results.flatMap(({ finds }) => finds);

/** Draws from the table at a UUID some number of times. `hides` says which items come unidentified. */
export async function drawFromTable(
  uuid: string,
  count: number,
  one: Game = activeGame(),
  hides: "marked" | "all" | "none" = "marked",
): Promise<Treasure> {
  within(count, i18nText("KERNEL.Treasure.draws"), { min: 1, max: TREASURE_LIMITS.draws });
  const table: unknown = await foundry.utils.fromUuid(uuid);
  if (!isTable(table)) refuse("KERNEL.Refused.tableGone");
  const { tables, items } = await load(table, one);
  const roll = async (formula: string): Promise<number> => (await rolled(formula)).total ?? 0;
  const drawn = await drawTreasure(
    tables,
    { uuid: table.uuid, amount: String(count), isUnidentified: hides === "all" },
    roll,
  );
  const stacks = drawn.items.map(({ uuid, isUnidentified, quantity }) => {
    const item = items.get(uuid) ?? refuse("KERNEL.Refused.resultGone");
    const model = itemModelOf(item);
    const isHidden = isUnidentified && hides !== "none" && model instanceof IdentifiableModel && !model.isUnidentified;
    const data = isHidden ? disguised(model, copyOf(item)) : copyOf(item);
    within(quantity, data.name, { min: 1, max: LIMITS.pool });
    return { ...data, _id: null, system: { ...data.system, quantity, equipped: false } };
  });
  return { ...drawn, items: stacks };
}

/** The tables in the sidebar and the compendiums that can give some of a game's goods or money, in order of name. */
export async function treasureTables(one: Game = activeGame()): Promise<{ uuid: string; name: string }[]> {
  const others = games().flatMap((other) => (other === one ? [] : other.packs.map((name) => `${SYSTEM_ID}.${name}`)));
  const packs = game.packs.filter(
    ({ documentName, visible, collection }) => documentName === "RollTable" && visible && !others.includes(collection),
  );
  const shelved: unknown[] = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
  const words = wordsOf(one);
  const all = [...game.tables, ...shelved.filter(isTable)];
  const finds = new Map(all.map((table) => [table.uuid, findsOf(plainTable(table, words))]));
  const isGoods = (uuid: string): boolean =>
    one.items[oneLine(valueAt(documentAt(uuid), "type"))]?.prototype instanceof PhysicalModel;
  const gives = (uuid: string, seen: Set<string>): boolean =>
    !seen.has(uuid) &&
    (finds.get(uuid)?.some((find) => "path" in find || gives(find.uuid, seen.add(uuid))) ?? isGoods(uuid));
  return all
    .filter(({ uuid }) => gives(uuid, new Set()))
    .map(({ uuid, name }) => ({ uuid, name }))
    .sort((a, b) => a.name.localeCompare(b.name));
}
