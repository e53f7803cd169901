import { addBlankItem, create } from "../documents/writes.ts";
import { words } from "../language.ts";
import { refuse } from "../rules/refusal.ts";
import { same, valueAt } from "../rules/values.ts";

/** What a game's own part of the self-check works with. */
export interface Kit {
  /** A scratch actor, which is removed afterwards with every card about it. */
  actor(type: string, system?: object): Promise<Actor>;
  item(actor: Actor, type: string, system?: object): Promise<Item>;
  /** Throws unless the value at a path of the actor's `system` is as expected. */
  expect(actor: Actor, path: string, expected: unknown): void;
}

/** Named steps, each of which throws if something is wrong. */
export type Trials = Record<string, (kit: Kit) => Promise<unknown>>;

export function newKit(made: Actor[]): Kit {
  return {
    async actor(type, system = {}) {
      const actor = await create("Actor", { name: words("KERNEL.SelfCheck.scratch"), type, system });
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
