import { press } from "../../kernel/chat/index.ts";
import type { SelfChecks } from "../../kernel/config/index.ts";
import { api } from "./api.ts";

/** The self-check's steps. */
export const selfChecks: SelfChecks = {
  async "create, attack, block and level up"(kit) {
    const [hero, foe] = [
      await kit.actor("titanCharacter", { shells: 300 }),
      await kit.actor("titanFoe", { hp: { base: 50 } }),
    ];
    await api.create(hero, { class: "mercenary", magic: "whisperer", stats: ["power", "focus"] });
    await press(
      await api.attack(await kit.item(foe, "titanWeapon", { damage: "~(2d1) + 4", equipped: true }), {
        targets: [hero],
      }),
      "apply",
      "all",
    );
    kit.expect(hero, "hp.value", 17);
    const shield = await kit.item(hero, "titanShield");
    await api.equip(shield);
    await api.block(hero);
    kit.expect(hero, "boons.0.id", shield.id);
    await api.check(hero, { stat: "power", difficulty: 10 });
    await api.levelUp(hero, { stats: ["power", "reflex"] });
    kit.expect(hero, "hp.max", 27);
  },
};
