import {
  actions,
  type Input,
  keyOf,
  onDragStart,
  openSheet,
  optionList,
  SystemWindow,
} from "../../applications/index.ts";
import type { Game } from "../../config/index.ts";
import { actorModelOf, ItemModel, type Model, modelOf } from "../../data/index.ts";
import {
  catchRefusal,
  i18nText,
  LIMITS,
  present,
  readIntegerOr,
  recordOf,
  Refusal,
  type Text,
} from "../../rules/index.ts";
import { hooks, localize, localizeText, templatePath } from "../../utils/index.ts";
import { browsedTypes, type BrowserEntry, loadEntries, matching } from "./entries.ts";

export interface Browsing {
  game: Game;
  /** The types to start with. With `isNarrow`, no others are offered. */
  types?: string[];
  isNarrow?: boolean;
  /** What the button on an item's row does. */
  pick?(item: ItemModel): unknown;
  /** A button that takes all that the filters have found. `name` is where they go. */
  pickAll?: { name: string; use(uuids: string[]): unknown };
}

const PAGE = 40;
const CHANGES = ["Actor", "Item"].flatMap((type) => [`create${type}`, `update${type}`, `delete${type}`]);

const selectOf = (name: string, label: Text, options: Record<string, string>, chosen = ""): Input => ({
  kind: "select",
  name,
  label: localizeText(label),
  wide: true,
  value: chosen,
  options: optionList({ "": localize("KERNEL.any"), ...options }, chosen),
});

const typeName = ({ documentName, type }: Pick<BrowserEntry, "documentName" | "type">): string =>
  localize(`TYPES.${documentName}.${type}`);

class BrowserWindow extends SystemWindow {
  static override DEFAULT_OPTIONS: object = {
    window: { title: "KERNEL.Browser.title", icon: "fa-solid fa-book-open", resizable: true },
    position: { width: 640, height: 600 },
    actions: actions<BrowserWindow>({
      async open(_event, target) {
        const found: unknown = await foundry.utils.fromUuid(keyOf(target));
        return (found instanceof Actor || found instanceof Item) && openSheet(found);
      },
      async pick(_event, target) {
        const found: unknown = await foundry.utils.fromUuid(keyOf(target));
        return this.#browsing.pick?.(modelOf(ItemModel, found, i18nText("KERNEL.Wanted.physical")));
      },
      pickAll() {
        return this.#browsing.pickAll?.use(this.#found);
      },
      more() {
        this.#length += 2 * PAGE;
        return this.render();
      },
    }),
  };
  static override PARTS = { body: { template: templatePath("kernel/browser") } };

  readonly #browsing: Browsing;
  #entries: Promise<BrowserEntry[]> | undefined;
  #answers: Record<string, string>;
  #length = PAGE;
  /** The UUIDs of all that was found when it was last drawn. */
  #found: string[] = [];
  #hooks: number[] = [];

  constructor(browsing: Browsing) {
    super();
    const [type = "", other] = browsing.types ?? [];
    this.#browsing = browsing;
    this.#answers = { type: other ? "" : type };
  }

  protected override get gameId(): string {
    return this.#browsing.game.id;
  }

