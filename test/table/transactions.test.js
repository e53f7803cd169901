/** One action's changes: how they are gathered, written, recovered and undone. Gold moves between Kaede and Ilse. */
import { describe } from "vitest";
import { expect, test } from "./support/fixtures.js";

const gold = () => ["Kaede", "Ilse"].map((name) => bench.actor(name)?.system.gold);
const give = (amount) => bench.api.transfer(bench.actor("Kaede"), bench.actor("Ilse"), { counts: { gold: amount } });

/** Runs in a tab. Each move is an actor's name and what its gold changes by. */
function begin([userName, ...moves]) {
  const { Transaction } = source("kernel/transactions/transaction.ts");
  const transaction = new Transaction({ user: game.users.getName(userName) });
  for (const [name, by] of moves)
    transaction.apply(bench.actor(name).system, (state) => ({ state: { ...state, gold: state.gold + by }, facts: [] }));
  return transaction;
}

describe("a transaction", () => {
  test("lets each rule see the one before it, and writes only the net change", async ({ gm }) => {
    const [uuid, sent] = [await gm.run(() => bench.actor("Kaede").uuid), gm.sent.length];
    const transaction = await gm.run(begin, ["Gamemaster", ["Kaede", -30], ["Ilse", 30], ["Kaede", -5], ["Ilse", -30]]);
    expect(transaction.close()).toEqual([{ kind: "state", uuid, changes: [{ path: "gold", from: 400, to: 365 }] }]);
    expect([await gm.run(gold), gm.sent.slice(sent)]).toEqual([[400, 400], []]);
  });

  test("refuses a value past its field's range", async ({ gm }) => {
    await gm.run(() => bench.actor("Ilse").update({ "system.gold": 1_000_000_000 }));
    const sent = gm.sent.length;
    await expect(gm.run(give, 1)).rejects.toThrow("Gold must be from 0 to 1,000,000,000, not 1,000,000,001.");
    expect(gm.sent.slice(sent)).toEqual([]);
  });

  test("changes another's actor for a player only once the action allows it", async ({ gm }) => {
    const transaction = await gm.run(begin, ["Player 1", ["Kaede", -1], ["Ilse", 1]]);
    expect(() => transaction.close()).toThrow("KERNEL.Refused.notOwner");
    transaction.allow(await gm.run(() => bench.actor("Ilse").system));
    expect(transaction.close()).toHaveLength(2);
  });
});

describe("a commit", () => {
  test("writes its record first, then the changes, and then that it is done", async ({ gm }) => {
    const writes = [];
    gm.beforeSending = (kind, text) => kind === "write" && writes.push(JSON.parse(text).operation);
    const card = await gm.run(give, 30);
    expect(writes.map(({ action, type }) => `${action} ${type}`)).toEqual([
      "create ChatMessage",
      "update Actor",
      "update Actor",
      "update ChatMessage",
    ]);
    expect([await gm.run(gold), card.system.pending]).toEqual([[370, 430], ""]);
  });

  test.for([1, 2, 3])("is finished exactly once when its tab closes after write %i", async (made, { gm }) => {
    gm.closeAfter(made);
    await gm.run(give, 30);
    expect(gm.isOpen).toBe(false);
    await gm.reload();
    await gm.reload();
    expect(await gm.run(gold)).toEqual([370, 430]);
    expect(await gm.run(() => bench.last.system.records)).toMatchObject([{ wasRecovered: true }]);
  });

  test.for([1, 2, 3, 4])("leaves no trace when write %i fails", async (failing, { gm }) => {
    const cards = await gm.run(() => game.messages.size);
    gm.failWrites((count) => count === failing);
    await expect(gm.run(give, 30)).rejects.toThrow("The write failed.");
    expect([await gm.run(gold), await gm.run(() => game.messages.size)]).toEqual([[400, 400], cards]);
  });
});

describe("an undo", () => {
  const undo = (card) => bench.api.undo(card);

  test("keeps what has happened since", async ({ gm }) => {
    const first = await gm.run(give, 30);
    await gm.run(give, 5);
    await gm.run(undo, first);
    expect(await gm.run(gold)).toEqual([395, 405]);
  });

  test("names the card on which the money was spent, and changes nothing", async ({ gm }) => {
    const gift = await gm.run(give, 30);
    await gm.run(() => bench.tm.buyMaterials(bench.actor("Ilse"), 420));
    await expect(gm.run(undo, gift)).rejects.toThrow(/Gold of Ilse has been used since, by "Buy materials"/);
    expect(await gm.run(gold)).toEqual([370, 10]);
  });

  test("skips an actor that has been deleted", async ({ gm }) => {
    const gift = await gm.run(give, 30);
    await gm.run(() => bench.actor("Ilse").delete());
    await gm.run(undo, gift);
    expect(await gm.run(gold)).toEqual([400, undefined]);
  });
});
