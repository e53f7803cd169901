import { type Input, inputFor, tipAttribute } from "../applications/index.ts";
import { gameOf } from "../config/index.ts";
import { type ActorModel, aurasOn, type EffectModel, effectsOn, type ItemModel } from "../data/index.ts";
import { i18nText, percentOf, present, type Text } from "../rules/index.ts";
import { companionsKeptBy } from "../table/index.ts";
import { localize, localizeText, observes } from "../utils/index.ts";
import { type Control, control } from "./item-rows.ts";

export interface Part {
  name: Text;
  value: number | string;
}

/** A derived number, with a tooltip of its parts. */
export interface Explained {
  value: number | string;
  tip: string | undefined;
}

const explained = (title: Text, value: number | string, parts: readonly Part[]): Explained => ({
  value,
  tip: parts.length
    ? tipAttribute({
        title: localizeText(title),
        parts: parts.map((part) => ({ name: localizeText(part.name), value: part.value })),
      })
    : undefined,
});

export interface BarContext {
  key: string;
  label: string;
  value: number;
  max: Explained;
  percent: number;
  segments: number;
  warning: string | undefined;
}

export interface FigureContext {
  label: string;
  number: Explained;
}

export interface StatContext {
  key: string;
  name: string;
  drag: string;
  total: Explained;
}

export interface ActionPips {
  name: string;
  summary: string;
  pips: { kind: string; spent: boolean; label: string }[];
}

/** Something that is on an actor now, such as an injury, a condition or a free invoke. */
export interface StatusContext {
  /** The `data-key` for its buttons. */
  key: string;
  name: string;
  detail: string;
  img?: string | null;
  tint: string;
  /** Its severity, where that can be typed. */
  input?: Input;
  /** The id and UUID of the item that it is, if it is one. */
  item?: { id: string; uuid: string; usable: boolean };
  /** Whether it is a companion, whose sheet a click opens. */
  isActor?: boolean;
  controls?: Control[];
}

/** What stays in view on every tab of an actor's sheet. */
export interface HeaderContext {
  about: string[];
  /** The button by which a character grows, which is in view on every tab. It is loud while a level waits. */
  growth?: { action: string; icon: string; text: string; isDue: boolean } | false;
  bars?: BarContext[];
  figures?: FigureContext[];
  /** Numbers that are typed in. One with an `action` has a button for its label. */
  counts?: (Input & { short?: string; action?: string })[];
  /** Rows of boxes to tick, such as stress. */
  tracks?: { label: string; boxes: Input[] }[];
  statuses?: StatusContext[];
}

/** A bar shows each point of a small pool. */
const MOST_SEGMENTS = 20;

export function barView(
  key: string,
  label: Text,
  value: number,
  max: number,
  parts: readonly Part[],
  warning?: Text,
): BarContext {
  return {
    key,
    label: localizeText(label),
    value,
    max: explained(label, max, parts),
    segments: max <= MOST_SEGMENTS ? max : 1,
    percent: percentOf(value, max),
    warning: warning && localizeText(warning),
  };
}

/** A stat that can be rolled, or dragged to the hotbar. */
export function statView(
  key: string,
  label: Text,
  { value, bonus, total }: { value: number; bonus: number; total: number },
  shortcut: (roll: string, name: string) => string,
  shares: readonly Part[] = [],
): StatContext {
  const added = [...(bonus ? [{ name: i18nText("KERNEL.Sheet.effects"), value: bonus }] : []), ...shares];
  const name = localizeText(label);
  return {
    key,
    name,
    drag: shortcut(`stat:${key}`, name),
    total: explained(name, total, added.length ? [{ name, value }, ...added] : []),
  };
}

export const figureView = (key: string, value: number | string, parts: readonly Part[]): FigureContext => ({
  label: localize(key),
  number: explained(localize(key), value, parts),
});

/** A turn's actions of each kind, each a button that spends it or takes it back. */
export function turnPips(model: ActorModel): ActionPips[] {
  const language = gameOf(model.parent)?.language ?? "";
  return model.actionsThisTurn().map(({ kind, allowed, spent }) => {
    const name = localize(`${language}.Action.${kind}`);
    return {
      name: localize(`${language}.ActionShort.${kind}`),
      summary: localize("KERNEL.Turn.left", { name, left: Math.max(0, allowed - spent), allowed }),
      pips: pips(allowed - spent, allowed).map((isLeft) => ({
        kind,
        spent: !isLeft,
        label: localize(isLeft ? "KERNEL.Turn.spend" : "KERNEL.Turn.regain", { name }),
      })),
    };
  });
}

export const pips = (filled: number, length: number): boolean[] => Array.from({ length }, (_, index) => index < filled);

/** An item that is on an actor, as an injury is. */
export const itemStatus = (item: ItemModel, usable = false): StatusContext => ({
  key: item.id,
  name: item.name,
  detail: item.tags().map(localizeText).join(" · "),
  img: item.parent.img,
  tint: item.summary().tint,
  item: { id: item.id, uuid: item.parent.uuid, usable },
});

function effectStatus(effect: EffectModel): StatusContext {
  const status = itemStatus(effect, Boolean(effect.checkText));
  return {
    ...status,
    input: effect.hasSeverity ? inputFor(effect, "severity", `items.${effect.id}`) : undefined,
    controls: [control("endEffect", "KERNEL.end", "xmark")],
  };
}

function companionStatus(keeper: ActorModel, companion: ActorModel): StatusContext {
  const { uuid, name, img } = companion.parent;
  const { bars, troubles } = observes({ uuid, name }) ? companion.summary() : { bars: [], troubles: [] };
  const pools = bars.filter(({ max }) => max).map(({ label, value, max }) => `${label} ${value}/${max}`);
  const isMount = keeper.movement !== undefined && !companion.isFallen;
  return {
    key: uuid,
    name,
    img,
    detail: [...pools, ...troubles.map(localizeText)].join(" · "),
    tint: "healing",
    isActor: true,
    controls: [
      ...(isMount ? [control("ride", "KERNEL.Companion.ride", "horse")] : []),
      control("removeCompanion", "KERNEL.Companion.remove", "xmark"),
    ],
  };
}

/** A game's own header, with the effects and companions that any actor can have. */
export const withEffects = (header: HeaderContext, model: ActorModel): HeaderContext => ({
  ...header,
  about: present([
    ...header.about,
    model.senses,
    model.turns > 1 && localize("KERNEL.Turn.several", { count: model.turns }),
  ]),
  statuses: [
    ...(header.statuses ?? []),
    ...effectsOn(model).map(effectStatus),
    ...aurasOn(model).map(({ key, name }) => ({ key, name, detail: localize("KERNEL.Rule.fromAura"), tint: "water" })),
    ...companionsKeptBy(model).map((companion) => companionStatus(model, companion)),
  ],
});
