/** The fields that every game's builder has. */
import { type Answer, askThen, captioned, type ChoiceCard, type Form, pickImage } from "../../applications/index.ts";
import { activeGame, gameOf } from "../../config/index.ts";
import { type ActorModel, anyActor, type ItemModel, type ModelOf, readName, useTags } from "../../data/index.ts";
import { commaList, i18nText, oneLine, present, refuse, requireBudget, slug, type Text } from "../../rules/index.ts";
import { catalogue, localize, localizeText, plainText } from "../../utils/index.ts";
import { openBrowser } from "../browser/index.ts";
import { type Identity, readyMadeFor, takeReadyMade } from "../new-character/index.ts";

/** A list with more choices than this shows this many at a time, and can be searched. */
const SHOWN = 30;

export const itemChoice = (item: ItemModel, first: Text = ""): ChoiceCard => ({
  id: item.parent.uuid,
  label: item.name,
  img: item.parent.img,
  about: item.parent.uuid,
  detail: present([first, ...item.tags(), ...useTags(item)])
    .map(localizeText)
    .join(" · "),
});

export interface ItemChoices<Instance> {
  /** The start of its fields' names. */
  name: string;
  items: readonly Instance[];
  /** The UUIDs of those that are ticked until the user says otherwise. */
  suggested?: readonly string[];
  card?: (item: Instance) => ChoiceCard;
}

/** Any number of items. Those that were suggested come first, and whatever is ticked stays in view. */
export function askForItems<Instance extends ItemModel>(
  form: Form,
  { name, items, suggested = [], card = itemChoice }: ItemChoices<Instance>,
): Instance[] {
  const fieldOf = ({ parent }: ItemModel): string => `${name}.${parent.uuid}`;
  const isSuggested = ({ parent }: ItemModel): boolean => suggested.includes(parent.uuid);
  const chosen = items.filter((item) => form.answers[fieldOf(item)] ?? isSuggested(item));
  const search = items.length > SHOWN ? slug(form.search(name)) : "";
  const [first] = items;
  const types = [...new Set(items.map(({ parent }) => parent.type))];
  const pick = (answer: Answer) => (item: ItemModel) =>
    items.some(({ parent }) => parent.uuid === item.parent.uuid)
      ? answer(fieldOf(item), true)
      : refuse("KERNEL.Refused.notOffered", { name: item.name });
  if (first)
    form.button(
      `${name}.browse`,
      i18nText("KERNEL.Browser.browse"),
      (answer) =>
        openBrowser({ game: gameOf(first.parent) ?? activeGame(), types, isNarrow: true, pick: pick(answer) }),
      items.length <= SHOWN,
    );
  else form.note(i18nText("KERNEL.Builder.nothingOffered"));
  const found = search
    ? items.filter((item) => slug(item.name).includes(search))
    : [...items.filter(isSuggested), ...items];
  const most = Number(form.answers[`${name}.shown`]) || SHOWN;
  const page = [...new Set(found)].slice(0, most);
  const shown = new Set([...chosen.filter((one) => !page.includes(one)), ...page]);
  for (const item of shown) form.tick(fieldOf(item), card(item), chosen.includes(item));
  const count = new Set([...shown, ...found]).size;
  if (search && !found.length) form.note(i18nText("KERNEL.Builder.noMatch"));
  if (shown.size < count) {
    form.note(i18nText("KERNEL.Builder.showing", { shown: shown.size, count }));
    const showMore = (answer: Answer): unknown => answer(`${name}.shown`, String(most + SHOWN));
    form.button(`${name}.more`, i18nText("KERNEL.Browser.more"), showMore, true);
  }
  return chosen;
}

/** The models of the items that this user could choose from. A GM's own stands in place of one that has its name. */
export async function choicesOf<Instance extends ItemModel>(
  kind: ModelOf<Instance>,
  types: string[],
): Promise<Instance[]> {
  const models = (await catalogue(types))
    .map((item): unknown => item.system)
    .filter((model): model is Instance => model instanceof kind);
  return [...Map.groupBy(models, ({ name, parent }) => `${parent.type} ${slug(name)}`).values()].flatMap(
    ([one]) => one ?? [],
  );
}

/** Shows what is left of a budget. Going over it stops the builder, and leaving some takes a tick unless it is kept. */
export function showBudget(form: Form, label: Text, spent: number, allowed: number, { isKept = false } = {}): void {
  if (spent < allowed && !isKept) form.context.hasUnspent = true;
  form.context.budgets = [
    ...((form.context.budgets as object[] | undefined) ?? []),
    captioned({ label, value: allowed - spent }),
  ];
  form.require(() => requireBudget(label, spent, allowed));
}

export function askIdentity(
  form: Form,
  { parent }: ActorModel,
  portraits: readonly string[],
  usual: Identity = {},
): Identity {
  const name = form.read("name", i18nText("KERNEL.name"), usual.name ?? parent.name, readName);
  form.button("file", i18nText("KERNEL.Builder.ownPortrait"), (answer) =>
    pickImage(parent.img, async (img) => {
      await answer("ownImg", img);
      await answer("img", img);
    }),
  );
  const pictures = [...new Set(present([oneLine(form.answers.ownImg), usual.img, parent.img, ...portraits]))];
  const cards = pictures.map((img, index) => ({
    id: img,
    img,
    label: localize("KERNEL.Builder.portrait", { number: index + 1 }),
  }));
  return { name, img: form.section("portraits", () => form.card("img", cards, pictures[0])) };
}

export async function askForReadyMade(model: ActorModel): Promise<void> {
  const found = await Promise.all(readyMadeFor(model).map(({ uuid }) => foundry.utils.fromUuid(uuid)));
  const patterns = found.map(anyActor).sort((a, b) => a.parent.name.localeCompare(b.parent.name));
  const question = {
    title: i18nText("KERNEL.Builder.readyMade"),
    icon: "user-check",
    confirm: i18nText("KERNEL.Trade.take"),
    width: 680,
  };
  return askThen(question, (form) => {
    const cards = patterns.map(({ parent, biography }) => ({
      id: parent.uuid,
      label: parent.name,
      img: parent.img,
      detail: plainText(biography).split("\n")[0],
    }));
    const uuid = form.card("pattern", cards, cards[0]?.id);
    const pattern = patterns.find(({ parent }) => parent.uuid === uuid) ?? refuse("KERNEL.Builder.nothingOffered");
    const name = form.read(`name.${uuid}`, i18nText("KERNEL.name"), pattern.parent.name, readName, { wide: true });
    const pools = pattern
      .summary()
      .bars.map(({ label, max }) => i18nText("KERNEL.Browser.numbered", { label, text: max }));
    form.preview(present([commaList(pools), commaList(pattern.parent.items.map((item) => item.name))]));
    return () => takeReadyMade(model, pattern, { name, img: pattern.parent.img ?? undefined });
  });
}
