import { beforeEach, describe, expect, it } from "vitest";
import { ActorModel } from "../../src/kernel/data/actor-model.ts";
import { ReportModel } from "../../src/kernel/data/message.ts";
import { withFields } from "../../src/kernel/data/schema.ts";
import { PLAIN_UNDO } from "../../src/kernel/rules/history.ts";
import { count } from "../../src/kernel/rules/spec.ts";
import { changed } from "../../src/kernel/rules/text.ts";
import { commit } from "../../src/kernel/transactions/commit.ts";
import { queued } from "../../src/kernel/transactions/queue.ts";
import { recoverPending } from "../../src/kernel/transactions/recovery.ts";
import { report, Transaction } from "../../src/kernel/transactions/transaction.ts";
import { Dependency, takeBack } from "../../src/kernel/transactions/undo.ts";
import { EVERYONE } from "../../src/kernel/utils/audience.ts";
import { server } from "./support/foundry.ts";

class MerchantModel extends withFields(ActorModel, { gold: count(1000) }) {
  static undoPolicy = PLAIN_UNDO;

  state() {
    return { gold: this.gold };
  }
}

CONFIG.Actor.dataModels.merchant = MerchantModel;
CONFIG.ChatMessage.dataModels.report = ReportModel;

const gold = () => game.actors.contents.map(({ system }) => system.gold);
const begin = (user = "gm") => new Transaction({ user: game.users.get(user), audience: EVERYONE });

function move(transaction, amounts) {
  for (const [index, by] of amounts.entries())
    transaction.apply(game.actors[index].system, (state) => changed(state, { gold: state.gold + by }));
  return transaction;
}

async function post(...amounts) {
  const transaction = move(begin(), amounts);
  return game.messages.get(await commit(transaction, { request: transaction.cardId, draft: report("Trade", "coins") }));
}

function undo(message) {
  const transaction = begin();
  takeBack(transaction, [{ message, record: message.system.records[0] }]);
  return commit(transaction, { request: transaction.cardId });
}

beforeEach(() => {
  const merchant = (name, owner) => new Actor({ _id: name, name, owner, type: "merchant", system: { gold: 100 } });
  game.actors.splice(0, Infinity, merchant("Ada", "player"), merchant("Bo"));
  game.messages.length = 0;
  Object.assign(server, { writes: [], before: async () => {} });
});

describe("a transaction", () => {
  it("lets each rule see the one before it, and writes only the net change", () => {
    const transaction = move(move(begin(), [-30, 30]), [-5, -30]);
    expect(transaction.close()).toEqual([
      { kind: "state", uuid: "Actor.Ada", changes: [{ path: "gold", from: 100, to: 65 }] },
    ]);
    expect([gold(), server.writes]).toEqual([[100, 100], []]);
  });

  it("refuses a value past its field's range", () => {
    expect(() => move(begin(), [901]).close()).toThrow("KERNEL.Refused.range");
  });

  it("changes another's actor for a player only once the action allows it", () => {
    const transaction = move(begin("player"), [-1, 1]);
    expect(() => transaction.close()).toThrow("KERNEL.Refused.notOwner");
    transaction.allow(game.actors[1].system);
    expect(transaction.close()).toHaveLength(2);
  });
});

describe("a commit", () => {
  it("writes its record first, then the changes, and then that it is done", async () => {
    const card = await post(-30, 30);
    expect(server.writes).toEqual(["create card", "update Ada", "update Bo", "update card"]);
    expect([gold(), card.system.pending]).toEqual([[70, 130], ""]);
  });

  it.each([1, 2, 3])("is finished exactly once when its tab closes after write %i", async (made) => {
    let sent = 0;
    await new Promise((closed) => {
      server.before = async () => sent++ >= made && new Promise(() => setTimeout(closed));
      void post(-30, 30);
    });
    server.before = async () => {};
    await recoverPending();
    await recoverPending();
    expect(gold()).toEqual([70, 130]);
    expect(game.messages[0].system.records).toMatchObject([{ wasRecovered: true }]);
  });

  it.each([0, 1, 2, 3])("leaves no trace when write %i fails", async (failing) => {
    let sent = 0;
    server.before = async () => sent++ === failing && Promise.reject(new Error("The write failed."));
    await expect(post(-30, 30)).rejects.toThrow("The write failed.");
    expect([gold(), game.messages.length]).toEqual([[100, 100], 0]);
  });
});

describe("an undo", () => {
  it("keeps what has happened since", async () => {
    const first = await post(-30, 30);
    await post(-5, 5);
    await undo(first);
    expect(gold()).toEqual([95, 105]);
  });

  it("names the card on which the money was spent, and changes nothing", async () => {
    const gift = await post(-30, 30);
    const purchase = await post(0, -120);
    expect(() => undo(gift)).toThrow(
      expect.objectContaining({ later: expect.objectContaining({ message: purchase }) }),
    );
    expect(() => undo(gift)).toThrow(Dependency);
    expect(gold()).toEqual([70, 10]);
  });

  it("skips an actor that has been deleted", async () => {
    const gift = await post(-30, 30);
    game.actors.pop();
    await undo(gift);
    expect(gold()).toEqual([100]);
  });
});

it("runs queued jobs in order, past one that fails", async () => {
  const ran = [];
  const slow = queued(() => new Promise((resolve) => setTimeout(resolve, 5)).then(() => ran.push("slow")));
  const failing = queued(() => Promise.reject(new Error("refused")));
  await Promise.allSettled([slow, failing, queued(async () => ran.push("quick"))]);
  expect(ran).toEqual(["slow", "quick"]);
});
