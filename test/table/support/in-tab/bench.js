/** A tab's `bench`: the helpers that it shares with the browser's tests, and those that need no page. */
import { freeSpace } from "../../../../sandbox/client/canvas/grid.js";
import { sharedBench } from "../../../support/bench.js";
import { click, openDialogs } from "./windows.js";

export const makeBench = (tab) =>
  Object.assign(sharedBench({ fair: () => tab.dice.fraction(), freeSpace }), {
    click,
    dialogs: openDialogs,
    closeWindows: () => Promise.all([...foundry.applications.instances.values()].map((app) => app.close())),
    fail(message) {
      throw new Error(message);
    },
    /** A notification's words, without the escaping that it was given. */
    plain: (html) =>
      String(html).replace(/&(#x\w+|\w+);/g, (_, name) =>
        name[0] === "#"
          ? String.fromCharCode(Number(`0${name.slice(1)}`))
          : { amp: "&", lt: "<", gt: ">", quot: '"' }[name],
      ),
    /** Resolves once every message under way has arrived and been answered, short of a timer of over a second. */
    settled: () => new Promise((resolve) => setTimeout(resolve, 1_000)),
    /** Draws an inline link, such as "award 200 gold", and returns a function that clicks it. Null, if it is broken. */
    async link(text, { shiftKey = true } = {}) {
      const { pattern, enricher, onRender } = CONFIG.TextEditor.enrichers[0];
      const element = document.createElement("span");
      element.append((await enricher([...`[[/${text}]]`.matchAll(pattern)][0], {})) ?? "");
      onRender(element);
      const anchor = element.querySelector("a");
      return anchor && (() => anchor.onclick({ shiftKey, preventDefault() {} }));
    },
  });
