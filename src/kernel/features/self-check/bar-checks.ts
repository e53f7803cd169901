/** What the action bar and a turn's joined cards take for granted of Foundry's page. */
import { activeGame, type SelfChecks } from "../../config/index.ts";
import { actorRef, audienceFor, create } from "../../utils/index.ts";
import { barShown } from "../action-bar/index.ts";
import { ensure } from "./kit.ts";

const isApart = (a: DOMRect, b: DOMRect): boolean =>
  a.bottom <= b.top || b.bottom <= a.top || a.right <= b.left || b.right <= a.left;

export const BAR_CHECKS: SelfChecks = {
  "the action bar's place"() {
    const bar = document.querySelector("#ui-bottom #tm-action-bar");
    const hotbar = document.querySelector("#hotbar");
    ensure(bar, "the action bar is not above the hotbar");
    const isClear = !bar || !hotbar || isApart(bar.getBoundingClientRect(), hotbar.getBoundingClientRect());
    return Promise.resolve(ensure(isClear, "the action bar covers the hotbar"));
  },
  async "a user's own setting"() {
    const was = barShown.get();
    await barShown.set(!was);
    const isKept = barShown.get() !== was;
    await barShown.set(was);
    ensure(isKept, "hiding the action bar is not remembered");
  },
  async "a card's frame"(kit) {
    const speaker = actorRef(await kit.actor(Object.keys(activeGame().actors)[0] ?? ""));
    const system = { title: speaker, icon: "check" };
    const entry = await (await create("ChatMessage", { type: "report", system, ...audienceFor("gm") })).renderHTML();
    ensure(
      entry.matches(".chat-message.tm-message:has(.message-header .message-sender)"),
      "a message's frame lacks a part that a turn's card hides",
    );
    const themes = ["theme-light", "theme-dark"].filter((name) => document.body.classList.contains(name));
    ensure(themes.length === 1, "the page does not say which theme its sheets have");
  },
};
