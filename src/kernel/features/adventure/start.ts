/** The ways into an adventure. What they do loads on first use. */
import { openSheet } from "../../applications/api/index.ts";
import { activeGame, type InlineLink } from "../../config/index.ts";
import { placeOf } from "../../data/index.ts";
import { i18nText, refuse, slug } from "../../rules/index.ts";
import { defineJob } from "../../transactions/index.ts";
import { localize, notify, requireGM } from "../../utils/index.ts";

/** The writer imports it, so two GMs who press the button together get one copy. */
const importAdventure = defineJob("adventure", async (uuid: string, { user }) => {
  requireGM(user);
  await (await import("./import.ts")).addAdventure(uuid);
  return null;
});

/** The writer places the tokens, so that two clicks do not both find them missing. */
const bringParty = defineJob("bringParty", async (scene: Scene, { user }) => {
  requireGM(user);
  await (await import("./scenes.ts")).placeParty(scene);
  return null;
});

export async function openAdventure(): Promise<void> {
  const uuid = activeGame().adventure ?? refuse("KERNEL.Adventure.none");
  await importAdventure(uuid);
  notify("info", localize("KERNEL.Adventure.imported"));
  await openSheet(game.journal.get(placeOf(uuid).id));
}

/** `[[/scene The Dig]]` names a scene by its name or its id. */
export function sceneLink(words: string[]): InlineLink {
  const text = words.join(" ");
  const scene =
    game.scenes.find(({ id, name }) => [id, name].some((one) => slug(one) === slug(text))) ??
    refuse("KERNEL.Adventure.noScene", { text });
  return {
    // A scene's name can give away what is to come.
    text: game.user.isGM ? i18nText("KERNEL.Adventure.goTo", { name: scene.name }) : i18nText("KERNEL.Adventure.goOn"),
    icon: "map",
    hint: i18nText("KERNEL.Link.scene"),
    async follow() {
      requireGM(game.user);
      await bringParty(scene);
      await (scene.active ? scene.view() : scene.activate());
    },
  };
}
