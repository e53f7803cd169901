import { button, ChatCard, type Offer } from "../../chat/index.ts";
import { type FightEndRules, gameOf } from "../../config/index.ts";
import { withFields } from "../../data/index.ts";
import { i18nText, present, refuse } from "../../rules/index.ts";
import { report } from "../../transactions/index.ts";
import { combatantOf, onFirstUse } from "../../utils/index.ts";
import { FIELDS, type FightEnd } from "./fields.ts";
import { bodiesOf, describeLoot, shareOut, type Sharing } from "./loot.ts";
import { requireOpen, survivorsOf, withOfferTaken } from "./offers.ts";
import { fightEndView } from "./view.ts";

const { askToShareOut } = onFirstUse(() => import("./share-dialog.ts"));

const actorsOf = (data: FightEnd): Actor[] => survivorsOf(data).map(({ parent }) => parent);
const rulesFor = (data: FightEnd): FightEndRules | undefined => gameOf(actorsOf(data)[0])?.fightEnd;

/** The rest moves the clock, so the XP and the loot outlast the card's half hour. */
export class FightEndCard extends withFields(ChatCard<FightEnd>, FIELDS) {
  static override template = "kernel/fight-end-card";

  static override buttons = {
    award: button<FightEnd, null>({
      lasts: true,
      check(press) {
        requireOpen(press, "award");
        if (!press.data.xp) refuse("KERNEL.Refused.noLongerOffered");
      },
      async ask({ message, data }, skipDialog) {
        await rulesFor(data)?.askToAward?.(actorsOf(data), data.xp, message, skipDialog);
        return null;
      },
    }),
    share: button<FightEnd, Sharing>({
      lasts: true,
      check(press) {
        requireOpen(press, "share");
        if (!describeLoot(bodiesOf(press.data))) refuse("KERNEL.Refused.nobodyFallen");
      },
      ask: ({ data }, skipDialog) => askToShareOut(data, skipDialog),
      run(transaction, { data }, sharing) {
        const loot = describeLoot(bodiesOf(data)) ?? "";
        shareOut(transaction, data, sharing);
        return withOfferTaken(transaction, data, "share", i18nText("KERNEL.FightEnd.shared", { loot }));
      },
      posts: () => report(i18nText("KERNEL.Trade.loot"), "sack-dollar"),
    }),
    rest: button<FightEnd, null>({
      check(press) {
        requireOpen(press, "rest");
        const isFightingAgain = actorsOf(press.data).some((actor) => combatantOf(actor));
        if (!rulesFor(press.data) || isFightingAgain) refuse("KERNEL.Refused.noLongerOffered");
      },
      async ask({ message, data }, skipDialog) {
        await rulesFor(data)?.askToRest(actorsOf(data), message, skipDialog);
        return null;
      },
    }),
  };

  override view(offer: Offer): object {
    return fightEndView(this.data, offer);
  }

  override watches(): string[] {
    const { party, foes, award, share, rest } = this.data;
    const posted = present([award, share, rest]).map(({ card }) => `ChatMessage.${card}`);
    return [...[...party, ...foes].map(({ who }) => who.uuid), ...posted];
  }
}
