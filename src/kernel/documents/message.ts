import { cardModelOf } from "../models/card-model.ts";
import { canRead } from "../outcomes/audience.ts";
import { drawCard } from "../outcomes/draw.ts";

export class SystemMessage extends ChatMessage {
  override async renderHTML(...inputs: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const element = await super.renderHTML(...inputs);
    const content = element.querySelector<HTMLElement>(".message-content");
    if (content && cardModelOf(this) && canRead(this)) await drawCard(this, content);
    return element;
  }
}
