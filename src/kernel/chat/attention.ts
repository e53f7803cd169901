/** Foundry starts with its sidebar collapsed, where a card fades after a moment. One that waits for this user opens the chat. */
import type { ActorRef } from "../rules/index.ts";
import { actorAt, canRead, owns } from "../utils/index.ts";
import { cardIn, ChatCard, isAimedAt } from "./card.ts";

const noticed = new Set<string>();

/** The GM owns everyone, but answers only for those whom no player who is online does. */
export function answersFor({ uuid }: ActorRef): boolean {
  const actor = actorAt(uuid);
  const isPlayed = game.users.some((user) => user.active && !user.isGM && owns(user, actor));
  return Boolean(actor?.isOwner) && !(game.user.isGM && isPlayed);
}

function questionsOn(message: ChatMessage): string[] {
  const awaited = cardIn(ChatCard, message)?.waitsFor() ?? [];
  const own = awaited === "gm" ? (game.user.isGM ? ["gm"] : []) : awaited.filter(answersFor).map(({ uuid }) => uuid);
  const asked = (cardIn(ChatCard, message)?.asked() ?? []).filter(answersFor).map(({ uuid }) => `${uuid} asked`);
  return [...own, ...asked].map((key) => `${message.id} ${key}`);
}

export function openChatFor(message: ChatMessage): void {
  const questions = questionsOn(message).filter((question) => !noticed.has(question));
  for (const question of questions) noticed.add(question);
  const sidebar = ui.sidebar as unknown as {
    expanded: boolean;
    expand(): void;
    changeTab(tab: string, group: string): void;
  };
  if (!questions.length || sidebar.expanded || !(canRead(message) || isAimedAt(game.user, message))) return;
  sidebar.changeTab("chat", "primary");
  sidebar.expand();
}
