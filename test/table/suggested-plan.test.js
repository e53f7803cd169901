/** The plan that `suggestTurn` reads off the table. How foes choose is tested in `test/rules/tactics/`. */
import { describe } from "vitest";
import { expect, test, worldOf } from "./support/fixtures.js";

/** An empty scene with a hero at 3,5 and two foes at 9,5 and 9,7. It runs in the GM's tab. */
async function setUp({ gameId, distance = 1 }) {
  const scene = await Scene.create({
    name: "Yard",
    width: 3000,
    height: 2000,
    padding: 0,
    grid: { size: 100, distance, units: "m" },
  });
  await scene.activate().then(bench.idle);
  const isTerra = gameId === "terraMagia";
  const ownership = bench.ownedBy("Player 1");
  bench.hero = (name) =>
    Actor.create({ name, type: isTerra ? "character" : "titanCharacter", ownership, system: { hp: { base: 30 } } });
  bench.foe = async (name) => Actor.create((await bench.fromPack(isTerra ? "foes" : "titan-foes", name)).toObject());
  const pattern = await bench.foe(isTerra ? "Pit Bruiser" : "Wolf Spider");
  bench.ann = await bench.place(await bench.hero("Ann"), bench.space(3, 5));
  bench.foes = [await bench.place(pattern, bench.space(9, 5)), await bench.place(pattern, bench.space(9, 7))];
  bench.suggest = (who = bench.foes, changes = undefined) =>
    source("kernel/features/suggested-turn/plan.ts").suggestTurn(
      who.map((one) => (one.actor ?? one).system),
      changes,
    );
  /** Each turn in a few words. */
  bench.planned = async (...inputs) =>
    (await bench.suggest(...inputs)).turns.map(({ steps, reason }) => {
      const words = steps.map(({ kind, path, name, targets = [], action }) =>
        kind === "move"
          ? `to ${path.at(-1).x / 100},${path.at(-1).y / 100}`
          : [action ?? name, ...targets.map((uuid) => fromUuidSync(uuid).name)].join(" "),
      );
      return [...words, ...(reason ? [game.i18n.localize(reason.key)] : [])].join("; ");
    });
}

async function yard(open, gameId, options) {
  const table = open({ ...worldOf(gameId), actors: [], scenes: [] });
  const gm = await table.join("gm");
  await gm.run(setUp, { gameId, ...options });
  return { gm, table };
}

const FIRST_TURNS = {
  terraMagia: ["to 4,5; Sledge Ann; Sledge Ann", "to 4,6; Sledge Ann; Sledge Ann"],
  titanMage: ["to 4,5; Bite Ann", "to 4,6; Bite Ann"],
};

