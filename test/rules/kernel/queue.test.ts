import { expect, it } from "vitest";
import { queued } from "../../../src/kernel/transactions/queue.ts";

it("runs queued jobs in order, past one that fails", async () => {
  const ran = [];
  const slow = queued(() => new Promise((resolve) => setImmediate(resolve)).then(() => ran.push("slow")));
  const failing = queued(() => Promise.reject(new Error("refused")));
  await Promise.allSettled([slow, failing, queued(async () => ran.push("quick"))]);
  expect(ran).toEqual(["slow", "quick"]);
});
