/** Foes of one kind share a place in the tracker. */
import { expect, test as base, worldOf } from "./support/fixtures.js";
import { leave } from "./support/playing.js";

/** Runs in each tab. The goblins are numbered from 1, and Kaede and Ilse are the players'. */
function addHelpers() {
  const groups = source("kernel/utils/groups.ts");
  const fighter = (name) => game.combat.combatants.getName(typeof name === "number" ? `Goblin (${name})` : name);
  Object.assign(bench, {
    fighter,
    places: () => groups.placesIn(game.combat).map(groups.groupName),
    acting: () => groups.groupName(groups.actingIn(game.combat)),
    next: () => game.combat.nextTurn().then(bench.idle),
    part: (...names) => source("kernel/table/turns/groups.ts").partFromGroup(names.map(fighter)).then(bench.idle),
    rejoin: (name) => source("kernel/table/turns/groups.ts").joinGroup(fighter(name)).then(bench.idle),
    /** The damage that each goblin has taken. */
    lost: () => [1, 2, 3, 4].map((number) => 50 - fighter(number).actor.system.hp.value),
    /** Each goblin takes 1 as its turn starts and 10 as it ends. */
    async curse() {
      const ticks = [
        { when: "start", kind: "direct", formula: "1" },
        { when: "end", kind: "direct", formula: "10" },
      ];
      const curse = await Item.create({ name: "Curse", type: "effect", system: { ticks } });
      for (const number of [1, 2, 3, 4]) await bench.api.applyEffect(fighter(number).actor, curse);
    },
  });
}

/** Kaede, then four goblins, then Ilse. It is Kaede's turn. */
async function stage() {
  const goblin = bench.actor("Goblin");
  await goblin.update({ "system.hp": { base: 50, value: 50 } });
  await bench.place(goblin);
  for (const [index, token] of bench.tokens("Goblin").entries()) await token.update({ name: `Goblin (${index + 1})` });
  const goblins = canvas.scene.tokens.filter(({ actorId }) => actorId === goblin.id);
  await TokenDocument.createCombatants([...bench.tokens("Kaede"), ...goblins, ...bench.tokens("Ilse")]);
  await game.combat.setInitiative(bench.fighter("Kaede").id, 40);
  await game.combat.setInitiative(bench.fighter("Ilse").id, 2);
  bench.dice("d20:10");
  await game.combat.rollAll();
  await game.combat.startCombat().then(bench.idle);
}

const test = base.extend({
  join: ({ table }, use) =>
    use(async (user, options) => {
      const tab = await table.join(user, options);
      await tab.run(addHelpers);
      return tab;
    }),
  async gm({ join }, use) {
    const gm = await join("gm");
    await gm.run(stage);
    await use(gm);
  },
});

const next = (tab) => tab.run(() => bench.next().then(bench.acting));
const places = (tab) => tab.run(() => bench.places());
const lost = (tab) => tab.run(() => bench.lost());
const cards = (tab) => tab.run(() => game.messages.filter(({ visible }) => visible).length);

async function finishRound(gm) {
  const round = await gm.run(() => game.combat.round);
  while ((await gm.run(() => game.combat.round)) === round) await next(gm);
}

test("foes of one kind who roll together have one roll and one place", async ({ gm }) => {
  expect(await places(gm)).toEqual(["Kaede", "Goblin ×4", "Ilse"]);
  const card = await gm.run(async () => [bench.last.rolls.length, await bench.textOf(bench.last)]);
  expect(card).toEqual([1, expect.stringMatching("For a group of 4")]);
});

test("foes who roll one at a time keep their own places, even on a tie", async ({ gm }) => {
  await gm.run(async () => {
    bench.dice("d20:5,5");
    for (const number of [1, 2]) await game.combat.rollInitiative([bench.fighter(number).id]);
  });
  expect((await places(gm)).toSorted()).toEqual(["Goblin (1)", "Goblin (2)", "Goblin ×2", "Ilse", "Kaede"]);
});

test("Next turn and Previous turn step over the whole group, and a player can end their turn", async ({ gm, join }) => {
  const player = await join("player1");
  const back = () => gm.run(() => game.combat.previousTurn().then(bench.acting));
  expect([await next(player), await next(gm), await back(), await back()]).toEqual([
    "Goblin ×4",
    "Ilse",
    "Goblin ×4",
    "Kaede",
  ]);
});

test("a group at either end of the order steps the round", async ({ gm }) => {
  await gm.run(() => Promise.all(["Kaede", "Ilse"].map((name) => bench.fighter(name).delete())));
  const rounds = await gm.run(async () => {
    const seen = [];
    for (const step of ["nextTurn", "nextTurn", "previousTurn"])
      seen.push(await game.combat[step]().then(() => game.combat.round));
    return seen;
  });
  expect(rounds).toEqual([2, 3, 2]);
});

