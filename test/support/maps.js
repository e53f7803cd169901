/** Scenes for the tests of areas and movement. Each runs in the GM's tab. */

/** Eight goblins in a huddle, with Tarun among them. */
export async function huddle() {
  await canvas.scene.deleteEmbeddedDocuments(
    "Token",
    bench.tokens("Goblin").map(({ id }) => id),
  );
  for (const index of [0, 1, 2, 3, 5, 6, 7, 8])
    await bench.place(bench.actor("Goblin"), bench.space(10 + (index % 3), 4 + Math.floor(index / 3)));
  await bench.tokens("Tarun")[0].update(bench.space(11, 5));
}

/** A Titan Mage fight that has just begun: Wren, Sly and a spider, in that order and apart. */
export async function spiderFight() {
  await canvas.scene.deleteEmbeddedDocuments(
    "Token",
    canvas.scene.tokens.map(({ id }) => id),
  );
  const tokens = [];
  for (const [name, kind, row] of [
    ["Wren", "mercenary", 2],
    ["Sly", "assassin", 6],
  ]) {
    const hero = await Actor.create({ name, type: "titanCharacter", ownership: bench.ownedBy("Player 1") });
    await bench.titan.create(hero, { class: kind, magic: "whisperer", stats: ["power", "reflex"] });
    tokens.push(await bench.place(hero, bench.space(2, row)));
  }
  const spider = await Actor.create((await bench.fromPack("titan-foes", "Wolf Spider")).toObject());
  await bench.fight(...tokens, await bench.place(spider, bench.space(8, 4)));
}
