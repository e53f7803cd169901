import { fullSummary, type ItemModel, type Report, UNKNOWN_SUMMARY } from "../data/index.ts";
import { i18nText } from "../rules/index.ts";
import { postCard } from "../transactions/index.ts";
import { actorRef, audienceFor, audienceOfUse, plainText } from "../utils/index.ts";

/** Posts an item for the table to read. Its secret blocks, the GM's notes and whatever is unidentified stay behind. */
export function showInChat(item: ItemModel): Promise<ChatMessage> {
  const { tint, facts, sentences } = item.isUnidentified ? UNKNOWN_SUMMARY : fullSummary(item);
  const { actor, img } = item.parent;
  const listed = facts.map(({ label, value }) => i18nText("KERNEL.Item.labelled", { label, text: value }));
  const data: Report = {
    title: item.name,
    icon: "",
    img: img ?? undefined,
    tint,
    lines: [...sentences, ...listed],
    text: plainText(item.description),
  };
  const audience = audienceOfUse({ user: game.user, audience: audienceFor() }, false);
  return postCard({ type: "report", data, audience, speaker: actor && !actor.pack ? actorRef(actor) : undefined });
}