for (const [gameId, firstTurns] of Object.entries(FIRST_TURNS))
  describe(gameId, () => {
    test("a plan is plain data, is the same each time, writes nothing and throws no die", async ({ open }) => {
      const { gm } = await yard(open, gameId);
      const found = await gm.run(async () => {
        await bench.fight(...bench.foes, bench.ann).then(bench.idle);
        const world = () =>
          JSON.stringify([game.actors, game.scenes, game.messages, game.combats].map((all) => all.contents));
        const before = world();
        let dice = 0;
        CONFIG.Dice.randomUniform = () => ++dice && 0.5;
        const plans = [await bench.suggest(), await bench.suggest()];
        await bench.idle();
        return {
          plans,
          json: JSON.stringify(plans[0]),
          dice,
          isSame: world() === before,
          words: await bench.planned(),
        };
      });
      expect(found).toMatchObject({ dice: 0, isSame: true, words: firstTurns });
      expect(found.plans).toEqual([JSON.parse(found.json), JSON.parse(found.json)]);
      expect(found.plans[0].turns[0].steps[0]).toEqual({ kind: "move", path: [{ x: 400, y: 500 }], length: 5 });
    });

    test("it starts from the actions that a foe has left", async ({ open }) => {
      const { gm } = await yard(open, gameId);
      const plans = await gm.run(async (gameId) => {
        const [foe] = bench.foes;
        await bench.fight(foe, bench.ann).then(bench.idle);
        await foe.move(bench.space(4, 5), { method: "dragging" }).then(bench.idle);
        const seen = [];
        for (let attacks = 0; attacks < 3; attacks++) {
          seen.push(...(await bench.planned([foe])));
          const [step] = (await bench.suggest([foe])).turns[0].steps;
          if (step) await bench.api[gameId].attack(foe.actor.items.get(step.item), { targets: [bench.ann] });
        }
        return seen;
      }, gameId);
      const spent = "It has no actions left.";
      expect(plans).toEqual(
        gameId === "terraMagia" ? ["Sledge Ann; Sledge Ann", "Sledge Ann", spent] : ["Bite Ann", spent, spent],
      );
    });

    test("a foe knows nothing of a hidden or invisible token, nor of one behind a shut door, until it opens", async ({
      open,
    }) => {
      const { gm } = await yard(open, gameId);
      const plans = await gm.run(async () => {
        const lurker = await bench.place(await bench.hero("Lurker"), { ...bench.space(8, 5), hidden: true });
        const withLurker = await bench.planned();
        const ambushed = await bench.planned(bench.foes, { [bench.foes[0].actor.uuid]: { target: lurker.actor.uuid } });
        await lurker.update({ hidden: false });
        await lurker.actor.toggleStatusEffect("invisible", { active: true });
        const withInvisible = await bench.planned();
        await lurker.delete();
        const [door] = await canvas.scene.createEmbeddedDocuments("Wall", [{ c: [700, 0, 700, 2000], door: 1 }]);
        const shut = await bench.planned();
        await door.update({ ds: 1 });
        return [
          withLurker,
          withInvisible,
          ambushed.map((turn) => turn.includes("Lurker")),
          shut,
          await bench.planned(),
        ];
      });
      expect(plans).toEqual([
        firstTurns,
        firstTurns,
        [true, false],
        Array(2).fill("It sees nobody to fight."),
        firstTurns,
      ]);
    });

    test("the GM's changes are kept, the rest is planned around them, and what cannot be is refused", async ({
      open,
    }) => {
      const { gm } = await yard(open, gameId);
      const [moved, skipped, aimed, ...refusals] = await gm.run(async () => {
        const bo = await bench.place(await bench.hero("Bo"), bench.space(9, 12));
        await canvas.scene.createEmbeddedDocuments("Wall", [{ c: [1200, 0, 1200, 2000] }]);
        const [first, second] = bench.foes.map(({ actor }) => actor.uuid);
        const refused = (change) => bench.refusal(bench.suggest(bench.foes, { [first]: change }));
        return [
          await bench.planned(bench.foes, { [second]: { to: bench.space(4, 5) } }),
          await bench.planned(bench.foes, { [first]: { skip: true }, [second]: { to: "stay" } }),
          await bench.planned(bench.foes.slice(0, 1), { [first]: { target: bo.actor.uuid } }),
          await refused({ to: bench.space(13, 5) }),
          await refused({ to: bench.space(3, 5) }),
          await refused({ to: bench.space(9, 7) }),
          await refused({ item: "nothing" }),
          await refused({ target: "Actor.nobody" }),
          await refused({ to: { x: "left" } }),
        ];
      });
      expect(moved[0]).not.toContain("to 4,5");
      expect(moved[1]).toMatch(/^to 4,5/);
      expect(skipped).toEqual(["It is left out of this turn.", "It stays where it is, and nobody is in range."]);
      expect(aimed[0]).toMatch(/^to 9,11(; \w+ Bo)*$/);
      expect(refusals.map((one) => one.split(".").at(-1))).toEqual([
        "walled",
        "taken",
        "taken",
        "noSuchItem",
        "notThere",
        "point",
      ]);
    });

    test("with no token, a foe attacks the party as if all were in reach", async ({ open }) => {
      const { gm } = await yard(open, gameId);
      const plan = await gm.run(async () => {
        const foe = bench.foes[0].baseActor;
        await canvas.scene.delete();
        return { words: await bench.planned([foe]), token: (await bench.suggest([foe])).turns[0].token };
      });
      expect(plan).toEqual({
        token: null,
        words: [gameId === "terraMagia" ? "Sledge Ann; Sledge Ann; Sledge Ann" : "Bite Ann"],
      });
    });

    test("an old foe's manner follows from its attacks", async ({ open }) => {
      const { gm } = await yard(open, gameId);
      const manners = await gm.run(
        async (names) => {
          const foes = await Promise.all(names.map(bench.foe));
          for (const foe of foes) await foe.update({ "system.manner": "" });
          return (await bench.suggest(foes)).turns.map(({ manner }) => manner);
        },
        gameId === "terraMagia" ? ["Foreman Krake", "Company Marksman"] : ["Arakin Warrior", "Arakin Sharpshooter"],
      );
      expect(manners).toEqual(["closesIn", "keepsDistance"]);
    });
  });

