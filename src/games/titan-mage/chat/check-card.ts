import {
  type CardKind,
  type CheckCardView,
  difficultyButton,
  faceViews,
  lasting,
  offered,
  unfold,
} from "../../../kernel/chat/index.ts";
import { refuse } from "../../../kernel/rules/index.ts";
import { knowsDice, localizeText } from "../../../kernel/utils/index.ts";
import { CheckCardModel, type CheckData } from "../data/message.ts";
import { DIFFICULTY, verdictOf } from "../dice/rolls.ts";

export const checkCard: CardKind<CheckData> = {
  model: CheckCardModel,
  template: "kernel/check-card",
  buttons: lasting({
    difficulty: difficultyButton<CheckData>(
      DIFFICULTY,
      ({ shakesOff }) => shakesOff && refuse("KERNEL.Refused.applied"),
    ),
  }),
  view({ data: { who, title, total, faces, reasons, difficulty } }, offer): CheckCardView {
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
  },
};
