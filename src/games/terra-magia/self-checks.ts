import { press, undo } from "../../kernel/chat/index.ts";
import type { SelfChecks } from "../../kernel/config/index.ts";
import { distanceBetween, modelOf, PhysicalModel, sceneOf, shopOf } from "../../kernel/data/index.ts";
import { buy, sell } from "../../kernel/features/trade/index.ts";
import { applyEffect, effectAt } from "../../kernel/table/index.ts";
import { packId, packUuid, update } from "../../kernel/utils/index.ts";
import { api } from "./api.ts";
import { creatureOf } from "./data/actor/creature.ts";
import { BlueprintModel } from "./data/item/crafting.ts";
import { recovery } from "./data/settings.ts";
import { BASE_SPEED } from "./rules/stats.ts";

const SURE = {
  stats: { power: { value: 40 }, endurance: { value: 40 }, logic: { value: 40 } },
  hp: { base: 10 },
  vp: { base: 5 },
  gold: 100_000,
};

/** The self-check's steps. Stats of 40 make every roll a success, so no dice are loaded. */
export const selfChecks: SelfChecks = {
  async "attack, apply and undo"(kit) {
    const hero = await kit.actor("character", SURE);
    const foe = await kit.actor("npc", SURE);
    const card = await api.use(await kit.item(hero, "weapon", { damage: "1d1 + 11 / 2" }), {
      targets: [foe],
      threshold: 15,
    });
    await press(card, "apply", "all");
    kit.expect(foe, "hp.value", 8);
    await undo(card);
    kit.expect(foe, "vp.value", 5);
  },
  async "an effect, its icon and its end"(kit) {
    const hero = await kit.actor("character", SURE);
    const card = await applyEffect(
      [creatureOf(hero)],
      await effectAt(packUuid("conditions", "Item", packId("slowed"))),
    );
    kit.expect(hero, "speed.total", BASE_SPEED - 3);
    kit.expect(hero, "parent.effects.size", 1);
    await undo(card);
    kit.expect(hero, "parent.effects.size", 0);
  },

  async "dice modifiers and two damage types"(kit) {
    const foe = await kit.actor("npc", { ...SURE, resistances: [{ kind: "resist", type: "fire" }] });
    await press(
      await api.use(await kit.item(foe, "spell", { damage: "3d1kh2 + 1d2min2 + (2d1 + 4)[fire]" }), { targets: [foe] }),
      "apply",
      "all",
    );
    kit.expect(foe, "hp.value", 8);
  },

  async "an undo on an unlinked token"(kit) {
    const base = await kit.actor("npc", SURE);
    const token = await kit.token(base, 1, 3, false);
    await undo(await api.setLife(token, "dead"));
    await api.setLife(base, "stable");
    kit.expect(token.actor ?? base, "life.state", "stable");
  },

  async "an area and its region"(kit) {
    const hero = await kit.actor("character", SURE);
    const foe = await kit.actor("npc", SURE);
    const own = await kit.token(hero, 1, 1);
    const at = await kit.token(foe, 5, 1);
    kit.ensure(distanceBetween(own, at) === 4, "the distance is wrong");
    const card = await api.use(
      await kit.item(hero, "spell", { damage: "2", area: { shape: "cone", size: 4, rounds: 1 } }),
      {
        at,
      },
    );
    await kit.settled();
    kit.ensure(sceneOf(at).regions.size === 1, "no region was drawn");
    await press(card, "apply", "all");
    kit.expect(foe, "vp.value", 3);
    await undo(card);
    await kit.settled();
    kit.ensure(!sceneOf(at).regions.size, "the region was not removed");
  },
  async "format 1's data"(kit) {
    const spell = await kit.item(await kit.actor("npc"), "spell", { range: "15 m", area: "4 m radius" });
    kit.expect(spell, "range", 15);
    kit.expect(spell, "area.size", 4);
  },
  async "a shop, a level and a forecast"(kit) {
    const hero = await kit.actor("character", SURE);
    const shop = await kit.actor("shop", { open: true, markup: 150 });
    const goods = await kit.item(shop, "gear", { price: 100, quantity: 2 });
    await buy(creatureOf(hero), modelOf(PhysicalModel, goods, ""), { quantity: 1 });
    kit.expect(goods, "quantity", 1);
    await sell(modelOf(PhysicalModel, hero.items.contents[0], ""), { to: shopOf(shop), quantity: 1 });
    kit.expect(hero, "gold", SURE.gold - 100);
    await api.levelUp(hero);
    kit.expect(hero, "level", 2);
    const { win } = await api.forecast({ party: hero, foes: await kit.actor("npc", { vp: { base: 0 } }), fights: 9 });
    kit.ensure(win === 1, "the forecast lost a fight that cannot be lost");
  },
  async "a plain update, dying and revival"(kit) {
    const hero = await kit.actor("character", SURE);
    await update(hero, { "system.hp.value": 0 });
    kit.expect(hero, "life.state", "dying");
    await api.setLife(hero, "dying", { stage: 3 });
    await api.deathCheck(hero);
    kit.expect(hero, "hp.value", 1);
    await api.setLife(hero, "dead");
    await api.revive(hero, { payer: hero });
    kit.expect(hero, "gold", 0);
  },
  async "skills, rest and crafting"(kit) {
    const hero = await kit.actor("character", { ...SURE, materials: { average: 50 } });
    await update(hero, { "system.skills.dodge.rank": 2 });
    await api.check(hero, { skill: "dodge", threshold: 15 });
    await api.damage(hero, 5);
    await api.rest(hero, "quick");
    kit.expect(hero, "vp.value", Math.ceil((SURE.vp.base * recovery.get().quick.vp) / 100));
    await api.buyBlueprint(hero, await kit.item(hero, "gear", { price: 100 }));
    await api.craft(creatureOf(hero).itemsOf(BlueprintModel)[0]?.parent);
    kit.expect(hero, "materials.average", 0);
  },
};
