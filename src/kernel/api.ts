/** `game.system.api`: reads what a macro passes, and calls the action. Each game's own part is in its `api.ts`. */
import { readToken } from "./canvas/index.ts";
import { press, undo, waitingCards } from "./chat/index.ts";
import { games } from "./config/index.ts";
import {
  anyActor,
  distanceBetween,
  distinct,
  modelOf,
  PhysicalModel,
  placeOfGoods,
  requireCard,
  shopOf,
} from "./data/index.ts";
import { importList } from "./features/import/store.ts";
import { award, presentMembers, readAward, readAwardPath, splitMoney } from "./features/party/index.ts";
import { selfCheck } from "./features/self-check/start.ts";
import { buy, sell, transfer } from "./features/trade/index.ts";
import {
  disguise,
  fill,
  identifiableOf,
  identify,
  readDisguise,
  readFilling,
  reveal,
} from "./features/treasure/index.ts";
import {
  flagReaders,
  i18nText,
  ifGiven,
  isBlank,
  isRecord,
  LIMITS,
  listOf,
  normalize,
  readEach,
  readInteger,
  readIntegerOr,
  recordOf,
  refuse,
} from "./rules/index.ts";
import { applyEffect, effectModelOf, endEffect, readEffectSeverity } from "./table/index.ts";
import { forMacros, query } from "./transactions/index.ts";
import { shortcutsOf, useShortcut, useTool } from "./ui/index.ts";

const messageOf = (value: unknown): ChatMessage => requireCard(value).parent;

function readAmounts(raw: unknown, max: number): Record<string, number> {
  if (isBlank(raw)) return {};
  if (!isRecord(raw)) refuse("KERNEL.Refused.amounts");
  return recordOf(Object.keys(raw), (key) => readInteger(raw[key], i18nText("KERNEL.amount"), { min: 0, max }));
}

const physicalOf = (raw: unknown): PhysicalModel => modelOf(PhysicalModel, raw, i18nText("KERNEL.Wanted.physical"));

const readQuantity = (raw: unknown): number =>
  readIntegerOr(1, raw, i18nText("KERNEL.amount"), { min: 1, max: LIMITS.pool });

const shared = {
  undo: forMacros(undo, (card) => [messageOf(card)]),
  press: forMacros(press, (card, name, key, skipDialog = true) => [
    messageOf(card),
    normalize(name),
    normalize(key).toLowerCase(),
    Boolean(skipDialog),
  ]),
  transfer: forMacros(transfer, (giver, receiver, goods) => [
    anyActor(giver),
    anyActor(receiver),
    readEach(goods, { items: (raw) => readAmounts(raw, LIMITS.pool), counts: (raw) => readAmounts(raw, LIMITS.money) }),
  ]),
  buy: forMacros(buy, (actor, item, options) => [
    anyActor(actor),
    physicalOf(item),
    readEach(options, { quantity: readQuantity }),
  ]),
  sell: forMacros(sell, (item, options) => [
    physicalOf(item),
    readEach(options, { to: shopOf, quantity: readQuantity }),
  ]),
  splitMoney: forMacros(splitMoney, (actors, total) => [distinct(listOf(actors).map(anyActor)), readAward(total)]),
  award: forMacros(award, (actors, amount, options) => [
    distinct(listOf(actors).map(anyActor)),
    readAward(amount),
    readEach(options, { of: (raw) => readAwardPath(normalize(raw).toLowerCase()), ...flagReaders("each") }),
  ]),
  fill: forMacros(fill, (place, source, options) => [placeOfGoods(place), readFilling(source, options)]),
  disguise: forMacros(disguise, (item, options) => [identifiableOf(item), readDisguise(options)]),
  reveal: forMacros(reveal, (item) => [identifiableOf(item)]),
  identify: forMacros(identify, (item) => [identifiableOf(item), true]),
  applyEffect: forMacros(applyEffect, (actors, effect, options) => [
    distinct(listOf(actors).map(anyActor)),
    effectModelOf(effect),
    readEach(options, { severity: ifGiven(readEffectSeverity) }),
  ]),
  endEffect: forMacros(endEffect, (effect) => [effectModelOf(effect)]),
  distance: query((a: unknown, b: unknown) => distanceBetween(readToken(a), readToken(b, readToken(a).parent))),
  waiting: () => waitingCards(game.user),
  party: presentMembers,
  importList,
  useTool,
  useShortcut,
  shortcuts: shortcutsOf,
  selfCheck,
};

export const macroApi = (): object => ({
  ...shared,
  ...Object.fromEntries(games().map(({ id, api }) => [id, { undo: shared.undo, ...api }])),
});
