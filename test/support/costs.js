/** What an action costs in writes, trips and stored bytes. These are exact, so the tests and the benchmark share them. */

/** Runs in the page. */
async function attackOnce() {
  bench.dice("d20:20 d8:1");
  const { card } = await bench.tm.attack(bench.item("Kaede", "Arc Blade"), { targets: bench.tokens("Goblin")[0] });
  const writes = bench.failWrites(() => false);
  await bench.api.press(card, "apply");
  return {
    writes: writes.count,
    bytes: JSON.stringify(card).length,
    rollBytes: JSON.stringify(card.toObject().rolls).length,
  };
}

/** Runs in the page. The blast kills, so that the icons are written too. */
async function blastGoblins(count) {
  const goblin = await bench.actor("Goblin").getTokenDocument();
  const tokens = await canvas.scene.createEmbeddedDocuments("Token", Array(count).fill(goblin.toObject()));
  const [spell] = await bench
    .actor("Zephyrine")
    .createEmbeddedDocuments("Item", [{ name: "Meteor", type: "spell", system: { damage: "2d6 + 20" } }]);
  const card = await bench.tm.use(spell, { targets: tokens });
  const trips = bench.countTrips();
  await bench.api.press(card, "apply", "all");
  const dead = tokens.filter(({ actor }) => actor.statuses.has("dead")).length;
  return { trips: trips.count, bytes: JSON.stringify(card).length, dead };
}

export const costOfAttack = (gm) => gm.run(attackOnce);

export const costOfBlast = (gm, count) => gm.run(blastGoblins, count);
