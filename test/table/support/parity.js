/** One fight, played by the forecast and then through the real actions with the same dice. Each function runs in the GM's tab. */

/** Draws four against eight from the compendiums, and stands them on either side of a broken wall. */
export async function muster({ gameId, seed }) {
  const { SeededDice } = source("kernel/rules/dice.ts");
  const luck = new SeededDice(seed * 7919);
  const shelf = (pack) => game.packs.get(`terra-magia.${pack}`).getDocuments();
  const some = (things, count) => [...new Set(Array.from({ length: count }, () => luck.pick(things)))];
  const { asks } = source("kernel/engine/item-rules/rows.ts");
  /** A forecast answers every question with yes and makes every granted attack, so the rules that hang on either are left out. */
  const portable = ({ triggers }) =>
    triggers && { triggers: triggers.filter((one) => !asks(one) && !one.then.some((row) => row.do === "attack")) };
  const data = (documents, system) =>
    documents
      .map((one) => one.toObject())
      .map((one) => ({ ...one, system: { ...one.system, ...portable(one.system), ...system } }));
  const copyOf = (actor, items = []) => ({
    ...actor.toObject(),
    _id: null,
    // A foe who gets away leaves a forecast, and stays at the table until the GM takes it off.
    system: { ...actor.toObject().system, ...(actor.system.manner === "fleesWhenHurt" && { manner: "" }) },
    items: [...data(actor.items.contents), ...items],
  });

  async function terraMagia() {
    const [heroes, foes, spells, gear] = await Promise.all(["ready-made", "foes", "spells", "equipment"].map(shelf));
    const consumables = gear.filter(({ system }) => system.consumable);
    const hero = (index) => {
      const own = [...some(spells, 3), ...spells.filter(({ system }) => !index && system.summons)];
      const made = copyOf(luck.pick(heroes), [...data([...new Set(own)]), ...data(some(consumables, 2))]);
      return foundry.utils.mergeObject(made, { system: { mp: { base: 20, value: 20 }, tokens: luck.die(12) } });
    };
    const weak = foes.filter(({ system }) => system.level <= 2);
    return [hero, (index) => copyOf(luck.pick(index || seed % 2 ? weak : foes))];
  }

  async function titanMage() {
    const packs = ["titan-features", "titan-spells", "titan-equipment", "titan-foes"];
    const [features, spells, gear, foes] = await Promise.all(packs.map(shelf));
    const ofType = (type) => gear.filter((one) => one.type === type);
    const venom = await Item.create({
      name: "Venom",
      type: "titanEffect",
      system: {
        duration: { value: 3, unit: "rounds" },
        ticks: [{ when: luck.pick(["start", "end"]), kind: "pure", formula: "1d4" }],
        check: { stat: "presence", difficulty: 14 },
      },
    });
    const homebrew = [
      { name: "Call Beast", system: { summons: luck.pick(foes).uuid, boon: { lasts: "turns", turns: 3 } } },
      { name: "Spit", system: { inflicts: [{ effect: venom.uuid }] } },
      { name: "Briars", system: { damage: "2d8 + 4", range: 10, area: { shape: "burst", size: 2, rounds: 2 } } },
    ];
    const hero = (index) => {
      const magic = luck.pick(["whisperer", "naturalist", "harvester", "runecast", "caller"]);
      const system = {
        class: luck.pick(["tactician", "mercenary", "assassin", "scholar"]),
        magic,
        level: 1 + luck.die(5),
      };
      const known = (one) => one.system.level <= system.level;
      const own = homebrew.slice(index, index + 1);
      const items = [
        ...data(features.filter((one) => one.system.class === system.class && known(one))),
        ...data(
          some(
            spells.filter((one) => one.system.magic === magic && known(one)),
            4,
          ),
        ),
        ...data([luck.pick(ofType("titanWeapon")), luck.pick(ofType("titanArmor"))], { equipped: true }),
        ...data(some(ofType("titanPotion"), 2)),
        ...own.map(({ name, system: more }) => ({ name, type: "titanSpell", system: { magic, mp: 2, ...more } })),
      ];
      return { name: "Hero", type: "titanCharacter", system: { ...system, souls: 3 }, items };
    };
    return [hero, () => copyOf(luck.pick(foes))];
  }

  const [hero, foe] = await { terraMagia, titanMage }[gameId]();
  const scene = await Scene.create({
    name: "Field",
    width: 2600,
    height: 2200,
    padding: 0,
    grid: { size: 100, distance: 1, units: "m" },
    walls: [{ c: [1300, 500, 1300, 800] }, { c: [1300, 1300, 1300, 1500] }],
  });
  await scene.activate().then(bench.idle);
  const side = async (isParty, length, make) => {
    const actors = await Actor.createDocuments(Array.from({ length }, (_, index) => make(index)));
    const tokens = [];
    for (const [index, actor] of actors.entries())
      tokens.push(
        await bench.place(actor, {
          ...bench.space(isParty ? 10 : 16, (isParty ? 7 : 3) + 2 * index),
          width: 1,
          height: 1,
        }),
      );
    return tokens;
  };
  bench.sides = [await side(true, 4, hero), await side(false, 8, foe)];
  // Which free space a summon takes is a choice, and the table makes the forecast's.
  Hooks.on("preCreateToken", (token) => void token.updateSource(bench.summonAt));

  /** All of a creature that the rules can change, without the ids that each world makes up. */
  bench.comparable = ({ state, items }, { x, y }) => {
    const { effects, sustained = [], triggered, carried, ...rest } = state;
    // Only the table keeps the moves that can be taken back.
    const turn = { moved: 0, moves: 0, ...state.turn, history: undefined };
    const sourceOf = ({ severity, turns, startedAt, duration, place, casting, summoned }) => ({
      ...{ severity, turns, startedAt, duration, round: place?.round, initiative: place?.rank.initiative },
      ...{ isSustained: Boolean(casting), isSummon: Boolean(summoned) },
    });
    const whole = {
      ...rest,
      place: [x, y],
      carried: [...new Set(carried.map(({ name }) => name))].sort(),
      // Only the dying have a death check to be due.
      turn: { ...turn, deathStep: state.life.state === "dying" && turn.deathStep },
      triggered: triggered.map(({ id }) => id.replace(/^[^:]*/, "").replace(/\|(fight|round|turn) [^ |]*/, "|$1")),
      sustained: sustained.map(({ name }) => name),
      effects: Object.fromEntries(
        Object.values(effects).flatMap((one) => (one ? [[one.key, one.sources.map(sourceOf)]] : [])),
      ),
      items: items
        .map(({ name, quantity, recharge, uses, equipped }) => ({
          name,
          quantity,
          recharge,
          uses,
          equipped,
        }))
        .sort((a, b) => a.name.localeCompare(b.name)),
    };
    return JSON.parse(JSON.stringify(whole, (key, value) => (key === "combat" ? Boolean(value) : value)));
  };
}

