/** Giving the party money and the like, from a dialog, a macro or `[[/award 4d6 × 10 gold]]`. Only a GM can. */
import { askThen, type Form } from "../../applications/index.ts";
import { marked } from "../../canvas/index.ts";
import { activeGame, gameOf, type InlineLink } from "../../config/index.ts";
import { ActorModel, asTarget, type ModelOf, modelsOf, type Target } from "../../data/index.ts";
import { askWho } from "../../dialogs/index.ts";
import {
  amountBounds,
  i18nText,
  isRolled,
  LIMITS,
  readAmount,
  readChoice,
  recordOf,
  refuse,
  type Text,
  within,
} from "../../rules/index.ts";
import { definePublicAction, type Draft, moveCount, type Transaction } from "../../transactions/index.ts";
import { localizeText, requireGM } from "../../utils/index.ts";
import { rollShown } from "../treasure/index.ts";
import { presentMembers } from "./party.ts";

const AMOUNT = i18nText("KERNEL.amount");

/** `of` is the path of what is given, which is money unless it is named. With `each`, the amount is not split. */
export interface Award {
  of?: string | undefined;
  each?: boolean;
}

function characterKind(): typeof ActorModel {
  const kind = Object.values(activeGame().actors).find(({ model }) => model.isCharacter)?.model;
  return kind ?? refuse("KERNEL.Refused.noAwards");
}

/** The label of each thing that can be awarded, by its path. */
function awardOptions(): Record<string, string> {
  const kind = characterKind();
  const paths = activeGame().awards ?? kind.currencies;
  return paths.length ? recordOf(paths, (path) => localizeText(kind.labelAt(path))) : refuse("KERNEL.Refused.noAwards");
}

export function readAwardPath(word: string): string {
  const options = awardOptions();
  const [usual = ""] = Object.keys(options);
  return !word || characterKind().units.includes(word)
    ? usual
    : readChoice(word, i18nText("KERNEL.Award.label"), options);
}

/** An amount that has been read, as hooks and cards get it: a number, unless it has dice. */
export const readAward = (raw: unknown, label: Text = AMOUNT): number | string => {
  const amount = readAmount(raw, label);
  return isRolled(amount) ? amount : Number(amount);
};

const awardText = (amount: number | string, label: Text, each: boolean): Text =>
  i18nText(each ? "KERNEL.Award.each" : "KERNEL.Award.shared", { amount, label, count: Number(amount) || 0 });

const splitText = (amount: number, people: number): Text =>
  i18nText("KERNEL.Party.splitTitle", { amount, share: Math.floor(amount / people), left: amount % people });

function requireEnoughToSplit(amount: number | string, people: number): void {
  if (typeof amount === "number") within(amount, AMOUNT, { min: people, max: LIMITS.money });
}

/** Dice are rolled once, so everyone gets the same. */
async function give(
  transaction: Transaction,
  members: ActorModel[],
  amount: number | string,
  { of, each = false }: Award,
  icon: string,
): Promise<Draft> {
  requireGM(transaction.user);
  const first = members[0] ?? refuse("KERNEL.Refused.nobodyChosen");
  const path = of ?? first.kind.currencies[0] ?? "";
  const stray = members.find((member) => !member.specAt(path) || gameOf(member.parent) !== gameOf(first.parent));
  if (stray) refuse("KERNEL.Refused.noShare", { name: stray.parent.name });
  if (!each) requireEnoughToSplit(amount, members.length);
  const { total, lines } = await rollShown(transaction, String(amount));
  for (const member of members) moveCount(transaction, member, path, each ? total : Math.floor(total / members.length));
  const title = each ? awardText(total, first.labelAt(path), true) : splitText(total, members.length);
  return { type: "report", data: { title, icon, ...(lines.length > 0 && { lines }) } };
}

export const award = definePublicAction(
  "award",
  (transaction, members: ActorModel[], amount: number | string, options: Award) =>
    give(transaction, members, amount, options, "gift"),
);

export const splitMoney = definePublicAction(
  "splitMoney",
  (transaction, actors: ActorModel[], amount: number | string) => {
    const living = actors.filter(({ isFallen }) => !isFallen);
    return give(transaction, living, amount, {}, "coins");
  },
);

/** Asks who gets an award, and says what it will come to. */
export function askWhoGets(form: Form, amount: number | string, { of = "", each = false }: Award): ActorModel[] {
  const members = modelsOf(ActorModel, askWho(form, presentMembers()));
  if (!each) requireEnoughToSplit(amount, members.length);
  if (typeof amount === "string") form.preview([i18nText("KERNEL.Award.range", { amount, ...amountBounds(amount) })]);
  else form.preview([each ? awardText(amount, characterKind().labelAt(of), true) : splitText(amount, members.length)]);
  return members;
}

export function awardLink(given: string[]): InlineLink {
  const words = given.filter((word) => word !== "each");
  const isOfAmount = (word: string): boolean => /[\d%]|^[-+*/×x()]+$/.test(word);
  const of = readAwardPath(words.filter((word) => !isOfAmount(word)).join(" "));
  const amount = readAward(words.filter(isOfAmount).join(" "));
  const options = { of, each: words.length < given.length };
  const text = awardText(amount, characterKind().labelAt(of), options.each);

  function follow(skip: boolean): Promise<void> {
    requireGM(game.user);
    return askThen({ title: text, icon: "gift", confirm: i18nText("KERNEL.Award.label"), skip }, (form) => {
      const members = askWhoGets(form, amount, options);
      return () => award(members, amount, options);
    });
  }
  return { text, icon: "gift", hint: i18nText("KERNEL.Link.award"), follow };
}

/** Whom a trap is sprung on: the marked tokens, or for a GM who has marked none, the party. */
export function trapTargets<Model extends ActorModel>(kind: ModelOf<Model>): Target<Model>[] {
  const targets = marked(kind);
  return targets.length || !game.user.isGM ? targets : modelsOf(kind, presentMembers()).map(asTarget);
}
