import { isAimedAt } from "../chat/card-kind.ts";
import { cardView } from "../chat/card-view.ts";
import { cardText, drawCard } from "../chat/draw.ts";
import { cardModelOf } from "../data/card-model.ts";
import { migrated } from "../migrations/migrate.ts";
import { plainText } from "./prose.ts";

export class SystemMessage extends ChatMessage {
  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    return super.migrateData(migrated("ChatMessage", source));
  }

  /** The target of a private attack sees their own part of it. */
  override get visible(): boolean {
    return super.visible || (isAimedAt(game.user, this) && cardView(this) !== undefined);
  }

  override async renderHTML(...inputs: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const element = await super.renderHTML(...inputs);
    const content = element.querySelector<HTMLElement>(".message-content");
    if (content && cardModelOf(this)) await drawCard(this, content);
    return element;
  }

  override export(): string {
    const text = cardModelOf(this) && cardText(this);
    return text ? super.export().replace(plainText(this.content), () => text) : super.export();
  }
}
