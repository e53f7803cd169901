import { cardText, cardView, drawCard, isAimedAt } from "../chat/index.ts";
import { cardModelOf } from "../data/index.ts";
import { migrated } from "../migrations/index.ts";
import { canRead, plainText } from "../utils/index.ts";

export class SystemMessage extends ChatMessage {
  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    return super.migrateData(migrated("ChatMessage", source));
  }

  /** The target of a private attack sees their own part of it. Nobody else learns of a secret roll. */
  override get visible(): boolean {
    const isListed = cardModelOf(this)?.isSecret ? this.isAuthor || canRead(this) : super.visible;
    return isListed || (isAimedAt(game.user, this) && cardView(this) !== undefined);
  }

  override async renderHTML(...inputs: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const element = await super.renderHTML(...inputs);
    if (cardModelOf(this)) await drawCard(this, element);
    return element;
  }

  override export(): string {
    const text = cardModelOf(this) && cardText(this);
    return text ? super.export().replace(plainText(this.content), () => text) : super.export();
  }
}
