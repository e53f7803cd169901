/** The ways into an adventure. What they do loads on first use. */
import { openSheet } from "../../applications/index.ts";
import { activeGame, type InlineLink } from "../../config/index.ts";
import { placeOf } from "../../data/index.ts";
import { i18nText, normalize, refuse, slug, type Text } from "../../rules/index.ts";
import { defineAction, type Draft, report, type Transaction } from "../../transactions/index.ts";
import { audienceFor, localize, notify, requireGM } from "../../utils/index.ts";

/** The GMs' card that lists what was added, and can undo it. There is none where nothing was missing. */
const listing = ({ user }: Transaction, title: Text, names: string[]): Draft | undefined =>
  names.length
    ? report(title, "map", { data: { title, icon: "map", text: names.join(", ") }, audience: audienceFor("gm", user) })
    : undefined;

const importAdventure = defineAction("adventure", async (transaction, uuid: string) => {
  requireGM(transaction.user);
  const names = await (await import("./import.ts")).addAdventure(transaction, uuid);
  return listing(transaction, i18nText("KERNEL.Adventure.added"), names);
});

const bringParty = defineAction("bringParty", async (transaction, scene: Scene) => {
  requireGM(transaction.user);
  const names = await (await import("./scenes.ts")).placeParty(transaction, scene);
  return listing(transaction, i18nText("KERNEL.Adventure.arrives", { name: scene.name }), names);
});

export async function openAdventure(): Promise<void> {
  const uuid = activeGame().adventure ?? refuse("KERNEL.Adventure.none");
  await importAdventure(uuid);
  notify("info", localize("KERNEL.Adventure.imported"));
  await openSheet(game.journal.get(placeOf(uuid).id));
}

/** An exact id or name comes first. Spaces and punctuation may differ only where that leaves one scene. */
function sceneNamed(text: string): Scene {
  const [exact, loose] = [(name: string) => normalize(name).toLowerCase(), slug].map((read) =>
    game.scenes.filter(({ id, name }) => [id, name].some((one) => read(one) === read(text))),
  );
  const [scene, other] = exact?.length ? exact : (loose ?? []);
  if (other) refuse("KERNEL.Adventure.severalScenes", { text });
  return scene ?? refuse("KERNEL.Adventure.noScene", { text });
}

/** `[[/scene The Dig]]` names a scene by its name or its id. */
export function sceneLink(words: string[]): InlineLink {
  const scene = sceneNamed(words.join(" "));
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
