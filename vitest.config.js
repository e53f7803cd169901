import { defineConfig } from "vitest/config";

export default defineConfig({ test: { include: ["test/{rules,project}/**/*.test.js"] } });
