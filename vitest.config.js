import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    projects: [
      // The rules get no globals, so that one which reaches for Foundry fails.
      { test: { name: "rules", include: ["test/{rules,project}/**/*.test.{js,ts}"] } },
      {
        test: {
          name: "table",
          include: ["test/{table,simulation}/*.test.js"],
          globalSetup: "test/table/support/build.js",
          // Each tab has globals of its own, so the files can share a process and its warm code.
          isolate: false,
          testTimeout: 180_000,
        },
      },
    ],
  },
});
