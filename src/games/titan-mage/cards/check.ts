import type { CardKind } from "../../../kernel/chat/card-kind.ts";
import { difficultyButton } from "../../../kernel/chat/difficulty-button.ts";
import { faceViews, offered, type RollView, unfold } from "../../../kernel/chat/views.ts";
import { say } from "../../../kernel/language.ts";
import { knowsDice } from "../../../kernel/utils/actor-ref.ts";
import { CheckCardModel, type CheckData } from "../data/message.ts";
import { DIFFICULTY, verdictOf } from "../rolls/rolls.ts";

export const checkCard: CardKind<CheckData> = {
  model: CheckCardModel,
  template: "kernel/roll",
  buttons: { difficulty: difficultyButton(DIFFICULTY) },
  view({ data: { who, title, total, faces, reasons, difficulty } }, offer): RollView {
    const { verdict, tone, detail } = verdictOf(total, difficulty);
    return {
      game: "titanMage",
      heading: say(title),
      total,
      tone,
      verdict: say(verdict),
      detail: knowsDice(who) ? say(detail) : "",
      unfolded: knowsDice(who) && unfold(faceViews(faces), reasons),
      buttons: offered(offer, "", ["difficulty", DIFFICULTY.label, "bullseye"]),
    };
  },
};
