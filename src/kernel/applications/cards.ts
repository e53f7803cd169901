/** What `templates/kernel/reading-card.hbs` draws: a thing to read, in a tooltip or on an item's sheet. */
import { actorModelOf, type Captioned, fullSummary, type ItemModel, PhysicalModel } from "../data/index.ts";
import { localize, localizeText } from "../utils/index.ts";

export interface CaptionedContext {
  value: string;
  label: string;
}

export interface ReadingCard {
  title: string;
  subtitle?: string;
  img?: string | null;
  tint?: string;
  facts?: CaptionedContext[];
  /** Where a number comes from. */
  parts?: { name: string; value: string | number }[];
  sentences?: string[];
}

export const captioned = ({ value, label }: Captioned): CaptionedContext => ({
  value: typeof value === "number" ? value.toLocaleString(game.i18n.lang) : localizeText(value),
  label: localizeText(label),
});

/** The `data-tip` of an element that shows a card when it is pointed at or focused. */
export const tipAttribute = (card: ReadingCard): string => JSON.stringify(card);

/** Someone with Limited permission gets the name and the picture, unless it is on show in a shop or a container. */
export function itemCard(item: ItemModel): ReadingCard {
  const { name: title, img, type, limited, actor } = item.parent;
  const heading = { title, img, subtitle: localize(`TYPES.Item.${type}`) };
  if (limited && !actorModelOf(actor)?.kind.isPlace) return heading;
  const { tint, facts, sentences } = fullSummary(item);
  const price = item instanceof PhysicalModel && item.worth ? [{ value: item.worth, label: item.label("price") }] : [];
  return { ...heading, tint, facts: [...facts, ...price].map(captioned), sentences: sentences.map(localizeText) };
}
