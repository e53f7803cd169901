import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, readFile, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { unzipSync } from "fflate";
import { beforeEach, describe, expect, it } from "vitest";
import { install, link } from "../../tools/install.js";
import { DIST } from "../../tools/paths.js";
import { addresses, zipOf } from "../../tools/release.js";

describe("installing", () => {
  let home, systems, ours;

  beforeEach(async () => {
    home = await mkdtemp(path.join(tmpdir(), "foundry "));
    systems = path.join(home, "Data", "systems");
    ours = path.join(systems, "terra-magia");
    await mkdir(path.join(systems, "other"), { recursive: true });
    return () => rm(home, { recursive: true });
  });

  it.each(["", "Data", "Data/systems"])(
    "finds the place from the folder '%s', and touches nothing else",
    async (folder) => {
      expect(await install(path.join(home, folder))).toBe(ours);
      expect(await readdir(systems)).toEqual(["other", "terra-magia"]);
      expect(await readdir(ours)).toEqual(await readdir(DIST));
    },
  );

  it("replaces an earlier install whole, and a link without following it", async () => {
    await writeFile(path.join(await install(home), "stale.txt"), "");
    expect(await realpath(await link(home))).toBe(await realpath(DIST));
    await install(home);
    expect([path.join(ours, "stale.txt"), path.join(DIST, "system.json")].map(existsSync)).toEqual([false, true]);
  });

  it("refuses a folder that is not Foundry's, and a place that holds something else", async () => {
    await expect(install(path.join(systems, "other"))).rejects.toThrow("not a Foundry data folder");
    await mkdir(ours);
    await writeFile(path.join(ours, "notes.txt"), "mine");
    await expect(install(home)).rejects.toThrow("Move it away");
    expect(await readFile(path.join(ours, "notes.txt"), "utf8")).toBe("mine");
  });
});

describe("a release", () => {
  const environment = { GITHUB_REPOSITORY: "owner/name", GITHUB_REF_TYPE: "tag", GITHUB_REF_NAME: "v1.2.3" };

  it("has a manifest that tracks the latest release and a download that is pinned, or no address at all", () => {
    expect(addresses("1.2.3", environment)).toMatchObject({
      manifest: "https://github.com/owner/name/releases/latest/download/system.json",
      download: "https://github.com/owner/name/releases/download/v1.2.3/terra-magia.zip",
    });
    expect(addresses("1.2.3", {})).toEqual({});
    expect(() => addresses("1.2.4", environment)).toThrow("does not match");
  });

  it("zips the manifest at the root, with the script, the packs and every licence", async () => {
    const files = unzipSync(await zipOf(Buffer.from("stamped")));
    expect(Buffer.from(files["system.json"]).toString()).toBe("stamped");
    expect(Object.keys(files)).toEqual(
      expect.arrayContaining([
        "terra-magia.mjs",
        "packs/injuries/CURRENT",
        "LICENSE",
        "CREDITS.md",
        "packs/TITAN-MAGE-LICENSE.md",
      ]),
    );
  });
});

it("defines every request to the writer in the script that loads at start", async () => {
  const folder = path.join(DIST, "scripts");
  const late = (await readdir(folder)).filter((file) => file.endsWith(".map") && !file.startsWith("system-"));
  const maps = await Promise.all(late.map(async (file) => JSON.parse(await readFile(path.join(folder, file), "utf8"))));
  const definesRequest = (code) => /\b(define(Public)?(Action|Roll|Job)|purpose)(<.*>)?\(/.test(code);
  expect(maps.length).toBeGreaterThan(5);
  expect(
    maps.flatMap(({ sources, sourcesContent }) => sources.filter((_, index) => definesRequest(sourcesContent[index]))),
  ).toEqual([]);
});
