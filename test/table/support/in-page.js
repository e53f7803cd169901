/** Runs in each tab before the sandbox does, and leaves the tests' helpers on `bench`. */
export function installBench() {
  const loaded = [];
  let fair = Math.random;
  const draw = ([sides, face]) => (sides === "f" ? (face + 1.5) / 3 : 1 - (face - 0.5) / sides);
  window.bench = {
    /** Loads the next dice, written as "d20:9 d4:3,1" or "df:1,0,-1,0". Later dice are fair. */
    dice(text) {
      const faces = text
        .split(" ")
        .filter(Boolean)
        .flatMap((group) =>
          group
            .split(":")[1]
            .split(",")
            .map((face) => [Number(group.slice(1).split(":")[0]) || "f", Number(face)]),
        );
      loaded.splice(0, Infinity, ...faces);
      CONFIG.Dice.randomUniform = () => (loaded.length ? draw(loaded.shift()) : fair());
    },
    /** Makes the dice that are not loaded the same on every run. */
    seed(state) {
      fair = () => (state = (state * 48271 + 12345) % 2147483647) / 2147483647;
      bench.dice("");
    },
    LONG_NAME: "Maximiliana Wolfeschlegelsteinhausenbergerdorff, Third Warden of the Drowned Orchards",
    actor: (name) => game.actors.getName(name),
    item: (actor, name) => (typeof actor === "string" ? bench.actor(actor) : actor).items.getName(name),
    tokens: (name) => canvas.scene.tokens.filter((token) => token.name === name),
    fromPack: async (pack, name) =>
      (await game.packs.get(`terra-magia.${pack}`).getDocuments()).find((one) => one.name === name),
    give: async (actor, pack, name, system = {}) => {
      const data = (await bench.fromPack(pack, name)).toObject();
      return (await actor.createEmbeddedDocuments("Item", [{ ...data, system: { ...data.system, ...system } }]))[0];
    },
    /** Gives an actor every injury in the compendiums, and a few items of each other type. */
    async crowd(actor, packs) {
      const items = await Promise.all(packs.map((pack) => game.packs.get(`terra-magia.${pack}`).getDocuments()));
      const byType = Object.entries(Object.groupBy(items.flat(), ({ type }) => type));
      const chosen = byType.flatMap(([type, all]) => (type === "injury" ? all : all.slice(0, 2)));
      await actor.createEmbeddedDocuments(
        "Item",
        chosen.map((item) => item.toObject()),
      );
    },
    typesOf(documentName, gameId) {
      const prefix = { terraMagia: "(?!titan|magitech|terrin)", titanMage: "titan" }[gameId] ?? gameId;
      return Object.keys(game.system.documentTypes[documentName]).filter((type) => type.match(`^${prefix}`));
    },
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
    /** Resolves when the page has stopped changing and no write is under way. */
    async settled() {
      let changes = 1;
      const observer = new MutationObserver(() => changes++);
      observer.observe(document.body, { subtree: true, childList: true });
      while (changes) {
        changes = 0;
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
      observer.disconnect();
    },
    /** Where a token stands, by its column and row. */
    space: (column, row) => ({ x: column * 100, y: row * 100 }),
    /** Places a token under its plain name, with no number. */
    place: async (actor, data) => {
      const space = (await import("/client/canvas/grid.js")).freeSpace(canvas.scene);
      const token = { ...(await actor.getTokenDocument(space)).toObject(), name: actor.prototypeToken.name, ...data };
      return (await canvas.scene.createEmbeddedDocuments("Token", [token]))[0];
    },
    ownedBy: (name) => ({ default: 1, [game.users.getName(name).id]: 3 }),
    /** Imports an actor from a compendium, gives it to a player if one is named, and places its token. */
    async enter(pack, name, player) {
      const actor = await Actor.create({
        ...(await bench.fromPack(pack, name)).toObject(),
        ownership: player ? bench.ownedBy(player) : {},
      });
      await bench.place(actor);
      return actor;
    },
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
    target(...tokens) {
      game.user.targets.clear();
      for (const token of tokens) token.object.setTarget(true, { releaseOthers: false });
    },
    async fight(...tokens) {
      await TokenDocument.createCombatants(tokens);
      await game.combat.updateEmbeddedDocuments(
        "Combatant",
        game.combat.combatants.map(({ id }, index) => ({ _id: id, initiative: 30 - index })),
      );
      await game.combat.startCombat();
    },
    /** Each card as this user reads it, markup and all. */
    chat: async () =>
      (await Promise.all(game.messages.filter(({ visible }) => visible).map((card) => card.renderHTML())))
        .map(({ outerHTML }) => outerHTML)
        .join("\n"),
    textOf: async (card) =>
      (await card.renderHTML()).querySelector(".message-content").textContent.replace(/\s+/g, " ").trim(),
    buttonsOn: async (card) =>
      [...(await card.renderHTML()).querySelectorAll("[data-button]")].map(({ dataset }) => dataset.button),
    /** HP and VP, in that order. */
    health: ({ system }) => [system.hp.value, system.vp.value],
    /** A request that only the writer can refuse waits its turn behind all others, and after any recovery. */
    afterWriter: () => bench.refusal(bench.api.splitMoney([], 0)),
    /** Resolves when the writer has done all that was asked of it, and what that set off. */
    async idle() {
      for (let round = 0; round < 2; round++) await bench.settled().then(bench.afterWriter);
    },
    /** The message of a refusal, or "done" if there was none. */
    refusal: (promise) =>
      promise.then(
        () => "done",
        (error) => error.message,
      ),
    get last() {
      return game.messages.contents.at(-1);
    },
    get api() {
      return game.system.api;
    },
    get tm() {
      return game.system.api.terraMagia;
    },
    get titan() {
      return game.system.api.titanMage;
    },
    get magitech() {
      return game.system.api.magitech;
    },
    get terrin() {
      return game.system.api.terrin;
    },
  };
}
