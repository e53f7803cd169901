/** Two GMs and two players act at once, over slow connections, while tabs close in the middle of their writes. */
import { verify } from "../../src/games/terra-magia/rules/state.ts";
import { GEM_PRICE, hasAnOrder, summaryOf } from "./support/history.js";
import { expect, test } from "./support/table.js";

const SEED = Number(process.env.SEED ?? 11);
const ROUNDS = Number(process.env.ROUNDS ?? 170);
const ACTIONS_EACH = 3;
const USERS = [
  { user: "gm", lag: 1, owns: ["Kaede", "Tarun", "Ilse", "Zephyrine"], isGM: true },
  { user: "gm2", lag: 4, owns: ["Kaede", "Tarun", "Ilse", "Zephyrine"], isGM: true },
  { user: "player1", lag: 9, owns: ["Kaede", "Tarun"] },
  { user: "player2", lag: 25, owns: ["Ilse", "Zephyrine"] },
];
const NAMES = USERS[0].owns;

function randomFrom(state) {
  const below = (count) => (state = (state * 48271) % 2147483647) % count;
  return { below, pick: (list) => list[below(list.length)] };
}

/** Runs in the page. Starts the actions, and resolves to their answers when all have one or the tab is cut off. */
function start({ actions, cut }) {
  const { api, tm, actor } = bench;
  const gemOf = (name) => actor(name).items.getName("Gem");
  const work = {
    gold: ({ who, to, amount }) => api.transfer(actor(who), actor(to), { counts: { gold: amount } }),
    gems: ({ who, to, amount }) => api.transfer(actor(who), actor(to), { items: { [gemOf(who)?.id]: amount } }),
    buy: ({ who, amount }) => api.buy(actor(who), game.items.getName("Gem"), { quantity: amount }),
    split: ({ who, to, amount }) => api.splitMoney([actor(who), actor(to)], 2 * amount),
    hit: ({ who, amount }) => tm.damage(actor(who), amount),
    heal: ({ who, amount }) => tm.heal(actor(who), { hp: amount, vp: amount }),
    raise: ({ who }) => tm.setLife(actor(who), "alive"),
    apply: ({ on }) => api.press(game.messages.get(on), "apply", "all"),
    undo: ({ on }) => api.undo(game.messages.get(on)),
  };
  const changedBy = (card) => card?.system.records.at(-1)?.changes.map(({ uuid }) => fromUuidSync(uuid)?.name);
  const answers = [];
  const all = actions.map(async (action, index) => {
    await new Promise((resolve) => setTimeout(resolve, action.delay));
    const answer = await work[action.kind](action).then(
      (card) => ({ answer: "done", card: card?.id, paid: action.kind === "split" ? changedBy(card) : undefined }),
      (error) => ({ answer: error.text ? "refused" : error.stack }),
    );
    if (!bench.isCutOff) answers[index] = answer;
  });
  return Promise.race([Promise.all(all), ...(cut ? [bench.cutting] : [])]).then(() => answers);
}

/** Runs in the page. */
async function readTable(names) {
  await bench.afterWriter();
  const gems = ({ items }) => items.reduce((all, { name, system }) => all + (name === "Gem" ? system.quantity : 0), 0);
  return {
    table: Object.fromEntries(
      names.map(bench.actor).map((one) => [one.name, { ...one.system.state(), gems: gems(one) }]),
    ),
    unfinished: game.messages.filter(({ system }) => system.pending).length,
    wrongIcons: names
      .map(bench.actor)
      .filter((one) => one.statuses.has("dying") !== (one.system.life.state === "dying")).length,
    recovered: game.messages
      .filter(({ system }) => system.records?.some((one) => one.wasRecovered))
      .map(({ id }) => id),
  };
}

/** Runs in the page. Posts a card for the GMs to race for, and clears the log of cards that are past undoing. */
async function postBlast(targets) {
  const old = game.messages.contents.slice(1, -40);
  await ChatMessage.deleteDocuments(old.map(({ id }) => id));
  const card = await bench.tm.use(bench.item("Goblin", "Rockfall"), { targets: targets.map(bench.actor) });
  return card.id;
}

