import { press } from "../../kernel/chat/index.ts";
import type { SelfChecks } from "../../kernel/config/index.ts";
import { api } from "./api.ts";

/** The self-check's steps. */
export const selfChecks: SelfChecks = {
  async "a pool, an empty pool and an attack"(kit) {
    const creature = await kit.actor("magitechCharacter");
    const foe = await kit.actor("magitechFoe");
    const weapon = await kit.item(creature, "magitechWeapon", { damage: 3 });
    await api.use(weapon, { targets: [], difficulty: 1 });
    await press(await api.use(weapon, { targets: [foe], penalty: 9, edge: true }), "apply", "all");
    kit.expect(foe, "hp.value", 6);
  },
};
