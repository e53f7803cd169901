import type { SelfCheckKit } from "../../config/index.ts";
import { refuse, same, valueAt } from "../../rules/index.ts";
import { addBlankItem, create, localize } from "../../utils/index.ts";

export function newKit(made: Actor[]): SelfCheckKit {
  return {
    async actor(type, system = {}) {
      const actor = await create("Actor", { name: localize("KERNEL.SelfCheck.scratch"), type, system });
      made.push(actor);
      return actor;
    },
    item: async (actor, type, system = {}) =>
      (await addBlankItem(actor, { name: type, type, system })) ?? refuse("KERNEL.Refused.vetoed"),
    expect(actor, path, expected) {
      const found = valueAt(actor.system, path);
      if (!same(found, expected))
        throw new Error(`${path} is ${JSON.stringify(found)}, not ${JSON.stringify(expected)}`);
    },
  };
}