test("thousands of overlapping actions, with tabs closing at random writes, equal some one-at-a-time order", async ({
  join,
}) => {
  test.setTimeout(900_000);
  const { below, pick } = randomFrom(SEED);
  const seatFor = ({ user, lag }) => join(user, `lag=${lag}&canvas=off`);
  const seats = [];
  for (const user of USERS) seats.push(await seatFor(user));
  await seats[0].run(async (price) => {
    await Item.create({ name: "Gem", type: "gear", system: { price } });
    await bench
      .actor("Goblin")
      .createEmbeddedDocuments("Item", [{ name: "Rockfall", type: "spell", system: { damage: "3" } }]);
  }, GEM_PRICE);

  const counts = { done: 0, refused: 0, unanswered: 0, closed: 0 };
  const recovered = new Set();
  let { table } = await seats[0].run(readTable, NAMES);
  let undoable = [];
  // Two windows that open at once cannot be told apart.
  let reopening = Promise.resolve();

  function chooseAction({ owns, isGM }, blast) {
    const who = pick(owns);
    const to = pick(NAMES.filter((name) => name !== who));
    const kind = pick(["gold", "gems", "buy", "hit", "heal", "heal", "undo", ...(isGM ? ["split", "raise"] : [])]);
    const shared = { kind, who, to, delay: below(40), amount: 1 + below({ gold: 300, split: 30, hit: 16 }[kind] ?? 4) };
    if (isGM && blast && below(2)) return { ...shared, ...blast };
    const earlier = undoable.length ? pick(undoable) : undefined;
    return kind !== "undo" ? shared : earlier ? { ...shared, earlier, on: earlier.card } : { ...shared, kind: "buy" };
  }

  async function replaceIfCut(index) {
    if (!(await seats[index].run(() => bench.cutting))) return;
    const reopen = async () => {
      await seats[index].page.close();
      counts.closed++;
      seats[index] = await seatFor(USERS[index]);
    };
    return () => (reopening = reopening.then(reopen));
  }

  for (let round = 0; round < ROUNDS; round++) {
    const targets = NAMES.filter(() => below(4));
    const blast =
      round % 5 || !targets.length
        ? undefined
        : { kind: "apply", targets, amount: 3, on: await seats[0].run(postBlast, targets) };
    if (blast) await seats[1].run(readTable, NAMES);
    const victims = below(7) ? [] : pick([[0], [0], [0], [0, 1], [0, 1], [2], [3], [0, 2]]);
    const plans = USERS.map((user, index) => ({
      actions: Array.from({ length: ACTIONS_EACH }, () => chooseAction(user, blast)),
      cut: victims.includes(index) && { after: below(user.isGM ? 10 : 3), kind: user.isGM ? "write" : "emit" },
    }));
    for (const index of victims)
      await seats[index].run(({ after, kind }) => void bench.cutOff(after, kind), plans[index].cut);
    const answering = seats.map((seat, index) => seat.run(start, plans[index]));
    const replacing = victims.map(async (index) => {
      const replace = await replaceIfCut(index);
      await answering[index];
      await replace?.();
    });
    const armed = victims.map((index) => seats[index]);
    const answers = await Promise.all(answering);
    // A tab that has been cut off is closing, and can no longer be asked.
    await Promise.allSettled(armed.map((seat) => seat.run(() => bench.spare())));
    await Promise.all(replacing);

    const actions = plans
      .flatMap((plan, index) => plan.actions.map((action, place) => ({ ...action, ...answers[index][place] })))
      .map((action, number) => ({ ...action, number }));
    const found = await seats[round % 2].run(readTable, NAMES);
    const story = `round ${round}, closing ${victims}: ${summaryOf(table)} → ${summaryOf(found.table)} ${JSON.stringify(actions)}`;
    expect(actions.filter(({ answer = "done" }) => !["done", "refused"].includes(answer))).toEqual([]);
    expect(hasAnOrder(table, found.table, actions), story).toBe(true);
    expect([found.unfinished, found.wrongIcons], story).toEqual([0, 0]);
    Object.values(found.table).forEach(verify);

    for (const { answer = "unanswered" } of actions) counts[answer]++;
    for (const id of found.recovered) recovered.add(id);
    undoable = actions.filter(
      ({ kind, answer }) => answer === "done" && ["gold", "gems", "buy", "split"].includes(kind),
    );
    table = found.table;
  }
  expect(counts.done).toBeGreaterThan(1_000);
  expect(Math.min(counts.closed, counts.unanswered, recovered.size)).toBeGreaterThan(5);
});
