/** What the browser lists, read from the sidebar and from the compendiums' indexes. */
import type { Game } from "../../config/index.ts";
import { type ActorModel, type ItemModel, optionsOf } from "../../data/index.ts";
import { initialOf, isOneOf, normalize, oneLine, present, slug, specAt, valueAt } from "../../rules/index.ts";
import { localize, sidebarOf } from "../../utils/index.ts";

export interface BrowserEntry {
  uuid: string;
  documentName: "Actor" | "Item";
  type: string;
  name: string;
  img: string;
  /** The compendium's title, or the word for the sidebar. */
  source: string;
  price: number;
  /** Each browsed field's value in words, by its path. */
  facets: Record<string, string>;
  /** All that a search looks through. */
  words: string;
}

type Browsed = typeof ItemModel | typeof ActorModel;

/** A game's item types and foes, without what only play makes. */
export const browsedTypes = (one: Game): [string, Browsed][] =>
  [
    ...Object.entries(one.items),
    ...Object.entries(one.actors)
      .map(([type, { model }]): [string, Browsed] => [type, model])
      .filter(([, model]) => !("isCharacter" in model && model.isCharacter)),
  ].filter(([, model]) => !model.isInternal);

/** Turns one type's stored data into entries. An index holds only what was stored, so defaults are filled in. */
function readerFor(model: Browsed): (data: object, uuid: string, source: string) => BrowserEntry {
  const fields = model.browsedFields.flatMap((path) => {
    const spec = specAt(model.specs, path);
    return spec ? { path, initial: initialOf(spec), options: spec.kind === "choice" ? optionsOf(spec) : {} } : [];
  });
  return (data, uuid, source) => {
    const isUnreadable = !game.user.isGM && Boolean(valueAt(data, "system.truth"));
    const facets = Object.fromEntries(
      (isUnreadable ? [] : fields).map(({ path, initial, options }) => {
        const value = oneLine(valueAt(data, `system.${path}`) ?? initial);
        return [path, value && (options[value] ?? value)];
      }),
    );
    const { name, img, type } = data as Pick<BrowserEntry, "name" | "img" | "type">;
    const documentName = "isCharacter" in model ? "Actor" : "Item";
    return {
      uuid,
      documentName,
      type,
      name,
      img,
      source,
      facets,
      price: Number(valueAt(data, "system.price")) || 0,
      words: slug([name, ...Object.values(facets)].join()),
    };
  };
}

/** Everything of a game that this user may look at, in order of name. */
export async function loadEntries(one: Game): Promise<BrowserEntry[]> {
  const types = browsedTypes(one);
  const readers = new Map(types.map(([type, model]) => [type, readerFor(model)]));
  const read = (data: object, uuid: string, source: string): BrowserEntry[] =>
    present([readers.get(oneLine(valueAt(data, "type")))?.(data, uuid, source)]);
  const fields = [...new Set(["price", "truth", ...types.flatMap(([, model]) => model.browsedFields)])].map(
    (path) => `system.${path}`,
  );
  const packs = game.packs.filter(({ visible, documentName }) => visible && isOneOf(["Actor", "Item"], documentName));
  const inPacks = await Promise.all(
    packs.map(async (pack) => {
      const index = await pack.getIndex({ fields: fields as never });
      return index.contents.flatMap((entry) => read(entry, entry.uuid, pack.title));
    }),
  );
  const inSidebar = [...sidebarOf("Item"), ...sidebarOf("Actor")].filter((document) =>
    document.testUserPermission(game.user, "OBSERVER"),
  );
  const { compare } = new Intl.Collator(game.i18n.lang);
  return [
    ...inSidebar.flatMap((document) => read(document._source, document.uuid, localize("KERNEL.Browser.sidebar"))),
    ...inPacks.flat(),
  ].sort((a, b) => compare(a.name, b.name));
}

export interface BrowserFilter {
  search: string;
  type: string;
  source: string;
  maxPrice: number | null;
  facets: Record<string, string>;
}

/** Each word of the search has to be somewhere in an entry. */
export function matching(
  entries: readonly BrowserEntry[],
  { search, type, source, maxPrice, facets }: BrowserFilter,
): BrowserEntry[] {
  const words = normalize(search).split(" ").map(slug);
  const wanted = Object.entries(facets).filter(([, value]) => value);
  return entries.filter(
    (entry) =>
      (!type || entry.type === type) &&
      (!source || entry.source === source) &&
      entry.price <= (maxPrice ?? Infinity) &&
      words.every((word) => entry.words.includes(word)) &&
      wanted.every(([path, value]) => entry.facets[path] === value),
  );
}
