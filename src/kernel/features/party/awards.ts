/** `[[/award 200 gold]]`, which only a GM can press. */
import { askThen } from "../../applications/index.ts";
import { marked } from "../../canvas/index.ts";
import { activeGame, type InlineLink } from "../../config/index.ts";
import { ActorModel, asTarget, type ModelOf, modelsOf, type Target } from "../../data/index.ts";
import { askWho } from "../../dialogs/index.ts";
import { i18nText, LIMITS, readChoice, readInteger, recordOf, refuse, type Text, within } from "../../rules/index.ts";
import { defineAction, moveCount, report } from "../../transactions/index.ts";
import { localizeText, requireGM } from "../../utils/index.ts";
import { presentMembers } from "./party.ts";

const award = defineAction("award", (transaction, members: ActorModel[], path: string, share: number, title: Text) => {
  requireGM(transaction.user);
  for (const member of members) moveCount(transaction, member, path, share);
  return report(title, "gift");
});

export function awardLink(given: string[]): InlineLink {
  const { actors, awards } = activeGame();
  const kind = Object.values(actors).find(({ model }) => model.isCharacter)?.model;
  const paths = awards ?? kind?.currencies ?? [];
  if (!kind || !paths.length) refuse("KERNEL.Refused.noAwards");
  const words = given.filter((word) => word !== "each");
  const number = words.findIndex((word) => /\d/.test(word));
  const total = readInteger(words[number], i18nText("KERNEL.amount"), { min: 1, max: LIMITS.money });
  const unit = words.toSpliced(number, 1).join(" ");
  const options = recordOf(paths, (one) => localizeText(kind.labelAt(one)));
  const path =
    !unit || kind.units.includes(unit) ? (paths[0] ?? "") : readChoice(unit, i18nText("KERNEL.Award.label"), options);
  const isEach = words.length < given.length;
  const text = i18nText(isEach ? "KERNEL.Award.each" : "KERNEL.Award.shared", {
    amount: total,
    label: kind.labelAt(path),
  });

  function follow(skip: boolean): Promise<void> {
    requireGM(game.user);
    return askThen({ title: text, icon: "gift", confirm: i18nText("KERNEL.Award.label"), skip }, (form) => {
      const members = modelsOf(ActorModel, askWho(form, presentMembers()));
      const share = isEach ? total : Math.floor(total / members.length);
      if (!isEach) within(total, i18nText("KERNEL.amount"), { min: members.length, max: LIMITS.money });
      const title = isEach
        ? text
        : i18nText("KERNEL.Party.splitTitle", { amount: total, share, left: total % members.length });
      form.preview([title]);
      return () => award(members, path, share, title);
    });
  }
  return { text, icon: "gift", hint: i18nText("KERNEL.Link.award"), follow };
}

/** Whom a trap is sprung on: the marked tokens, or for a GM who has marked none, the party. */
export function trapTargets<Model extends ActorModel>(kind: ModelOf<Model>): Target<Model>[] {
  const targets = marked(kind);
  return targets.length || !game.user.isGM ? targets : modelsOf(kind, presentMembers()).map(asTarget);
}
