/** Foes to order, a level stronger or weaker, and `balance`. */
import { plainParty } from "../support/plain-party.js";
import { sheetOf } from "./support/drawn.js";
import { expect, test, worldOf } from "./support/fixtures.js";

const GAMES = ["terraMagia", "titanMage"];
const ROLES = ["brute", "archer", "caster", "swarm", "boss"];

test.for(GAMES)(
  "%s: five brutes of level 1 are safe for any new party, and five of level 5 beat a good one",
  async (id, { open }) => {
    const gm = await open(worldOf(id)).join("gm");
    const winsOf = async (isBare, level) =>
      gm.run(
        async ([id, level, uuids]) => {
          const api = game.system.api[id];
          const foes = Array(5).fill(await api.makeFoe({ level, role: "brute" }));
          return (await api.forecast({ party: uuids.map((uuid) => fromUuidSync(uuid)), foes, fights: 80 })).win;
        },
        [id, level, await gm.run(plainParty, [id, 1, isBare])],
      );
    expect(await winsOf(true, 1)).toBeGreaterThan(0.9);
    expect(await winsOf(false, 5)).toBeLessThan(0.25);
  },
);

test.for(GAMES)(
  "%s: each role is a whole foe, marked as ours, and the forecast uses all that it has",
  async (id, { open }) => {
    const gm = await open(worldOf(id)).join("gm");
    const made = await gm.run(
      async ([id, roles]) => {
        const rules = await source("kernel/config/index.ts").activeGame().forecaster();
        const found = [];
        for (const role of roles)
          for (const level of [1, 16]) {
            const { system, items, prototypeToken } = await game.system.api[id].makeFoe({ level, role });
            const attacks = rules.optionsOf(system).filter((option) => option.role === "attack");
            found.push({
              kept: [system.role, system.level].join() === [role, level].join(),
              isWhole: attacks.length > 0 && Boolean(system.manner) && prototypeToken.disposition === -1,
              hasRule: items.some((item) => item.system.modifiers?.length || item.system.triggers?.length),
              unused: rules.usablesOf(system).filter((item) => !attacks.some(({ means }) => means.id === item.id))
                .length,
              source: system.source,
            });
          }
        return found;
      },
      [id, ROLES],
    );
    const whole = { kept: true, isWhole: true, hasRule: true, unused: 0, source: expect.stringContaining("ours") };
    expect(made).toEqual(Array(10).fill(whole));
  },
);

test("an order is read as people type it, a bad one names its cause, and a player gives none", async ({ gm, join }) => {
  const [name, level, before] = await gm.run(async () => {
    const foe = await bench.tm.makeFoe({ level: " +3 ", role: " ARCHER", name: "<b>Vex</b>" });
    return [foe.prototypeToken.name, foe.system.level, game.actors.size];
  });
  expect([name, level]).toEqual(["<b>Vex</b>", 3]);
  const refusals = await gm.run(() =>
    Promise.all(
      [{ level: 21 }, { level: 0 }, { role: "bard" }, { lvl: 2 }].map((one) => bench.refusal(bench.tm.makeFoe(one))),
    ),
  );
  expect(refusals.join("\n")).toMatch(/1 to 20.*\n.*1 to 20.*\n.*bard.*\n.*lvl/);
  const player = await join("player1");
  expect(await player.run(() => bench.refusal(bench.tm.makeFoe({})))).toMatch("GM");
  expect(await gm.run(() => game.actors.size)).toBe(before);
});

test("a foe that is renamed takes its token along", async ({ gm }) => {
  await gm.run(() => bench.tm.makeFoe({ role: "boss" }));
  const sheet = await sheetOf(gm, "Boss");
  await sheet.press("Edit");
  const { uuid } = await gm.run(() => bench.actor("Boss"));
  await (await sheetOf(gm, uuid)).type("Name", "Ossuary Warden");
  expect(await gm.run((uuid) => fromUuidSync(uuid).prototypeToken.name, uuid)).toBe("Ossuary Warden");
});