test("a player gets no plan, and neither do too many foes", async ({ open }) => {
  const { gm, table } = await yard(open, "terraMagia");
  const player = await table.join("player1");
  const asked = (count) =>
    bench.refusal(
      source("kernel/features/suggested-turn/plan.ts").suggestTurn(Array(count).fill(bench.actor("Ann").system)),
    );
  expect(await player.run(asked, 1)).toMatch(/GM/i);
  expect(await gm.run(asked, 51)).toBe("KERNEL.Plan.tooMany");
});

test("speed and reach are in the scene's own scale", async ({ open }) => {
  const { gm } = await yard(open, "terraMagia", { distance: 2 });
  const { words, plan } = await gm.run(async () => ({ words: await bench.planned(), plan: await bench.suggest() }));
  expect(words[0]).toBe("to 4,5; Sledge Ann");
  expect(plan.turns[0].steps[0].length).toBe(10);
});

test("a planned area is marked on the map, with no arrows to those in it", async ({ open }) => {
  const { gm } = await yard(open, "terraMagia");
  const marked = await gm.run(async () => {
    await bench.place(await bench.hero("Bo"), bench.space(3, 6));
    const krake = await bench.place(await bench.foe("Foreman Krake"), bench.space(10, 10));
    const plan = await bench.suggest([krake]);
    const steps = plan.turns[0].steps.filter((step) => step.area);
    const [mark] = source("kernel/features/action-bar/plan-view.ts").marksOf({ turns: [{ ...plan.turns[0], steps }] });
    return { caught: steps[0].targets.length, areas: mark.areas.length, arrows: mark.targets.length };
  });
  expect(marked).toEqual({ caught: 2, areas: 1, arrows: 0 });
});

test("a planned area catches at the table whom the plan says, and no friend", async ({ open }) => {
  const { gm } = await yard(open, "terraMagia");
  const { planned, caught } = await gm.run(async () => {
    await bench.place(await bench.hero("Bo"), bench.space(3, 6));
    await bench.foes[0].update(bench.space(4, 5));
    const krake = await bench.place(await bench.foe("Foreman Krake"), bench.space(10, 10));
    const { area, targets } = (await bench.suggest([krake])).turns[0].steps.find((step) => step.area);
    const { ActorModel } = source("kernel/data/index.ts");
    const inside = source("kernel/canvas/index.ts").caughtIn(area, ActorModel);
    return { planned: targets.map((uuid) => fromUuidSync(uuid).name), caught: inside.map(({ token }) => token.name) };
  });
  expect([planned, caught]).toEqual([
    ["Ann", "Bo"],
    ["Ann", "Bo"],
  ]);
});

test("a fallen foe in Titan Mage stands up first, and the table carries that out", async ({ open }) => {
  const { gm } = await yard(open, "titanMage");
  const { words, after } = await gm.run(async () => {
    const [foe] = bench.foes;
    await foe.update(bench.space(4, 5));
    await bench.fight(foe, bench.ann).then(bench.idle);
    await foe.actor.update({ "system.conditions.fallen": 1 });
    const planned = await bench.planned([foe]);
    const { forecastRules } = source("games/titan-mage/actions/fighters.ts");
    await forecastRules.perform(foe.actor.system, (await bench.suggest([foe])).turns[0].steps[0]);
    return { words: planned, after: [foe.actor.system.conditions.fallen, foe.actor.system.turn.minor] };
  });
  expect([words, after]).toEqual([["standUp; Bite Ann"], [0, 1]]);
});
