import { say } from "../../../kernel/language.ts";
import type { CardKind } from "../../../kernel/outcomes/card-kind.ts";
import { difficultyButton } from "../../../kernel/outcomes/difficulty-button.ts";
import { faceViews, offered, type RollView, unfold } from "../../../kernel/outcomes/views.ts";
import { knowsDice } from "../../../kernel/outcomes/who.ts";
import type { CheckData } from "../models/cards.ts";
import { DIFFICULTY, verdictOf } from "../rolls/rolls.ts";

export const checkCard: CardKind<CheckData> = {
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
