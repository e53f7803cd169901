import type { SelfCheckKit } from "../../config/index.ts";
import { refuse, same, valueAt } from "../../rules/index.ts";
import { addBlankItem, create, createIn, localize } from "../../utils/index.ts";

const SPACE = 100;

export function ensure(isSo: unknown, fault: string): void {
  if (!isSo) throw new Error(fault);
}

/** `made` gathers what is to be removed afterwards. */
export function newKit(made: (Actor | Scene)[], settled: () => Promise<unknown>): SelfCheckKit {
  const name = localize("KERNEL.SelfCheck.scratch");
  let scene: Scene | undefined;
  async function newScene(data: object): Promise<Scene> {
    const created = await create("Scene", { ...data, name, navigation: false, active: false });
    made.push(created);
    return created;
  }
  return {
    scene: newScene,
    async actor(type, system = {}) {
      const actor = await create("Actor", { name, type, system });
      made.push(actor);
      return actor;
    },
    item: async (actor, type, system = {}) =>
      (await addBlankItem(actor, { name: type, type, system })) ?? refuse("KERNEL.Refused.vetoed"),
    async token(actor, column, row, actorLink = true) {
      scene ??= await newScene({ grid: { size: SPACE, distance: 1, units: "m" } });
      const data = { name, actorId: actor.id, actorLink, x: column * SPACE, y: row * SPACE };
      return (await createIn(scene, "Token", [data]))[0] as TokenDocument;
    },
    settled,
    expect(document, path, expected) {
      const found = valueAt(document.system, path);
      ensure(same(found, expected), `${path} is ${JSON.stringify(found)}, not ${JSON.stringify(expected)}`);
    },
    ensure,
  };
}