test.for([
  ["terraMagia", "foes"],
  ["titanMage", "titan-foes"],
])(
  "%s: every shipped foe gains with a level, loses with one, and comes back just as it was",
  async ([id, pack], { open }) => {
    const gm = await open(worldOf(id)).join("gm");
    const faults = await gm.run(async (pack) => {
      const { changeLevel } = source("kernel/features/foes/index.ts");
      const found = [];
      for (const given of await game.packs.get(`terra-magia.${pack}`).getDocuments()) {
        const foe = await Actor.create(game.actors.fromCompendium(given));
        const stored = () => JSON.stringify([foe.system.stored, foe.items]);
        const [before, { level }, health] = [stored(), foe.system, [foe.system.hp.value]];
        for (const by of [1, -1, 0]) {
          await changeLevel(foe.system, level + by);
          health.push(foe.system.hp.value);
        }
        const [own, stronger, weaker] = health;
        if (stored() !== before || stronger <= own || (weaker >= own && own > 1)) found.push([foe.name, health]);
      }
      return found;
    }, pack);
    expect(faults).toEqual([]);
  },
);

test("one token is made stronger from its sheet, keeps its wound, and hits harder", async ({ gm }) => {
  const { uuid } = await gm.run(async () => {
    const { actor } = await bench.place(await bench.tm.makeFoe({ role: "brute" }));
    await bench.tm.damage(actor, 3);
    return actor;
  });
  const sheet = await sheetOf(gm, uuid);
  const numbers = (uuid) => {
    const { level, hp, vp } = fromUuidSync(uuid).system;
    return { level, health: hp.max + vp.max, wound: vp.max - vp.value };
  };
  const before = await gm.run(numbers, uuid);
  expect(await sheet.text()).toContain("1d8+1");
  for (let times = 0; times < 2; times++) await sheet.press(/^A level stronger/);
  const made = await gm.run(numbers, (await gm.run(() => bench.tm.makeFoe({ level: 3 }))).uuid);
  const after = await gm.run(numbers, uuid);
  expect(after).toMatchObject({ level: 3, wound: 3 });
  expect(Math.abs(after.health - made.health)).toBeLessThanOrEqual(1);
  expect(await sheet.text()).toMatch(/Made Stronger/);
  expect(await sheet.text()).toContain("1d8+5");
  expect(await gm.run(numbers, (await gm.run(() => bench.actor("Brute"))).uuid)).toEqual({ ...before, wound: 0 });
});

test("a balance is the forecast of its own list, and holds within five points under other seeds", async ({ gm }) => {
  const { found, again, others } = await gm.run(async () => {
    const party = bench.api.party().slice(0, 1);
    const foes = [await bench.fromPack("foes", "Scrap Hound"), bench.actor("Goblin")];
    const { foes: list, win } = await bench.tm.balance({ party, foes, win: "75 %", seed: 7 });
    const wins = [];
    for (const seed of [7, 8, 9]) wins.push((await bench.tm.forecast({ party, foes: list, seed })).win);
    return {
      found: { win, isOfThose: list.every((foe) => foes.includes(foe)) },
      again: wins[0],
      others: wins.slice(1),
    };
  });
  expect(found).toEqual({ win: again, isOfThose: true });
  for (const win of others) expect(Math.abs(win - found.win)).toBeLessThanOrEqual(0.05);
});

test("a balance that cannot be searched for names the cause", async ({ gm, join }) => {
  const refusals = await gm.run(() => {
    const foes = bench.actor("Goblin");
    const calls = [{ win: 0.5 }, { foes, win: 75 }, { foes, win: "nasty" }, { foes: bench.actor("Kaede") }];
    return Promise.all(calls.map((options) => bench.refusal(bench.tm.balance(options))));
  });
  expect(refusals.join("\n")).toMatch(/living foe.*\n“75” is no share.*\n“nasty”.*\nKaede is in the party/);
  const player = await join("player1");
  expect(await player.run(() => bench.refusal(bench.tm.balance({ foes: game.user.character })))).toMatch("GM");
});