/** Plays the forecast, and writes down each choice that its fighters make and how they stand after each turn. */
export async function playForecast({ gameId, seed }) {
  const { SeededDice } = source("kernel/rules/dice.ts");
  const { ForecastFight } = source("kernel/engine/forecast/fight.ts");
  const { forecastRules } = source(
    `games/${gameId === "terraMagia" ? "terra-magia" : "titan-mage"}/actions/fighters.ts`,
  );
  const sides = bench.sides.map((tokens) => tokens.map(({ actor }) => actor.system));
  const { prepareFight } = source("kernel/features/forecast/sides.ts");
  const { setup, play } = prepareFight(forecastRules, ...sides, canvas.scene);
  const inPixels = ({ x, y }) => bench.space(x, y);
  const result = await play(seed);
  const script = [];
  const standings = [];

  let thrown = 0;
  let diceThrown = 0;

  class CountedDice extends SeededDice {
    uniform() {
      thrown++;
      return super.uniform();
    }
  }

  class NotedFight extends ForecastFight {
    look() {
      diceThrown = thrown;
      this.world.refreshAuras();
      standings.push(this.world.bearers().map((one) => bench.comparable(one, inPixels(one.place.footprint))));
      script.push({ kind: "look", ids: [...this.world.fighters.keys()] });
    }

    startTurn(slot) {
      this.endedAt = undefined;
      script.push({ kind: script.length ? "nextTurn" : "begin" });
      super.startTurn(slot);
    }

    endTurn(slot) {
      this.look();
      this.endedAt = script.length;
      super.endTurn(slot);
    }

    walk(fighter, way) {
      script.push({ kind: "walk", name: "walk", user: fighter.id, path: way.route.path.map(inPixels) });
      super.walk(fighter, way);
    }

    use(user, chosen) {
      const { option, aim } = chosen;
      const targets = this.caughtBy(user, chosen);
      const area = aim?.area;
      const before = new Set(this.world.fighters.keys());
      const step = { kind: "use", user: user.id, option, targets: targets.map(({ id }) => id), area };
      script.push(step);
      step.isAllowed = super.use(user, chosen);
      step.summoned = [...this.world.fighters.keys()].find((id) => !before.has(id));
      const at = this.world.find(step.summoned)?.place.footprint;
      step.summonAt = at && { ...at, ...inPixels(at) };
      return step.isAllowed;
    }

    perform(fighter, action) {
      const { name, on, detail } = action;
      script.push({ kind: "perform", user: fighter.id, name, on: on.id, detail });
      super.perform(fighter, action);
    }

    applyRow(card, index, defence) {
      script.push({ kind: "applyRow", index, target: card.rows[index].who.uuid, defence });
      super.applyRow(card, index, defence);
    }
  }

  const fight = new NotedFight(setup, new CountedDice(seed), new SeededDice(~seed));
  const ranks = [...fight.party, ...fight.foes].map(
    ({ id }) => fight.world.fight.order.find(({ who }) => who === id).rank,
  );
  const noted = fight.play();
  // The table cannot end a turn without starting the next, so a fight that the end of a turn decides is compared up to there.
  if (fight.endedAt === undefined) fight.look();
  else script.length = fight.endedAt;
  Object.assign(bench, { script, ranks });
  const plays = script.flatMap(({ kind, isAllowed, option, area, name, defence }) => {
    if (kind === "use") return isAllowed ? [option.role, ...(area ? [area.rounds ? "lastingArea" : "area"] : [])] : [];
    return name ?? defence ?? [];
  });
  return { result, noted, standings, plays, steps: script.length, diceThrown };
}

