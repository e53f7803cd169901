/**
 * Four characters of some level, against whom foes to order are fitted. Each level goes to their main stats, and they buy
 * better gear as they rise. With `isBare` they have a weapon and nothing else, as the weakest new party would. It runs in a tab, so it imports nothing.
 */
export async function plainParty([gameId, level, isBare]) {
  const best = (steps) => steps.findLast(([from]) => from <= level)?.[1];
  const equip = async (actor, pack, name) => {
    if (!name) return;
    const item = await bench.give(actor, pack, name, { equipped: true });
    const old = actor.items.filter((one) => one !== item && one.type === item.type).map(({ id }) => id);
    await actor.deleteEmbeddedDocuments("Item", old);
  };
  const gained = level - 1;

  async function terra([name, stats, skills, weapons, armors]) {
    const actor = await Actor.create((await bench.fromPack("ready-made", name)).toObject());
    const system = { level, hp: { gained }, vp: { gained: 2 * gained }, mp: { gained }, stats: {}, skills: {} };
    const spend = (keys, most, valueOf, store) =>
      keys.reduce((left, key) => {
        const value = Math.min(most, valueOf(key) + left);
        store(key, value);
        return left - (value - valueOf(key));
      }, gained);
    const stored = actor.system.stored;
    spend(
      stats,
      10,
      (key) => stored.stats[key].value,
      (key, value) => (system.stats[key] = { value }),
    );
    spend(
      skills,
      3,
      (key) => stored.skills[key]?.rank ?? 0,
      (key, rank) => (system.skills[key] = { rank }),
    );
    await actor.update({ system });
    const others = actor.items.filter(({ type }) => type !== "weapon").map(({ id }) => id);
    if (isBare) await actor.deleteEmbeddedDocuments("Item", others);
    await equip(actor, "equipment", best(weapons));
    await equip(actor, "equipment", best(armors));
    // Their picks are many and unlike, so this stands for them: a point of damage for every second one.
    const modifiers = [{ kind: "damage", value: Math.floor(gained / 2) }];
    await actor.createEmbeddedDocuments("Item", [{ name: "Picks", type: "perk", system: { modifiers } }]);
    return actor;
  }

  async function titan([kind, magic, stats, spell, weapons, armors]) {
    const actor = await Actor.create({ name: kind, type: "titanCharacter", system: { shells: 10_000_000 } });
    const spells = spell && !isBare ? [await bench.fromPack("titan-spells", spell)] : [];
    await bench.titan.create(actor, { class: kind, magic, stats, spells });
    for (let at = 1; at < level; at++) await bench.titan.levelUp(actor, { stats });
    await equip(actor, "titan-equipment", best(weapons));
    await equip(actor, "titan-equipment", best(armors));
    return actor;
  }

  // prettier-ignore
  const [make, members] = {
    terraMagia: [terra, [
      ["Goro Ashgate", ["power", "endurance", "swiftness"], ["block", "dodge"], [[3, "Bone Saw"], [6, "Cinder Glaive"]], [[4, "Warden Plate"], [8, "Titanbone Harness"]]],
      ["Mira Quickvine", ["swiftness", "endurance", "power"], ["dodge", "block"], [], [[4, "Chainweave Coat"], [8, "Warden Plate"]]],
      ["Sarru of the Ninth Eyrie", ["logic", "endurance", "swiftness"], ["dodge", "block"], [], [[4, "Chainweave Coat"], [8, "Warden Plate"]]],
      ["Tobias Reed", ["logic", "endurance", "swiftness"], ["dodge", "block"], [], [[6, "Warden Plate"]]],
    ]],
    titanMage: [titan, [
      ["mercenary", "naturalist", ["power", "reflex"], "", [[2, "Mace"], [4, "Greatsword"]], [[2, "Half Plate"], [5, "Full Plate"]]],
      ["assassin", "harvester", ["reflex", "presence"], "Shadow Knife", [[2, "Rapier"], [4, "Katana"]], [[2, "Leather Armor"], [5, "Chainmail"]]],
      ["tactician", "whisperer", ["reflex", "power"], "Light Spears", [[2, "Longbow"]], [[2, "Leather Armor"], [5, "Chainmail"]]],
      ["scholar", "whisperer", ["focus", "reflex"], "Light Spears", [[3, "Shortbow"]], [[3, "Leather Armor"]]],
    ]],
  }[gameId];
  const party = [];
  for (const member of members) party.push((await make(member)).uuid);
  return party;
}