test("it is every member's turn, and each has its own actions", async ({ gm }) => {
  await next(gm);
  const spent = await gm.run(async () => {
    const { token } = bench.fighter(4);
    await token.move({ y: token.y + 100 }).then(bench.idle);
    return [1, 4]
      .map((number) => bench.fighter(number).actor.system.state().turn)
      .map(({ round, major }) => [round, major]);
  });
  expect(spent).toEqual([
    [1, 0],
    [1, 1],
  ]);
});

test("a group's turns start on one card and end on one, and post none when nothing happens", async ({ gm }) => {
  const quiet = await cards(gm);
  await finishRound(gm);
  expect(await cards(gm)).toBe(quiet);
  await gm.run(() => bench.curse());
  const before = await cards(gm);
  await next(gm);
  expect([await lost(gm), await cards(gm)]).toEqual([[1, 1, 1, 1], before + 1]);
  await next(gm);
  expect([await lost(gm), await cards(gm)]).toEqual([[11, 11, 11, 11], before + 2]);
  await gm.run(() => bench.api.undo(bench.last));
  expect(await lost(gm)).toEqual([1, 1, 1, 1]);
});

test("a dying member is called for its check on a card of its own", async ({ gm }) => {
  await gm.run(async () => {
    await bench.actor("Goblin").update({ "system.deathStages": true });
    for (const number of [2, 3]) await bench.tm.setLife(bench.fighter(number).actor, "dying");
  });
  const before = await cards(gm);
  await next(gm);
  expect(await gm.run((from) => game.messages.contents.slice(from).map(({ type }) => type), before)).toEqual([
    "dying",
    "dying",
  ]);
});

/** Each changes the order at some step of the round: 0 is Kaede's turn, 1 the goblins' and 2 Ilse's. */
const REGROUPINGS = {
  "the first is parted": () => bench.part(1),
  "all are parted": () => bench.part(2, 3, 4),
  "the first is set to go last": () => game.combat.setInitiative(bench.fighter(1).id, 1),
  "the first is set to go first": () => game.combat.setInitiative(bench.fighter(1).id, 50),
  "the last is set to go first": () => game.combat.setInitiative(bench.fighter(4).id, 50),
  "one is parted and rejoins": () => bench.part(2).then(() => bench.rejoin(2)),
  "two roll again": () => (bench.dice("d20:1"), game.combat.rollInitiative([1, 2].map((one) => bench.fighter(one).id))),
};

for (const [name, regroup] of Object.entries(REGROUPINGS))
  for (const step of [0, 1, 2])
    test(`effects tick once a round when ${name} at step ${step}`, async ({ gm }) => {
      await gm.run(() => bench.curse());
      for (let turn = 0; turn < step; turn++) await next(gm);
      await gm.run(regroup);
      expect(await gm.run(() => bench.acting())).toMatch(["Kaede", "Goblin", "Ilse"][step]);
      await finishRound(gm);
      await finishRound(gm);
      // Whoever now goes first has started their third turn.
      expect((await lost(gm)).map((damage) => (damage === 23 ? 22 : damage))).toEqual([22, 22, 22, 22]);
    });

test("setting the leader's initiative parts it, and the group keeps the turn", async ({ gm }) => {
  await next(gm);
  await gm.run(() => game.combat.setInitiative(bench.fighter(1).id, 1).then(bench.idle));
  expect(await places(gm)).toEqual(["Kaede", "Goblin ×3", "Ilse", "Goblin (1)"]);
  expect(await gm.run(() => bench.acting())).toBe("Goblin ×3");
});

test("one who joins the turn under way starts it at once, and has no second one", async ({ gm }) => {
  await gm.run(() => bench.curse().then(() => game.combat.setInitiative(bench.fighter(3).id, 1)));
  await next(gm);
  expect(await lost(gm)).toEqual([1, 1, 0, 1]);
  await gm.run(() => bench.rejoin(3));
  expect([await lost(gm), await places(gm)]).toEqual([
    [1, 1, 1, 1],
    ["Kaede", "Goblin ×4", "Ilse"],
  ]);
  await finishRound(gm);
  expect(await lost(gm)).toEqual([11, 11, 11, 11]);
});

test("only the GM parts and rejoins, and a player cannot write their way into a group", async ({ gm, join }) => {
  const player = await join("player1");
  expect(await player.run(() => bench.refusal(bench.part(1)))).toMatch("gmOnly");
  expect(await gm.run(() => bench.refusal(bench.rejoin("Ilse")))).toMatch("noGroup");
  expect(await gm.run(() => bench.refusal(bench.part("Ilse")))).toMatch("notInGroup");
  await player.run(() => {
    const { initiative, flags } = bench.fighter(1);
    return bench.fighter("Kaede").update({ initiative, flags });
  });
  expect(await places(gm)).toEqual(["Kaede", "Goblin ×4", "Ilse"]);
});

for (const [name, number, step] of [
  ["its leader", 1, 1],
  ["its last", 4, 1],
  ["one who has acted", 2, 2],
])
  test(`deleting ${name} passes no turn`, async ({ gm }) => {
    await gm.run(() => bench.curse());
    for (let turn = 0; turn < step; turn++) await next(gm);
    const seen = await gm.run(async (gone) => {
      await bench.fighter(gone).token.delete().then(bench.idle);
      return [bench.acting(), game.combat.round, bench.fighter(3).actor.system.hp.value];
    }, number);
    expect(seen).toEqual(step === 1 ? ["Goblin ×3", 1, 49] : ["Ilse", 1, 39]);
  });

