/** Knowing when a page has nothing left to do, without sleeping. */

/**
 * Runs in the page, before the sandbox. Returns a function that resolves once the page has no brief timer, frame,
 * download or answer from the server to wait for.
 */
export function watchActivity() {
  if (location.protocol !== "http:") return undefined;
  // A longer timer takes something away, such as a notification, or gives up on an answer.
  const briefMs = Math.max(100, Number(new URLSearchParams(location.search).get("lag")));
  const waiting = new Map();
  let events = 0;

  function end(key) {
    waiting.get(key)?.resolve();
    if (waiting.delete(key)) events++;
  }

  function watch(start, cancel, isBrief) {
    const [begin, stop] = [window[start], window[cancel]];
    window[start] = (work, ...rest) => {
      if (!isBrief(...rest)) return begin(work, ...rest);
      const id = begin((...inputs) => (end(start + id), work(...inputs)), ...rest);
      waiting.set(start + id, Promise.withResolvers());
      return id;
    };
    window[cancel] = (id) => (end(start + id), stop(id));
  }
  watch("setTimeout", "clearTimeout", (delay = 0) => delay <= briefMs);
  watch("requestAnimationFrame", "cancelAnimationFrame", () => true);

  window.watchPromise = (promise) => {
    waiting.set(promise, Promise.withResolvers());
    return promise.finally(() => end(promise));
  };
  const [{ fetch }, { text }] = [window, Response.prototype];
  window.fetch = (...inputs) => window.watchPromise(fetch(...inputs));
  Response.prototype.text = function () {
    return window.watchPromise(text.call(this));
  };

  // The server answers in turn, if only with an error, so this answer comes after all that it had to say before.
  const PING = '{"kind":"ping","requestId":"ping"}';
  const { postMessage } = MessagePort.prototype;
  MessagePort.prototype.postMessage = function (...inputs) {
    events++;
    postMessage.apply(this, inputs);
  };
  const pings = [];
  let port;
  const caughtUp = () => port && new Promise((resolve) => (pings.push(resolve), postMessage.call(port, PING)));
  window.SharedWorker = class extends SharedWorker {
    constructor(...inputs) {
      super(...inputs);
      ({ port } = this);
      port.addEventListener(
        "message",
        (event) => {
          if (!event.data.startsWith('{"kind":"reply","requestId":"ping"')) return void events++;
          event.stopImmediatePropagation();
          pings.shift()();
        },
        { capture: true },
      );
    }
  };

  return async () => {
    for (let before; before !== events || waiting.size;) {
      await Promise.all([...waiting.values()].map(({ promise }) => promise));
      before = events;
      await caughtUp();
    }
  };
}

/** A page cannot see that an `import()` is under way, so the tests' server has each of the system's say so. */
export const withWatchedImports = (script) => script.replace(/\bimport\([^()]+\)/g, "watchPromise($&)");
