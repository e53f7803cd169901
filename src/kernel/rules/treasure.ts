/** Reading a roll table's results as treasure, and drawing from it. */
import { amountFormula, amountFrom, isRolled } from "./amounts.ts";
import { normalize, slug } from "./parsing.ts";
import { refuse } from "./refusal.ts";

export const TREASURE_LIMITS = {
  /** The draws that can be asked for, and all that those may lead to through other tables. */
  draws: 100,
  nestedDraws: 1_000,
  /** The stacks that one filling can put in a chest or a shop. */
  stacks: 200,
} as const;

/** Some of the item or the table at a UUID, or some of the currency at a path. */
export type Find = { amount: string } & ({ uuid: string; isUnidentified?: boolean } | { path: string });

/** A result as it is written. `text` is its description without markup. */
export interface WrittenResult {
  name: string;
  text: string;
  uuid?: string | undefined;
}

export interface TreasureWords {
  /** The path of a currency, by the slug of each word for it. */
  currencies: ReadonlyMap<string, string>;
  unidentified: string;
}

const AMOUNT = String.raw`\(*d?\d(?:[\d%()*/+,× -]|[dx](?= ?[\d%(])|k[hl])*`;
const LINK = /@UUID\[([^\]]+)\]/;

/** Inline rolls and awards stand for what is in them, and a link's label says nothing new. */
const unwrapped = (text: string): string =>
  text.replace(/(?<=\])\{[^}]*\}/g, "").replace(/\[\[\s*(?:\/\w+\s)?([^\]#]*)[^\]]*\]\]/g, "$1");

/** A comma between thousands parts nothing. */
const phrasesOf = (text: string): string[] =>
  unwrapped(text)
    .split(/[\n;]|,(?!\d{3})| and | plus /i)
    .map((phrase) => normalize(phrase).replace(/\.$/, ""));

const matched = (pattern: string, text: string): string[] => new RegExp(pattern, "i").exec(text)?.slice(1) ?? [];

const withoutTimes = (amount = "1"): string => amount.replace(/[ ×]+$/, "");

/** Money counts only where a phrase says nothing else, so "2 gold rings" and "a gem worth 50 gold" are no coins. */
function findsInPhrase(phrase: string, { currencies }: TreasureWords): Find[] {
  const parts = phrase.split(LINK);
  if (parts.length > 1)
    return parts.flatMap((uuid, index) => {
      const [amount] = matched(`(?:^| )(${AMOUNT})x? ?$`, parts[index - 1] ?? "");
      return index % 2 ? { uuid, amount: withoutTimes(amount) } : [];
    });
  const [amount, unit] = matched(`^(${AMOUNT})(.+)$`, phrase);
  const path = currencies.get(slug(unit));
  return path ? [{ path, amount: withoutTimes(amount) }] : [];
}

/** A number that only begins a name, as in "10 foot pole", is no quantity. */
function quantityIn({ name, text }: WrittenResult): string {
  const alone = phrasesOf(text).flatMap((phrase) => matched(`^[x×]? ?(${AMOUNT})x?$`, phrase));
  const [first = "", times] = matched(`^(${AMOUNT})(x )?`, normalize(unwrapped(name)));
  return withoutTimes(alone[0] ?? (times || /[d×]/i.test(first) ? first : undefined));
}

/** What one result gives. Its amounts are as they were typed. */
export function findsIn(result: WrittenResult, words: TreasureWords): Find[] {
  const { name, text, uuid } = result;
  const findsOf = (written: string): Find[] => phrasesOf(written).flatMap((phrase) => findsInPhrase(phrase, words));
  const finds = uuid ? [{ uuid, amount: quantityIn(result) }] : findsOf(findsOf(text).length ? text : name);
  const isUnidentified = phrasesOf(text).some((phrase) => slug(phrase) === slug(words.unidentified));
  return isUnidentified ? finds.map((find) => ("uuid" in find ? { ...find, isUnidentified } : find)) : finds;
}

export interface TreasureResult {
  name: string;
  low: number;
  high: number;
  finds: Find[];
}

export interface TreasureTable {
  name: string;
  formula: string;
  /** Whether one result can come up more than once. */
  repeats: boolean;
  results: TreasureResult[];
}

export interface Drawn {
  items: { uuid: string; isUnidentified: boolean; quantity: number }[];
  /** Amounts by the path of a currency. */
  money: Record<string, number>;
  /** The results that came up and are only words. */
  notes: string[];
}

/** A roll that meets no result is made again, this many times at most. */
const MOST_TRIES = 2_000;

/** Draws from the table at a UUID. `tables` has it and all that it leads to, and `roll` gives a formula's total. */
export async function drawTreasure(
  tables: ReadonlyMap<string, TreasureTable>,
  first: Find,
  roll: (formula: string) => Promise<number>,
): Promise<Drawn> {
  const drawn: Drawn = { items: [], money: {}, notes: [] };
  const spent = new Set<TreasureResult>();
  let draws = 0;

  async function resultsOf({ name, formula, repeats, results }: TreasureTable): Promise<TreasureResult[]> {
    if (++draws > TREASURE_LIMITS.nestedDraws)
      refuse("KERNEL.Refused.endlessTable", { name, max: TREASURE_LIMITS.nestedDraws });
    const left = results.filter((result) => repeats || !spent.has(result));
    if (!left.length) return [];
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const total = await roll(formula);
      const met = left.filter(({ low, high }) => low <= total && total <= high);
      if (met.length) return met;
    }
    return left.length < results.length ? [] : refuse("KERNEL.Refused.tableMisses", { name, formula });
  }

  async function take(find: Find, isWithinUnidentified: boolean): Promise<void> {
    const amount = isRolled(find.amount) ? amountFrom(await roll(amountFormula(find.amount))) : Number(find.amount);
    if (!amount) return;
    if ("path" in find) return void (drawn.money[find.path] = (drawn.money[find.path] ?? 0) + amount);
    const isUnidentified = isWithinUnidentified || Boolean(find.isUnidentified);
    const table = tables.get(find.uuid);
    if (!table) {
      const stack = drawn.items.find((one) => one.uuid === find.uuid && one.isUnidentified === isUnidentified);
      if (stack) stack.quantity += amount;
      else drawn.items.push({ uuid: find.uuid, isUnidentified, quantity: amount });
      return;
    }
    for (let count = 0; count < amount; count++) {
      const results = await resultsOf(table);
      for (const result of results) spent.add(result);
      for (const { name, finds } of results) {
        if (!finds.length && name) drawn.notes.push(name);
        for (const inner of finds) await take(inner, isUnidentified);
      }
    }
  }

  await take(first, false);
  return drawn;
}