/** Makes the same choices at the table. Whatever follows from them is the table's own doing. */
export async function playAtTable({ gameId, seed }) {
  const { api, idle, script, ranks } = bench;
  const rules = api[gameId];
  const { use } = source(`games/${gameId === "terraMagia" ? "terra-magia" : "titan-mage"}/actions/use.ts`);
  const { forecastRules } = source(
    `games/${gameId === "terraMagia" ? "terra-magia" : "titan-mage"}/actions/fighters.ts`,
  );
  const { asTarget, plain, tokenOf } = source("kernel/data/index.ts");
  const dice = new (source("kernel/rules/dice.ts").SeededDice)(seed);
  const tokens = bench.sides.flat();
  const actors = new Map(tokens.map(({ actor }) => [actor.uuid, actor]));
  const standings = [];
  const handled = new Set();
  let cardsBefore = 0;
  let diceThrown = 0;

  const steps = {
    async begin() {
      // Each row is defended and applied as the forecast did it.
      await bench.byHand();
      await TokenDocument.createCombatants(tokens);
      const rolled = tokens.map(({ id }, index) => {
        const combatant = game.combat.combatants.find(({ tokenId }) => tokenId === id);
        const { initiative, line } = ranks[index];
        return { _id: combatant.id, initiative: initiative[0], "flags.terra-magia.line": line };
      });
      await game.combat.updateEmbeddedDocuments("Combatant", rolled).then(idle);
      CONFIG.Dice.randomUniform = () => ++diceThrown && 1 - dice.uniform();
      await game.combat.startCombat().then(idle);
    },
    nextTurn: () => game.combat.nextTurn().then(idle),
    look: ({ ids }) =>
      standings.push(ids.map((id) => bench.comparable(plain(actors.get(id).system), tokenOf(actors.get(id))._source))),
    walk: ({ user, path }) => tokenOf(actors.get(user)).move(path, { method: "dragging" }).then(idle),
    async use({ user, option, targets, area, isAllowed, summoned, summonAt }) {
      bench.summonAt = summonAt;
      const actor = actors.get(user);
      const item = actor.items.get(option.means.id);
      if (option.means.id && !item) return isAllowed && bench.fail(`${option.means.name} is used up at the table.`);
      const aim = { ...(option.choices.offhand && { offhand: true }), targets: targets.map((id) => actors.get(id)) };
      // A macro aims an area by a point. The dialogs hand over the area itself, as this does.
      const laid = area && {
        ...aim,
        targets: aim.targets.map(({ system }) => asTarget(system)),
        area: { ...area, scene: canvas.scene.id, user: tokenOf(actor).id },
      };
      const verb = !item || item.type.match(/weapon/i) ? "attack" : "use";
      const used = area
        ? use(gameId === "terraMagia" ? [item.system] : item.system, laid)
        : rules[verb](item ?? actor, aim);
      const outcome = await bench.refusal(used);
      if ((outcome === "done") !== isAllowed) bench.fail(`${option.means.name} at the table: ${outcome}`);
      if (area?.rounds || option.role === "summon") await idle();
      if (summoned) actors.set(summoned, canvas.scene.tokens.contents.at(-1).actor);
    },
    perform: ({ user, name, on, detail = "" }) =>
      forecastRules.perform(actors.get(user).system, { action: name, on: actors.get(on).uuid, detail }),
    async applyRow({ index, target, defence }) {
      const isOpen = ({ id, system: { rows } }) =>
        rows?.[index]?.who.uuid === actors.get(target).uuid && !rows[index].applied && !handled.has(id + index);
      const card = game.messages.contents.slice(cardsBefore).find(isOpen) ?? bench.fail("The table has no such row.");
      handled.add(card.id + index);
      if (defence) await api.press(card, defence, String(index));
      // A miss has nothing to apply.
      await bench.refusal(api.press(card, "apply", String(index)));
    },
  };

  for (const step of script) {
    if (step.kind !== "applyRow") cardsBefore = game.messages.size;
    try {
      await steps[step.kind](step);
    } catch (error) {
      return { standings, stoppedAt: `${step.kind} ${step.name ?? ""}: ${error.message}` };
    }
  }
  return { standings, tokens: canvas.scene.tokens.size, diceThrown };
}
