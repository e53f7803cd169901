import {
  ChatCard,
  type CheckCardView,
  difficultyButton,
  faceViews,
  lasting,
  type Offer,
  offered,
  unfold,
} from "../../../kernel/chat/index.ts";
import { withFields } from "../../../kernel/data/index.ts";
import { refuse } from "../../../kernel/rules/index.ts";
import { knowsDice, localizeText } from "../../../kernel/utils/index.ts";
import { CHECK_FIELDS, type CheckData } from "../data/message.ts";
import { DIFFICULTY, verdictOf } from "../dice/rolls.ts";

export class CheckCard extends withFields(ChatCard<CheckData>, CHECK_FIELDS) {
  static override template = "kernel/check-card";
  static override buttons = lasting({
    difficulty: difficultyButton<CheckData>(
      DIFFICULTY,
      ({ shakesOff }) => shakesOff && refuse("KERNEL.Refused.applied"),
    ),
  });

  override view(offer: Offer): CheckCardView {
    const {
      data: { who, title, total, faces, reasons, difficulty },
    } = this;
    const { verdict, tone, detail } = verdictOf(total, difficulty);
    return {
      game: "titanMage",
      who,
      heading: localizeText(title),
      total,
      tone,
      verdict: localizeText(verdict),
      detail: knowsDice(who) ? localizeText(detail) : "",
      unfolded: knowsDice(who) && unfold(faceViews(faces), reasons),
      buttons: offered(offer, "", ["difficulty", DIFFICULTY.label, "bullseye"]),
    };
  }
}
