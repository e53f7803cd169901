/** No dialog scolds before the user has begun, and none loses its answers to a refusal. */
import { dialogOf } from "./support/drawn.js";
import { expect, test } from "./support/fixtures.js";

/** Opens a dialog that wants a count. Its action is refused `refusals` times, each after `delay` milliseconds. */
const open = (tab, options = {}) =>
  tab.start(({ refusals = 0, delay = 0, isPrompt = false }) => {
    const { actOn, askThen, prompt } = source("kernel/applications/form-dialog.ts");
    const { refuse } = source("kernel/rules/refusal.ts");
    const question = { title: "Buy", icon: "gem", confirm: "Buy" };
    const build = (form) => {
      form.search("goods");
      const count = form.integer("count", "Count", { min: 0, max: 9 }) || refuse("KERNEL.Refused.nothingChosen");
      return async () => {
        await new Promise((resolve) => setTimeout(resolve, delay));
        if (refusals-- > 0) refuse("KERNEL.Refused.noScene");
        bench.bought.push(count);
      };
    };
    bench.bought = [];
    if (!isPrompt) return askThen(question, build);
    return prompt(question, build).then((answer) =>
      actOn(
        answer,
        (action) => action(),
        () => true,
      ),
    );
  }, options);

const alertOf = async (tab) => (await dialogOf(tab).texts("[role=alert]"))[0];

test("a dialog says that nothing is chosen only once its button is pressed, and then does nothing", async ({ gm }) => {
  await open(gm);
  expect(await alertOf(gm)).toBe("");
  await gm.fill({ Search: "rope" });
  expect(await alertOf(gm)).toBe("");
  await gm.dialog.confirm();
  expect([await alertOf(gm), gm.dialog.view.isTouched]).toEqual(["Nothing is chosen.", true]);
  expect(await gm.run(() => bench.bought)).toEqual([]);
});

test("a bad value is named as it is typed", async ({ gm }) => {
  await open(gm);
  await gm.fill({ Count: "12" });
  expect([await alertOf(gm), gm.dialog.view.isTouched]).toEqual([expect.stringContaining("from 0 to 9"), true]);
});

test.for([
  ["a quick action", {}],
  ["a slow action", { delay: 700 }],
  ["a card's button", { isPrompt: true }],
])("when %s is refused, its dialog keeps its answers, gives the cause and can try again", async ([, how], { gm }) => {
  await open(gm, { refusals: 1, ...how });
  await gm.fill({ Count: "3" });
  await gm.confirm();
  expect([await alertOf(gm), await dialogOf(gm).value("Count")]).toEqual(["No scene is in view.", "3"]);
  expect([gm.notices, gm.dialog.view.isBlocked]).toEqual([[], false]);
  await gm.fill({ Count: "2" });
  await gm.confirm();
  expect([await gm.run(() => bench.bought), gm.dialog]).toEqual([[2], undefined]);
  expect(await gm.run(() => [...foundry.applications.instances.values()].some(({ title }) => title === "Buy"))).toBe(
    false,
  );
});

test("a second press while the action is under way does nothing", async ({ gm }) => {
  await open(gm, { delay: 100 });
  await gm.fill({ Count: "3" });
  const { dialog } = gm;
  await dialog.confirm();
  await dialog.confirm();
  await gm.table.quiet();
  expect(await gm.run(() => bench.bought)).toEqual([3]);
});

test("a list of those whom a card waits for counts the ones that it does not name", async ({ gm }) => {
  const line = await gm.run(async () => {
    for (let count = 0; count < 7; count++) await bench.place(bench.actor("Goblin"));
    await bench.tm.use(bench.item("Zephyrine", "Flame Burst"), { targets: bench.tokens("Goblin") });
    const [text] = source("kernel/chat/waiting.ts").describeWaiting([bench.last]);
    return source("kernel/utils/localization.ts").localizeText(text);
  });
  expect([line.match(/Goblin/g).length, line]).toEqual([8, expect.stringContaining("2 more")]);
});
