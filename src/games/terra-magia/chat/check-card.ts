import { prompt, type Tool } from "../../../kernel/applications/index.ts";
import { playing } from "../../../kernel/canvas/index.ts";
import {
  button,
  type Card,
  cardIn,
  ChatCard,
  type CheckCardView,
  type CheckResult,
  type Offer,
  offered,
  type Press,
  takeBackConsequences,
  unfold,
} from "../../../kernel/chat/index.ts";
import { withFields } from "../../../kernel/data/index.ts";
import { readFace, rollAgain } from "../../../kernel/dice/index.ts";
import { i18nText, refuse } from "../../../kernel/rules/index.ts";
import { isLive, type Transaction } from "../../../kernel/transactions/index.ts";
import {
  actorAt,
  audienceOf,
  canRead,
  knowsDice,
  localize,
  localizeText,
  requireAnyActor,
  requireGM,
} from "../../../kernel/utils/index.ts";
import { requireStillOfUse, resolveCheck } from "../actions/check.ts";
import { askForCheck, askThreshold } from "../applications/dialogs/check.ts";
import { dyingTools } from "../applications/dialogs/dying.ts";
import { CreatureModel, creatureOf } from "../data/actor/creature.ts";
import { CHECK_FIELDS, type CheckData } from "../data/message.ts";
import { readThreshold } from "../data/parsing.ts";
import { diceView, keepHigher, resultOf, verdictOf } from "../dice/dice-view.ts";
import { ruled } from "../rules/book.ts";
import { checkTotal, contest, judge, THRESHOLDS, type Verdict } from "../rules/check.ts";
import { amountText } from "../rules/modifiers.ts";
import { rerollCost } from "../rules/tokens.ts";
import { payTokens, requireTokens, rerollLabel, rulesOfRoller } from "./tokens.ts";

/** Pays for a change to the roll, and replaces the roll's consequences with those of the changed one. */
async function rewrite(
  transaction: Transaction,
  press: Press<CheckData>,
  cost: number,
  changes: Partial<CheckData>,
): Promise<CheckData> {
  const data = { ...press.data, ...changes };
  takeBackConsequences(transaction, press);
  if (cost) payTokens(transaction, data.who, cost);
  await resolveCheck(transaction, data);
  return data;
}

function requireChance(press: Press<CheckData>, cost: number): void {
  const hasChanged = press.records.some((record) => isLive(record) && !record.isCost && record.changes.length);
  requireTokens(press, press.data.who, cost);
  requireStillOfUse(press.data, hasChanged, press.user);
}

/** Salvage has no threshold, but below Easy it yields nothing. */
const costOf = ({ data, message }: Card<CheckData>): number =>
  rerollCost(
    !message.blind &&
      checkTotal(data.dice) < (data.purpose?.name === "salvage" ? THRESHOLDS.easy : (data.threshold ?? -Infinity)),
    rulesOfRoller(data.who),
  );

const boostCost = ({ data }: Card<CheckData>): number => ruled(rulesOfRoller(data.who), "advantageCost");

const reroll = button<CheckData, number>({
  check(press) {
    if (press.data.discarded !== undefined) refuse("TM.Refused.rerolled");
    requireChance(press, costOf(press));
  },
  ask: ({ message, data }) => rollAgain(20, audienceOf(message), data.who),
  run: (transaction, press, face) =>
    rewrite(transaction, press, costOf(press), keepHigher(press.data.dice, readFace(face, 20))),
});

/** One more advantage adds a d4, or gives back the last one that was taken away. */
const boost = button<CheckData, number>({
  check(press) {
    if (!press.data.canBoost) refuse("TM.Refused.boostNeedsSkill");
    requireChance(press, boostCost(press));
  },
  ask: async ({ data, message }) => (data.dice.net < 0 ? 1 : rollAgain(4, audienceOf(message), data.who)),
  run(transaction, press, face) {
    const { dice, reasons } = press.data;
    const boosted = { ...dice, net: dice.net + 1, d4s: [...dice.d4s, readFace(face, 4)] };
    return rewrite(transaction, press, boostCost(press), {
      dice: boosted,
      canBoost: false,
      reasons: [...reasons, { name: i18nText("TM.Actor.FIELDS.tokens.label"), amount: amountText("dice", 1) }],
    });
  },
});

