/** The parts of Foundry's API that the sandbox covers with no page. */
import { expect, test } from "./support/fixtures.js";

const ROLLS = [
  ["4d6kh3", "d6:1,4,5,6", 15],
  ["2d20kl + 1", "d20:7,12", 8],
  ["3d6dh", "d6:1,4,6", 5],
  ["3d6dl", "d6:1,4,6", 10],
  ["1d6x", "d6:6,6,2", 14],
  ["1d6xo", "d6:6,6", 12],
  ["2d6x1>=5", "d6:5,6,1", 12],
  ["1d6r1", "d6:1,1", 1],
  ["1d6rr<3", "d6:1,2,4", 4],
  ["2d6min3max5", "d6:1,6", 8],
  ["3d10cs>=6df=1", "d10:1,6,9", 1],
  ["3d6cf<3", "d6:1,2,3", 2],
  ["2d6cs<=(@might)", "d6:3,4", 1],
  ["2d6ms>=7", "d6:5,5", 3],
  ["d%", "d100:42", 42],
  ["4df", "df:1,1,0,-1", 1],
  ["(1d4)d(2 * 3)", "d4:2 d6:3,4", 7],
  ["{1d8, 1d6}kh + @might", "d8:2 d6:5", 8],
  ["floor(1d6[fire] / 2) * -2 - -1", "d6:5", -3],
  ["-1d4 + max(@missing, 2)", "d4:3", -1],
];

test("the usual notation comes to the right total, and survives being stored", async ({ gm }) => {
  const totals = await gm.run(async (cases) => {
    const found = [];
    for (const [formula, faces] of cases) {
      bench.dice(faces);
      const roll = await new Roll(formula, { might: 3 }).evaluate();
      const back = Roll.fromJSON(JSON.stringify(roll));
      const isSame = JSON.stringify(back) === JSON.stringify(roll) && back._evaluateTotal() === roll.total;
      found.push([formula, faces, isSame ? roll.total : "changed"]);
    }
    return found;
  }, ROLLS);
  expect(totals).toEqual(ROLLS);
  expect(
    await gm.run(() => ["1d6 + @a", "1d6 +", "fish", "1000d6", "nope(1)"].filter((one) => Roll.validate(one))),
  ).toEqual(["1d6 + @a"]);
  expect(await gm.run(() => new Roll("d8+2").terms.map((term) => term.constructor.name))).toEqual([
    "Die",
    "OperatorTerm",
    "NumericTerm",
  ]);
  await expect(gm.run(() => new Roll("1d6").evaluateSync())).rejects.toThrow("synchronously");
  await expect(gm.run(() => new Roll("1d1x").evaluate())).rejects.toThrow("never stops");
});

test("a name that is not covered can be subclassed, and fails when it is used", async ({ join, table }) => {
  const gm = await join("gm", { core: 13 });
  await gm.run(() => void (bench.Layer = class extends foundry.canvas.layers.TokenLayer {}));
  await expect(gm.run(() => new bench.Layer())).rejects.toThrow("does not cover foundry.canvas.layers.TokenLayer");
  await expect(gm.run(() => foundry.utils.benchmark())).rejects.toThrow("does not cover foundry.utils.benchmark");
  await expect(gm.run(() => new CONFIG.ux.ContextMenu(document.body, "a", []))).rejects.toThrow("jQuery");
  expect(await gm.run(() => globalThis.Actors === foundry.documents.collections.Actors)).toBe(true);
  await gm.run(() => Hooks.on("renderChatMessage", () => {}));
  expect(table.errors.splice(0)).toEqual(
    ["Actors is deprecated", "renderChatMessage"].map((cause) => expect.stringContaining(cause)),
  );
});
