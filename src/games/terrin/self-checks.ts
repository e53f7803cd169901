import { press } from "../../kernel/chat/index.ts";
import type { SelfChecks } from "../../kernel/config/index.ts";
import { api } from "./api.ts";
import { skillNames } from "./data/skills.ts";

/** The self-check's steps. None touches the scene, which is the world's own. */
export const selfChecks: SelfChecks = {
  async "a roll, a hit and a magic"(kit) {
    const hero = await kit.actor("terrinCharacter");
    await press(await api.roll(hero, { skill: Object.keys(skillNames())[0], modifier: 9, difficulty: 0 }), "resolve");
    kit.expect(hero, "invokes.0.kind", "boost");
    await api.takeHit(hero, 2, { box: 2 });
    kit.expect(hero, "stress.physical.two", true);
    await api.takeMagic(hero, "sorcery");
    kit.expect(hero, "fate", 2);
  },
};
