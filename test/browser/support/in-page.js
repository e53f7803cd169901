import { sharedBench } from "../../support/bench.js";
import { watchActivity } from "./settling.js";

function addPageHelpers(makeBench, watch) {
  const freeSpace = async (scene) => (await import("/client/canvas/grid.js")).freeSpace(scene);
  window.bench = Object.assign(makeBench({ fair: Math.random, freeSpace }), {
    /** Every name and phrase in the world and its compendiums, as opposed to the system's own words. */
    async typedTexts() {
      // A lone word in lower case is a key, unless it is a foe's classifier or a weapon's family.
      const typed = /(?<=:")(?![a-z]\w*")[^"]+|(?<="(?:classifier|family)":")[^"]+/g;
      const textsIn = (data) =>
        JSON.stringify(data)
          .match(typed)
          .flatMap((text) => text.split(/<.*?>/).filter(Boolean));
      bench.packTexts ??= textsIn(await Promise.all(game.packs.map((pack) => pack.getDocuments())));
      const { actors, items, users, scenes } = game.data;
      const aspects = game.messages.map(({ system }) => system.purpose?.name).filter(Boolean);
      return [
        ...new Set([
          ...bench.packTexts,
          ...game.packs.map(({ title }) => title),
          ...aspects,
          ...textsIn([actors, items, users, scenes]),
        ]),
      ];
    },
    settled: watch(),
    /** Makes the writes whose numbers `fails` picks throw, as a lost connection would. */
    failWrites(fails) {
      const send = MessagePort.prototype.postMessage;
      const writes = { count: 0, stop: () => (MessagePort.prototype.postMessage = send) };
      MessagePort.prototype.postMessage = function (message) {
        if (message.startsWith?.('{"kind":"write"') && fails(++writes.count)) throw new Error("The write failed.");
        send.call(this, message);
      };
      return writes;
    },
    /** Counts this tab's writes that had to wait for an earlier one's answer, which are its trips to the server in a row. */
    countTrips() {
      const send = MessagePort.prototype.postMessage;
      const trips = { count: 0 };
      let answered = 0;
      MessagePort.prototype.postMessage = function (message) {
        const { kind, requestId } = JSON.parse(message);
        const trip = answered + 1;
        const onAnswer = ({ data }) => data.includes(requestId) && (answered = Math.max(answered, trip));
        if (kind === "write") {
          trips.count = Math.max(trips.count, trip);
          this.addEventListener("message", onAnswer, { capture: true });
        }
        send.call(this, message);
      };
      return trips;
    },
    /** Lets so many writes out and then nothing at all, as if the tab had closed. `cutting` resolves to whether it came to that. */
    cutOff(after, kind = "write") {
      const send = MessagePort.prototype.postMessage;
      bench.cutting = new Promise((resolve) => {
        bench.spare = () => bench.isCutOff || ((MessagePort.prototype.postMessage = send), resolve(false));
        MessagePort.prototype.postMessage = function (message) {
          bench.isCutOff ||= message.startsWith?.(`{"kind":"${kind}"`) && after-- === 0;
          if (bench.isCutOff) resolve(true);
          else send.call(this, message);
        };
      });
      return bench.cutting;
    },
  });
}

/** A script that runs in each page before the sandbox does, and leaves the tests' helpers on `bench`. */
export const installBench = `(${addPageHelpers})(${sharedBench}, ${watchActivity})`;
