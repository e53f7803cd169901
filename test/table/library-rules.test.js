/** The rules that the compendiums' items carry: all can be read, and Terra Magia's do what their entries promise. */
import { describe } from "vitest";
import { test } from "./support/arena.js";
import { expect } from "./support/fixtures.js";
import { said } from "./support/matchers.js";

/** Runs in the tab. A shipped item, or an actor's, with what is wrong with its rules and how many effects they name. */
async function checkShippedRules() {
  const { requireReadableRules } = source("kernel/data/sentences/item-sentences.ts");
  const { keyOfName } = source("kernel/engine/item-rules/sources.ts");
  const packs = game.packs.filter(({ documentName }) => ["Item", "Actor"].includes(documentName));
  const entries = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
  const items = entries.flatMap((entry) => entry.items?.contents ?? entry);

  function check({ name, system: { kind, stored } }) {
    const { effectType, book } = kind.ruleWords;
    const effects = entries.filter(({ type }) => type === effectType);
    const uuids = effects.map(({ uuid }) => uuid);
    const keys = [...book.conditions, ...effects.map(keyOfName)];
    const { modifiers = [], triggers = [], aura } = stored;
    const conditions = [...modifiers, ...triggers].flatMap((rule) => rule.if ?? []);
    const doing = (deed) => triggers.flatMap(({ then }) => then).filter((row) => row.do === deed);
    const named = [
      ...conditions.filter(({ test }) => ["has", "lacks"].includes(test)).map(({ value }) => [value, keys]),
      ...doing("endEffect").map(({ effect }) => [effect, keys]),
      ...doing("effect").map(({ effect }) => [effect, [...book.conditions, ...uuids]]),
      ...(aura?.effect ? [[aura.effect, uuids]] : []),
    ];
    const faults = named.filter(([effect, known]) => !known.includes(effect)).map(([effect]) => `no ${effect}`);
    if (triggers.some(({ cost, ask }) => (cost.action || cost.mp) && !ask)) faults.push("a cost that does not ask");
    try {
      requireReadableRules(kind, stored);
    } catch (error) {
      faults.push(error.message);
    }
    return { named: named.length, faults: faults.map((fault) => `${name}: ${fault}`) };
  }

  return items.filter(({ system }) => system.kind.ruleWords).map(check);
}

test("every shipped item's rules can be read, and name effects that exist", async ({ gm }) => {
  const checked = await gm.run(checkShippedRules);
  expect(checked.flatMap(({ faults }) => faults)).toEqual([]);
  expect(checked.filter(({ named }) => named).length).toBeGreaterThan(20);
});

test("the editor's examples give effects that are shipped", async ({ gm }) => {
  const names = await gm.run(async () => {
    const examples = JSON.stringify(CONFIG.Item.dataModels.perk.ruleWords.examples);
    const effects = await Promise.all(examples.match(/Compendium[^"]+/g).map((uuid) => fromUuid(uuid)));
    return effects.map((effect) => effect?.name);
  });
  expect(new Set(names)).toEqual(new Set(["Prone", "Emboldened"]));
});

describe("Bloodthirst", () => {
  test("gives 1 VP for a foe who drops and none for a wound, and Undo takes it back", async ({ arena }) => {
    const seen = await arena.gm.run(async () => {
      await bench.give(bench.one("Hero"), "perks", "Bloodthirst");
      await bench.set("Brute", { hp: { value: 8 } });
      const pools = () => [bench.vp("Hero"), ...bench.hp("Brute")];
      await bench.hit("Hero", "Brute");
      const wounded = pools();
      const card = await bench.hit("Hero", "Brute");
      const dropped = pools();
      const text = await bench.textOf(card);
      await bench.api.undo(card);
      return { wounded, dropped, text, undone: pools() };
    });
    expect(seen).toEqual({ wounded: [0, 4], dropped: [1, 0], text: said("Bloodthirst"), undone: [0, 4] });
  });

  test("counts in the forecast, where 1 VP is all that lets a fighter outlast two foes", async ({ arena }) => {
    const [without, withIt] = await arena.gm.run(async () => {
      const knife = { name: "Knife", type: "weapon", system: { damage: "1", equipped: true } };
      const system = { hp: { base: 1 }, vp: { base: 5, value: 0 }, stats: { power: { value: 4 } } };
      const [hero, foe] = await Actor.createDocuments(
        ["Duellist", "Rival"].map((name) => ({ name, type: "npc", system, items: [knife] })),
      );
      const odds = async () => (await bench.tm.forecast({ party: [hero], foes: [foe, foe], fights: 400 })).win;
      const plain = await odds();
      await bench.give(hero, "perks", "Bloodthirst");
      return [plain, await odds()];
    });
    expect(withIt).toBeGreaterThan(without + 0.05);
  });
});

describe("a mod, once it is fitted,", () => {
  /** Runs in the tab. */
  async function hitWith([name, dice]) {
    const mod = await bench.give(bench.one("Hero"), "equipment", name);
    await bench.tm.fitMod(mod, bench.one("Hero").items.getName("Sword"));
    await bench.hit("Hero", "Brute", 16, dice);
    return [...bench.hp("Brute"), bench.vp("Hero")];
  }

  test("adds 1d6 fire", async ({ arena }) =>
    expect(await arena.gm.run(hitWith, ["Cinder Chamber", "d6:5"])).toEqual([11, 0]));

  test("drains half of the damage", async ({ arena }) =>
    expect(await arena.gm.run(hitWith, ["Leech Wire", ""])).toEqual([16, 2]));
});

test("the Pacemaker's repairs stop for a round after water hits it", async ({ arena }) => {
  const mended = await arena.gm.run(async () => {
    const { items } = await bench.fromPack("foes", "The Pacemaker");
    await bench.one("Brute").createEmbeddedDocuments("Item", [items.getName("Self-Repair").toObject()]);
    await bench.one("Hero").items.getName("Sword").update({ "system.damageType": "water" });
    await bench.begin();
    await bench.hit("Hero", "Brute");
    const afterRound = async () => {
      for (let turn = 0; turn < 4; turn++) await bench.next();
      return bench.hp("Brute")[0];
    };
    return [await afterRound(), await afterRound()];
  });
  expect(mended).toEqual([16, 19]);
});