  async #load(): Promise<BrowserEntry[]> {
    const { game: one, types = [], isNarrow } = this.#browsing;
    return (await loadEntries(one)).filter(({ type }) => !isNarrow || types.includes(type));
  }

  /** Each list offers the values that there are. */
  #filters(
    all: BrowserEntry[],
    ofType: BrowserEntry[],
    model: Pick<typeof Model, "browsedFields" | "labelAt"> | undefined,
  ): Input[] {
    const { type, source, maxPrice = "" } = this.#answers;
    const { compare } = new Intl.Collator(game.i18n.lang, { numeric: true });
    const valuesOf = (read: (entry: BrowserEntry) => string | undefined): Record<string, string> =>
      recordOf(present([...new Set(ofType.map(read))]).sort(compare), String);
    const types = [...new Map(all.map((entry) => [entry.type, entry])).values()].map(
      (entry) => [entry.type, typeName(entry)] as const,
    );
    return present<Input>([
      selectOf(
        "type",
        i18nText("KERNEL.Browser.type"),
        Object.fromEntries(types.sort(([, a], [, b]) => compare(a, b))),
        type,
      ),
      selectOf(
        "source",
        i18nText("KERNEL.Browser.source"),
        valuesOf((entry) => entry.source),
        source,
      ),
      ...(model?.browsedFields ?? []).map((path) =>
        selectOf(
          path,
          model?.labelAt(path) ?? "",
          valuesOf(({ facets }) => facets[path]),
          this.#answers[path],
        ),
      ),
      ofType.some(({ price }) => price) && {
        kind: "number",
        name: "maxPrice",
        label: localize("KERNEL.Browser.maxPrice"),
        value: maxPrice,
        wide: true,
      },
    ]);
  }

  protected override async _prepareContext(): Promise<object> {
    const all = await (this.#entries ??= this.#load());
    const { search = "", type = "", source = "", maxPrice: typedPrice, ...facets } = this.#answers;
    const models = new Map(browsedTypes(this.#browsing.game));
    const price = catchRefusal(() =>
      readIntegerOr(null, typedPrice, i18nText("KERNEL.Browser.maxPrice"), { min: 0, max: LIMITS.money }),
    );
    const found = matching(all, { search, type, source, facets, maxPrice: price instanceof Refusal ? null : price });
    const facetText = (entry: BrowserEntry, [path, value]: [string, string]): string =>
      /^\d+$/.test(value)
        ? localize("KERNEL.Browser.numbered", { label: models.get(entry.type)?.labelAt(path) ?? "", text: value })
        : value;
    const { pickAll } = this.#browsing;
    this.#found = price instanceof Refusal ? [] : found.map(({ uuid }) => uuid);
    return {
      search,
      pickAll:
        pickAll &&
        this.#found.length > 0 &&
        localize("KERNEL.Browser.addAll", { count: found.length, name: pickAll.name }),
      filters: this.#filters(all, type ? all.filter((entry) => entry.type === type) : all, models.get(type)),
      problem: price instanceof Refusal && localizeText(price.text),
      count: localize("KERNEL.Browser.found", { count: found.length }),
      hasMore: found.length > this.#length,
      rows: found.slice(0, this.#length).map((entry) => ({
        ...entry,
        drag: JSON.stringify({ type: entry.documentName, uuid: entry.uuid }),
        tags: present([
          !type && typeName(entry),
          ...Object.entries(entry.facets).map((facet) => facetText(entry, facet)),
          entry.source,
        ]),
        price: entry.price && entry.price.toLocaleString(game.i18n.lang),
        canPick: entry.documentName === "Item" && "pick" in this.#browsing,
      })),
    };
  }

  /** Another type has other fields, so only the search outlasts a change of type. */
  #onInput({ name, value }: HTMLInputElement): void {
    this.#answers = { ...(name === "type" ? { search: this.#answers.search ?? "" } : this.#answers), [name]: value };
    this.#length = PAGE;
    void this.render();
  }

  #onChanged(document: Actor | Item): void {
    if (document.parent || actorModelOf(document as Actor)?.kind.isCharacter) return;
    this.#entries = undefined;
    this.#redrawSoon();
  }

  readonly #redrawSoon = foundry.utils.debounce(() => void this.render(), 100);

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", (event) => this.#onInput(event.target as HTMLInputElement));
    this.element.addEventListener("submit", (event) => event.preventDefault());
    onDragStart(this.element);
    this.element.querySelector("input")?.focus();
    this.#hooks = CHANGES.map((name) => hooks().on(name, (document: Actor | Item) => this.#onChanged(document)));
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#hooks.forEach((id, index) => hooks().off(CHANGES[index] ?? "", id));
  }
}

let shown: BrowserWindow | undefined;

/** There is one browser, so that its buttons never act for a sheet that was left long ago. */
export async function openBrowser(browsing: Browsing): Promise<void> {
  await closeBrowser();
  await (shown = new BrowserWindow(browsing)).render({ force: true });
}

export const closeBrowser = (): Promise<unknown> | undefined => shown?.close();