/** The roller's own modifiers move the threshold that the GM names. */
const withShift = ({ shift = 0 }: CheckData, named: number | null): number | null =>
  named === null ? null : named + shift;

const threshold = button<CheckData, { threshold: number | null }>({
  lasts: true,
  check({ data, user }) {
    requireGM(user);
    if (data.purpose && data.threshold === null) refuse("TM.Refused.noThreshold");
  },
  ask: ({ data }) =>
    prompt({ title: i18nText("TM.Check.threshold"), icon: "bullseye", confirm: i18nText("KERNEL.save") }, (form) => {
      const chosen = askThreshold(
        form,
        data.threshold === null ? THRESHOLDS.average : data.threshold - (data.shift ?? 0),
        !data.purpose,
      );
      const { verdict, detail } = verdictOf(data.dice, withShift(data, chosen));
      form.preview([verdict, detail].filter(Boolean));
      return { threshold: chosen };
    }),
  run: (transaction, press, answer) =>
    rewrite(transaction, press, 0, { threshold: withShift(press.data, readThreshold(answer.threshold)) }),
});

const oppose = button<CheckData, null>({
  check({ data, user }) {
    // A check that is for something, such as a craft, has its own outcome.
    if (data.purpose) refuse("KERNEL.Refused.rowClosed");
    requireAnyActor(user);
  },
  async ask({ message, data }) {
    const [creature] = playing(CreatureModel);
    if (creature.parent.uuid === data.who.uuid) refuse("TM.Refused.opposeSelf");
    await askForCheck(creature, { stat: "intuition", skill: "awareness", opposes: message });
    return null;
  },
});

/** A side that was rolled with no threshold is read against Average. */
const sideOf = ({ dice, threshold: own }: CheckData): Verdict => judge(checkTotal(dice), own ?? THRESHOLDS.average);

function contestLines(data: CheckData): string[] {
  const opposed = cardIn(CheckCard, game.messages.get(data.opposes ?? ""));
  if (!opposed || !canRead(opposed.message) || opposed.undone) return [];
  const action = opposed.data;
  return [localize(`TM.Contest.${contest(sideOf(action), sideOf(data))}`, { action: action.who, defence: data.who })];
}

export class CheckCard extends withFields(ChatCard<CheckData>, CHECK_FIELDS) {
  static override template = "kernel/check-card";
  static override buttons = { reroll, boost, threshold, oppose };

  override checkResult(): CheckResult {
    return resultOf(this.data);
  }

  override watches(): string[] {
    const { who, opposes } = this.data;
    return [who.uuid, ...(opposes ? [`ChatMessage.${opposes}`] : [])];
  }

  override tools(): Tool[] {
    const { data } = this;
    const actor = actorAt(data.who.uuid);
    return actor?.isOwner && data.purpose?.name === "death"
      ? dyingTools(creatureOf(actor)).filter(({ icon }) => icon !== "dice-d20")
      : [];
  }

  override view(offer: Offer): CheckCardView {
    const { who, heading, title, dice, reasons, discarded } = this.data;
    const { verdict, tone, detail } = verdictOf(dice, this.data.threshold);
    return {
      game: "terraMagia",
      who,
      heading: localizeText(heading ?? title),
      subheading: heading && localizeText(title),
      total: checkTotal(dice),
      verdict: localizeText(verdict),
      tone,
      detail: knowsDice(who) ? localizeText(detail) : "",
      lines: contestLines(this.data),
      unfolded: knowsDice(who) && unfold(diceView(dice, discarded), reasons),
      buttons: offered(
        offer,
        "",
        ["reroll", rerollLabel(costOf(this)), "gem"],
        ["boost", i18nText("TM.Tokens.boost", { cost: boostCost(this) }), "gem"],
        ["threshold", i18nText("TM.Check.threshold"), "bullseye"],
        ["oppose", i18nText("TM.Check.oppose"), "scale-balanced"],
      ),
    };
  }
}
