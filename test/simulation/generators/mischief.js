/** What a player can write by hand: other people's UUIDs in their own fields and cards, and anything in chat. */

/** The paths of a model's fields that can hold any text. */
function textPaths(specs, stored, prefix = "") {
  return Object.entries(specs).flatMap(([key, spec]) => {
    const path = prefix + key;
    if (spec.kind === "text" || (spec.kind === "choice" && !spec.closed)) return path;
    return spec.kind === "group" ? textPaths(spec.fields, stored[key], `${path}.`) : [];
  });
}

function anyUuid(c) {
  const { scenes, journal, combats, items, actors } = c.game;
  const lists = [
    scenes.contents,
    journal.contents,
    combats.contents,
    items.contents,
    actors.contents,
    actors.contents,
    c.tokens,
    c.tokens,
  ];
  return c.one(c.one(lists).filter(({ isOwner }) => !isOwner)).uuid;
}

const UUIDS = /\b(Scene|Actor)(\.\w+)+/g;
const players = { isFoundrys: true, isMischief: true };

export const mischief = {
  forgeFields: {
    ...players,
    weight: 2,
    choose(c) {
      const wanted = c.one([({ system }) => "sources" in system, ({ system }) => system.summons, () => true]);
      const item = c.item((one) => one.isOwner && wanted(one));
      const document = c.random.chance(0.85) ? item : item.actor;
      const uuid = anyUuid(c);
      const paths = textPaths(document.system.constructor.specs, document.system.stored).filter(() =>
        c.random.chance(0.5),
      );
      const sources = item.system.sources?.map?.((source) => ({ ...source, [c.one(["summoned", "giver"])]: uuid }));
      const lists = document === item ? { ...(sources && { sources }) } : { companions: [uuid] };
      return { document, values: { asText: { ...lists, ...Object.fromEntries(paths.map((path) => [path, uuid])) } } };
    },
    act: (_, { document, values }) => document.update({ system: values }),
  },
  forgeCard: {
    ...players,
    choose(c) {
      const card = c.one(c.cards().filter(({ isAuthor }) => isAuthor && !c.isGM));
      const [old, uuid] = [
        c.one(JSON.stringify(card.system.data).match(UUIDS) ?? []),
        c.one(c.creatures.filter(({ isOwner }) => !isOwner)).uuid,
      ];
      return { card, swap: { asText: [old, uuid] } };
    },
    act: (_, { card, swap: [old, uuid] }) =>
      card.update({
        system: JSON.parse(JSON.stringify(card.system.data).replace(UUIDS, (found) => (found === old ? uuid : found))),
      }),
  },
  /** The record of an action that is still to be finished, or of one that could be undone, about anything at all. */
  forgeRecord: {
    ...players,
    choose: (c) => ({
      card: c.one(c.cards().filter(({ isAuthor }) => isAuthor && !c.isGM)),
      field: c.one(["pending", "log"]),
      victim: c.maybe(anyUuid(c), 0.8),
    }),
    act({ source, game }, { card, field, victim }) {
      const { pack } = source("kernel/data/undo-record.ts");
      const changes = [{ kind: field === "log" ? "created" : "deleted", uuid: victim?.uuid, data: victim?.toObject() }];
      const forged = {
        pending: { changes, receipts: [], cards: [], request: card.id, tab: "", user: game.user.id },
        log: [{ at: card.timestamp, time: 0, user: game.user.id, sections: [], changes }],
      };
      return card.update({ system: { loggedAt: card.timestamp, [field]: victim ? pack(forged[field]) : "nonsense" } });
    },
  },
  say: {
    ...players,
    weight: 0.3,
    choose: (c) => ({
      command: c.one(["effect", "damage", "check", "award", "scene", "condition", "attack"]),
      word: c.one(["a", "1", "d6", "("]),
      links: c.one([1, 10]),
    }),
    /** Everyone's log draws it. */
    async act({ ChatMessage, table }, { command, word, links }) {
      const { id } = await ChatMessage.create({
        content: `[[/${command} ${`${word} `.repeat(290 / (word.length + 1))}]] `.repeat(links),
      });
      await table.gm?.globals.game.messages.get(id)?.renderHTML();
    },
  },
};
