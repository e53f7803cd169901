/** The sentences of an item's rules: on its card, and in a spreadsheet's cell. */
import { randomRules, RULE_BEARERS, ruleVocabulary } from "../support/random-rules.js";
import { expect, test, worldOf } from "./support/fixtures.js";
import { said } from "./support/matchers.js";
import { Random } from "./support/random.js";

/** Runs in a tab. */
function addHelpers() {
  const { rulesColumn } = source("kernel/features/import/rules-column.ts");
  Object.assign(bench, {
    stored: (type, system) => new Item.implementation({ name: "Item", type, system }).toObject().system,
    column: (type) => rulesColumn(CONFIG.Item.dataModels[type]),
    reread: (type, text) => bench.column(type).show(bench.column(type).read(text)),
    causeOf: (text) =>
      source("kernel/utils/index.ts").causeOf(
        source("kernel/rules/index.ts").catchRefusal(() => bench.column("perk").read(text)),
      ),
  });
}

test.for(Object.entries(RULE_BEARERS))(
  "%s: any rule is read back from its sentence as it was",
  async ([gameId, type], { open }) => {
    const gm = await open(worldOf(gameId)).join("gm");
    await gm.run(addHelpers);
    await gm.run((bearer) => {
      const { effectType } = CONFIG.Item.dataModels[bearer].ruleWords;
      return Item.create(["Hexed", "Hexed Twice"].map((name) => ({ name, type: effectType })));
    }, type);
    const words = await gm.run(ruleVocabulary, type);
    const random = new Random(gameId);
    const rules = Array.from({ length: 120 }, () => randomRules(random, words));
    const differing = await gm.run(
      ([bearer, all]) =>
        all.flatMap((system) => {
          const stored = bench.stored(bearer, system);
          const text = bench.column(bearer).show(stored);
          const read = source("kernel/rules/index.ts").catchRefusal(() => bench.column(bearer).read(text));
          const isSame = Object.entries(read).every(([key, value]) =>
            source("kernel/rules/index.ts").same(value, stored[key]),
          );
          return isSame ? [] : text;
        }),
      [type, rules],
    );
    expect(differing.slice(0, 2)).toEqual([]);
  },
);

test("a weapon's rules read as sentences, on its card and in its tooltip", async ({ gm }) => {
  const sentences = await gm.run(async () => {
    const prone = (await bench.fromPack("conditions", "Prone")).uuid;
    const then = [
      { do: "push", to: "other", formula: "2" },
      { do: "effect", to: "other", effect: prone },
    ];
    const system = {
      ...{ damage: "1d10", damageType: "slashing", ap: 2 },
      modifiers: [{ kind: "damage", formula: "1d6", type: "fire", if: [{ of: "other", test: "has", value: prone }] }],
      exceptions: [{ rule: "glancingPercent", value: 100 }],
      triggers: [{ on: "hits", if: [{ test: "degrees", value: 5 }], then, limit: { uses: 1, per: "round" } }],
      aura: { size: 3, affects: "foes", effect: prone },
    };
    return source("kernel/applications/cards.ts").itemCard(
      (await Item.create({ name: "Titanfang", type: "weapon", system })).system,
    ).sentences;
  });
  expect(sentences).toEqual([
    "Attacks with Power, at AP 2.",
    "Deals 1d10 Slashing damage.",
    "Its damage gains 1d6 Fire if the target is Prone.",
    "Glancing hits deal 100%.",
    "When it hits by 5 degrees or more, push the target 2 m and give the target Prone, once a round.",
    "Foes within 3 m have Prone.",
  ]);
});

test.for([
  ["  when i DROP a foe regain 1 vp ", "When I drop a foe, regain 1 VP."],
  [
    "My Power gains +1; my maximum HP gains 5\nGlancing hits deal 100 %",
    "My Power gains 1. My maximum HP gains 5. Glancing hits deal 100%.",
  ],
  ["When it hits, push the target 2m; its AP gains 1", "My AP gains 1. When I hit, push the target 2 m."],
  ['When I hit, say "Ha. Again!"', "When I hit, say “Ha. Again!”."],
  ["Revival in a Stem Chamber costs 50,000 gold.", "Revival in a Stem Chamber costs 50000 gold."],
  [
    "When I am hit if the attacker is within 5 ft, deal 1d4 fire damage to the attacker",
    "When I am hit if the attacker is within 1.5 m, deal 1d4 Fire damage to the attacker.",
  ],
])("a cell is read as people type it: %s", async ([typed, clean], { gm }) => {
  await gm.run(addHelpers);
  expect(await gm.run((text) => bench.reread("perk", text), typed)).toBe(clean);
});

test.for([
  ["When I sneeze, regain 1 VP.", "from “I sneeze, regain 1 VP.” on"],
  ["When I hit, regain 1d6 + luck VP.", "luck"],
  ["Glancing hits deal 5000%.", "1,000"],
  ["When I hit, regain 1", "is not complete"],
  ["My AR gains 1. ".repeat(21), "at most 20"],
])("a cell that cannot be read says where: %s", async ([typed, cause], { gm }) => {
  await gm.run(addHelpers);
  expect(await gm.run((text) => bench.causeOf(text), typed)).toEqual(said(cause));
});

/** Runs in a tab. It presses and chooses at random in the editor of each type of item, and returns what went wrong. */
async function wander(seed) {
  const { changeRules, rulesContext, saveWord } = source("kernel/sheets/rules-editor.ts");
  const { Refusal, SeededDice } = source("kernel/rules/index.ts");
  const luck = new SeededDice(seed);
  const faults = new Set();
  const types = Object.keys(source("kernel/config/index.ts").activeGame().items);
  for (const type of types.filter((one) => CONFIG.Item.dataModels[one].clauses.length)) {
    const item = await Item.create({ name: "Item", type });
    for (let step = 0; step < 40; step++) {
      const { sections, additions, examples } = rulesContext(item.system, "sheet");
      const rules = sections.flatMap(({ sentences }) => sentences);
      const slots = rules.flatMap(({ words }) => words.flatMap(({ slot }) => slot ?? []));
      const buttons = [additions.flatMap(({ entries }) => entries), examples, rules.flatMap(({ menu }) => menu)];
      for (const text of [...rules, ...buttons.flat(), ...slots].map((one) => one.text ?? one.label))
        if (/[{}]|undefined|NaN|\bnull\b|[A-Z]{2,}\.[A-Z]\w+\./.test(text)) faults.add(`${type}: ${text}`);
      const one = luck.pick(luck.pick([...buttons, slots, slots].filter((list) => list.length)));
      const typed = luck.pick(one.options?.map(({ value }) => value) ?? ["2", "-1", "1d6", "", "<b>", "1e9"]);
      await (one.id ? saveWord(item.system, one.key, one.id, typed) : changeRules(item.system, one.key)).catch(
        (error) => error instanceof Refusal || faults.add(`${type}, ${one.id ?? one.key} “${typed}”: ${error.message}`),
      );
    }
  }
  return [...faults];
}

test.for(Object.keys(RULE_BEARERS))("%s: whatever is done in the editor gives sentences", async (gameId, { open }) => {
  const gm = await open(worldOf(gameId)).join("gm");
  for (const seed of [1, 2]) expect((await gm.run(wander, seed)).join("\n")).toBe("");
});
