/** What the system declares, and what it refuses to touch. */
import { readSources } from "../../tools/build/packs.js";
import { expect, test } from "./support/fixtures.js";
import { said } from "./support/matchers.js";

test("the manifest declares every type that has a model, and every pack's data survives its model", async ({ gm }) => {
  const types = await gm.run(() =>
    Object.entries(game.system.documentTypes).map(([name, declared]) => [
      Object.keys(declared).sort(),
      Object.keys(CONFIG[name].dataModels).sort(),
    ]),
  );
  // The server still has to accept format 1's "boon", which every client reads as an effect.
  for (const [declared, modelled] of types) expect(declared.filter((type) => type !== "boon")).toEqual(modelled);
  const sources = (await readSources()).filter(({ data }) => data.system);
  const loaded = await gm.run(
    (all) =>
      Promise.all(
        all.map(async ({ pack, id }) => (await game.packs.get(`terra-magia.${pack}`).getDocument(id)).toObject()),
      ),
    sources,
  );
  /** The build turns a keeper's icon into a picture. */
  const built = (system) => {
    const { icon, ...keeper } = system.keeper ?? {};
    return icon ? { ...system, keeper: { ...keeper, img: expect.stringContaining(icon) } } : system;
  };
  for (const [index, { file, data }] of sources.entries())
    expect(loaded[index], file).toMatchObject({
      system: built(data.system),
      ...(data.items && { items: data.items.map(({ system = {} }) => ({ system })) }),
    });
});

test("a world from a newer release is reported and not rewritten", async ({ gm }) => {
  await gm.run(() => game.settings.set("terra-magia", "format", 4));
  await gm.reload();
  expect(gm.notice).toMatch("newer release");
  const [answer, isSame] = await gm.run(async () => {
    const before = JSON.stringify(game.data);
    await bench.actor("Kaede").update({ "system.gold": 1 });
    return [await bench.refusal(bench.tm.damage(bench.actor("Kaede"), 1)), before === JSON.stringify(game.data)];
  });
  expect([answer, isSame]).toEqual([said("saved by a newer release"), true]);
});