test("a hidden member is in no count and on no card of the players', and the turn never rests on it", async ({
  gm,
  join,
}) => {
  const player = await join("player1");
  await gm.run(async () => {
    await bench.fighter(1).token.update({ hidden: true });
    await bench.fighter(1).update({ hidden: true });
    await game.messages.documentClass.deleteDocuments(game.messages.map(({ id }) => id));
    await bench.curse();
    bench.dice("d20:10");
    await game.combat.rollInitiative([1, 2, 3, 4].map((number) => bench.fighter(number).id));
  });
  expect([await next(player), await gm.run(() => bench.acting())]).toEqual(["Goblin ×3", "Goblin ×4"]);
  expect([await lost(gm), await gm.run(() => game.combat.combatant.name)]).toEqual([[1, 1, 1, 1], "Goblin (2)"]);
  const chat = await player.run(() => bench.chat());
  expect(chat).toMatch("For a group of 3");
  expect(chat).not.toMatch(/Goblin \(1\)|Someone/i);
});

test("the defeated are not counted, and a group of them is skipped where the tracker skips the defeated", async ({
  gm,
}) => {
  await gm.run(() => game.settings.set("core", "combatTrackerConfig", { skipDefeated: true }));
  await gm.run(() => bench.tm.setLife(bench.fighter(1).actor, "dead"));
  expect([await next(gm), await gm.run(() => game.combat.combatant.name)]).toEqual(["Goblin ×3", "Goblin (2)"]);
  await gm.run(() => bench.fighter("Ilse").update({ defeated: true }));
  expect(await next(gm)).toBe("Kaede");
  await gm.run(() => Promise.all([2, 3, 4].map((number) => bench.fighter(number).update({ defeated: true }))));
  expect([await next(gm), await gm.run(() => game.combat.round)]).toEqual(["Kaede", 3]);
});

test("bosses of one kind share their further turns, and one who is parted takes its own along", async ({ gm }) => {
  await gm.run(() => bench.actor("Goblin").update({ "system.turns": 2 }).then(bench.idle).then(bench.curse));
  expect(await places(gm)).toEqual(["Kaede", "Goblin ×4", "Goblin ×4", "Ilse"]);
  await finishRound(gm);
  expect(await lost(gm)).toEqual([11, 11, 11, 11]);
  await gm.run(() => bench.part(4));
  expect((await places(gm)).toSorted()).toEqual([
    "Goblin (4)",
    "Goblin (4)",
    "Goblin ×3",
    "Goblin ×3",
    "Ilse",
    "Kaede",
  ]);
});

test("a member's summon acts after the whole group, and follows its summoner out of it", async ({ gm }) => {
  await gm.run(async () => {
    const imp = await Actor.create({ name: "Imp", type: "npc" });
    const spell = { name: "Call", type: "spell", system: { summons: imp.uuid } };
    const [call] = await bench.fighter(2).actor.createEmbeddedDocuments("Item", [spell]);
    await bench.tm.use(call, { targets: [] }).then(bench.idle);
  });
  expect(await places(gm)).toEqual(["Kaede", "Goblin ×4", expect.stringMatching("Imp"), "Ilse"]);
  await gm.run(() => bench.part(2));
  expect(await places(gm)).toEqual(["Kaede", "Goblin ×3", "Goblin (2)", expect.stringMatching("Imp"), "Ilse"]);
});

test("a group's turn that passed with no GM is offered for each member", async ({ gm, join }) => {
  const player = await join("player1");
  await gm.run(() => bench.curse());
  await leave(gm);
  await player.run(() => game.combat.nextTurn());
  const second = await join("gm2");
  await second.run(() => bench.api.press(bench.last, "run"));
  expect(await lost(second)).toEqual([1, 1, 1, 1]);
  await next(second);
  expect(await lost(second)).toEqual([11, 11, 11, 11]);
});

for (const [gameId, pack, name] of [
  ["titanMage", "titan-foes", "Wolf Spider"],
  ["magitech", "magitech-examples", "Void Raider"],
  ["terrin", "terrin-examples", "Dock Cutthroat"],
])
  base(`${gameId}: foes of one kind share a place`, async ({ open }) => {
    const gm = await open(worldOf(gameId)).join("gm");
    await gm.run(addHelpers);
    const seen = await gm.run(
      async (entry) => {
        const foe = await bench.enter(...entry);
        await TokenDocument.createCombatants([...bench.tokens(foe.name), await bench.place(foe)]);
        await game.combat.rollAll();
        await game.combat.startCombat();
        await bench.next();
        return [bench.places(), game.combat.round];
      },
      [pack, name],
    );
    expect(seen).toEqual([[`${name} ×2`], 2]);
  });
