/** The party window's tools, the importer, and the forecast's way onto the map. */
const MOST_TOKENS = 22;

export const tools = {
  partyTool: {
    weight: 5,
    isGMs: true,
    choose: (c) => ({
      key: c.one(
        [
          ...c
            .source("kernel/features/party/dialogs.ts")
            .partyTools()
            .map(({ key }) => key),
          "import",
        ].filter((key) => key !== "scene"),
      ),
    }),
    act: ({ api }, { key }) => api.useTool(key),
  },
  placeFoes: {
    weight: 0.7,
    games: ["terraMagia", "titanMage"],
    isGMs: true,
    isShared: () => true,
    choose(c) {
      const type = Object.keys(c.rules.actors)[1];
      return c.tokens.length > MOST_TOKENS
        ? c.giveUp()
        : { foes: c.several(() => c.inPacks(type), 2), count: c.number(2) };
    },
    act({ source, api }, { foes, count }) {
      const lineUp = new (source("kernel/features/forecast/line-up.ts").LineUp)();
      for (const foe of foes) for (let added = 0; added < count; added++) lineUp.add(foe.system);
      return lineUp.place(api.party().map(({ system }) => system));
    },
  },
  waitForWriter: {
    weight: 0.2,
    choose: () => ({}),
    act: ({ source }) => source("kernel/features/self-check/start.ts").afterEarlierRequests(null),
  },
};
