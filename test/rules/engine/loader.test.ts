import { expect, it, vi } from "vitest";
import { Loader } from "../../../src/kernel/engine/index.ts";
import { refuse } from "../../../src/kernel/rules/index.ts";
import { fc, refusalOf } from "../support.ts";

it("loads each value once, and takes back each run that had to stop", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom("a", "b", "c", "d")), async (keys) => {
      const loader = new Loader();
      const loaded = [];
      let done = [];
      const load = (key) => async () => loaded.push(key) && key.toUpperCase();
      const work = () => keys.map((key) => done.push(loader.get(key, load(key)))).length;
      expect(await loader.run(work, () => (done = []))).toBe(keys.length);
      expect([done, loaded]).toEqual([keys.map((key) => key.toUpperCase()), [...new Set(keys)]]);
    }),
  );
});

it("keeps a value for later runs, even an empty one", async () => {
  const loader = new Loader();
  const load = vi.fn().mockResolvedValueOnce(undefined).mockResolvedValue("again");
  const work = () => loader.get("key", load);
  expect([await loader.run(work), await loader.run(work), load.mock.calls.length]).toEqual([undefined, undefined, 1]);
});

it("throws a load's refusal where the value is asked for", async () => {
  const loader = new Loader();
  expect(await loader.run(() => refusalOf(() => loader.get("key", async () => refuse("gone"))))).toBe("gone");
});

it("passes on any other failure of a load, and tries again in a later run", async () => {
  const loader = new Loader();
  const load = vi.fn().mockRejectedValueOnce(new Error("offline")).mockResolvedValue(1);
  const work = () => loader.get("key", load);
  await expect(loader.run(work)).rejects.toThrow("offline");
  expect(await loader.run(work)).toBe(1);
});

it("passes on a failure of the work, and does not run it again", async () => {
  const work = vi.fn(() => refuse("tooFew"));
  await expect(new Loader().run(work)).rejects.toThrow("tooFew");
  expect(work).toHaveBeenCalledOnce();
});

it("names a value that is asked for outside a run", () => {
  expect(() => new Loader().get("hound", async () => 1)).toThrow("hound");
});
