/** The party window's tools, and the importer. */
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
  waitForWriter: {
    weight: 0.2,
    choose: () => ({}),
    act: ({ source }) => source("kernel/features/self-check/start.ts").afterEarlierRequests(null),
  },
};
