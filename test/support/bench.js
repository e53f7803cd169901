/** The helpers that a test finds on `bench`, in a page or in a tab in Node. It is sent to a page as text, so it imports nothing. */
export function sharedBench({ fair, freeSpace }) {
  const loaded = [];
  const draw = ([sides, face]) => (sides === "f" ? (face + 1.5) / 3 : 1 - (face - 0.5) / sides);
  return {
    nextDie: () => (loaded.length ? draw(loaded.shift()) : fair()),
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
      CONFIG.Dice.randomUniform = bench.nextDie;
    },
    /** Turns settling off, so that each row waits for Apply. */
    byHand: () => game.settings.set("terra-magia", "settleRows", false).then(() => {}),
    /** Makes the dice that are not loaded the same on every run. */
    seed(state) {
      fair = () => (state = (state * 48271 + 12345) % 2147483647) / 2147483647;
      bench.dice("");
    },
    LONG_NAME: "Maximiliana Wolfeschlegelsteinhausenbergerdorff, Third Warden of the Drowned Orchards",
    actor: (name) => game.actors.getName(name),
    item: (actor, name) => (typeof actor === "string" ? bench.actor(actor) : actor).items.getName(name),
    /** An example character's token is found by its first name, though it has followed the character to another. */
    tokens: (name) =>
      canvas.scene.tokens.filter(
        (token) => token.name === name || (token.actorLink && token.actorId === name.toLowerCase().padEnd(16, "0")),
      ),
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
    /** Where a token stands, by its column and row. */
    space: (column, row) => ({ x: column * 100, y: row * 100 }),
    /** Places a token under its plain name, with no number. */
    place: async (actor, data) => {
      const space = await freeSpace(canvas.scene);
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
