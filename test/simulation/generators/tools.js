/** The party window's tools, and the importer. */
export const tools = {
  partyTool: {
    weight: 5,
    isGMs: true,
    choose: (c) => ({
      key: c.one(
        c
          .source("kernel/features/party/dialogs.ts")
          .partyTools()
          .map(({ key }) => key)
          .filter((key) => key !== "scene"),
      ),
    }),
    act: ({ api }, { key }) => api.useTool(key),
  },
  importList: {
    weight: 0.8,
    isGMs: true,
    choose: (c) => ({
      type: c.one(Object.keys(c.rules.items).slice(0, 2)),
      text: `Name,Price,Description\nLantern,${c.number(9)}.5,Lit ${c.number(3)}\nRope,2 sp,`,
    }),
    act: ({ api }, { type, text }) =>
      api.importList(type, text, { words: { sp: "0.1" }, remedies: { Price: "roundUp" } }),
  },
  waitForWriter: {
    weight: 0.2,
    choose: () => ({}),
    act: ({ source }) => source("kernel/features/self-check/start.ts").afterEarlierRequests(null),
  },
};
