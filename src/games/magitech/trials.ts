import { press } from "../../kernel/chat/buttons.ts";
import type { Trials } from "../../kernel/self-check/kit.ts";
import { use } from "./actions/roll.ts";

/** The self-check's steps. */
export const trials: Trials = {
  async "a pool, an empty pool and an attack"(kit) {
    const [hero, foe] = [await kit.actor("magitechCharacter"), await kit.actor("magitechFoe")];
    const weapon = await kit.item(hero, "magitechWeapon", { damage: 3 });
    await use(weapon, { targets: [], difficulty: 1 });
    await press(await use(weapon, { targets: [foe], penalty: 9, edge: true }), "apply", "all");
    kit.expect(foe, "hp.value", 6);
  },
};
