/** The trials that every game shares. Their names and findings go into bug reports, so they are not translated. */
import type { Application } from "../../applications/index.ts";
import { SystemTokenRuler } from "../../canvas/index.ts";
import { activeGame, type Game, type SelfCheckKit, type SelfChecks } from "../../config/index.ts";
import { listOf, oneLine, same, valueAt } from "../../rules/index.ts";
import {
  actorRef,
  audienceFor,
  backgroundOf,
  canRead,
  create,
  enrich,
  flagOf,
  flagPath,
  hooks,
  localizeText,
  replacing,
  SYSTEM_ID,
  update,
} from "../../utils/index.ts";
import { readAdventure } from "../adventure/import.ts";
import { sceneFrom } from "../adventure/scenes.ts";
import { loadEntries } from "../browser/entries.ts";
import { ensure } from "./kit.ts";

/** Opens a sheet, draws it a second time, visits its tabs, and closes it. */
async function visit(document: Actor | Item): Promise<void> {
  const sheet = document.sheet as unknown as Application;
  await sheet.render({ force: true });
  try {
    const root = sheet.element.querySelector(".tm-head");
    for (const tab of sheet.element.querySelectorAll<HTMLElement>(".tm-tabs button")) {
      tab.click();
      await sheet.render();
    }
    await sheet.render();
    ensure(root?.isConnected, `the ${document.type} sheet was not drawn, or was replaced on a redraw`);
  } finally {
    await sheet.close();
  }
}

async function openSheets({ actors, items }: Game, kit: SelfCheckKit): Promise<void> {
  const types = Object.entries(actors).filter(([, { model }]) => !model.isInternal);
  for (const [type, { model }] of types) {
    const actor = await kit.actor(type);
    ensure(
      actor.prototypeToken.actorLink === (model.isCharacter || model.isPlace),
      `a new ${type} has the wrong token link`,
    );
    if (!model.isCharacter && !model.isPlace)
      for (const itemType of Object.keys(items)) await visit(await kit.item(actor, itemType));
    await visit(actor);
  }
}

async function openPack(name: string): Promise<void> {
  const pack = game.packs.get(`${SYSTEM_ID}.${name}`);
  const documents = await pack?.getDocuments();
  ensure(documents?.length && documents.length === pack?.index.size, "some documents did not load");
}

async function buildScenes(uuid: string, type: string, kit: SelfCheckKit): Promise<void> {
  const actor = await kit.actor(type);
  for (const plan of (await readAdventure(uuid)).scenes) {
    const scene = await kit.scene(sceneFrom(plan, () => actor));
    const picture = oneLine(backgroundOf(scene));
    ensure(picture && (await fetch(picture)).ok, `${plan.name} has no map`);
    ensure(scene.tokens.size === plan.tokens.flatMap(({ at }) => at).length, `${plan.name} lost some tokens`);
    ensure(scene.walls.size >= (plan.walls?.length ?? 0), `${plan.name} lost some walls`);
  }
}

export const sharedChecks = ({ adventure, ...one }: Game): SelfChecks => ({
  ...(adventure && {
    "the adventure's scenes": (kit) => buildScenes(adventure, Object.keys(one.actors)[0] ?? "", kit),
  }),
  sheets: (kit) => openSheets(one, kit),
  ...Object.fromEntries(one.packs.map((name) => [`pack ${name}`, () => openPack(name)])),
});

export async function drawCards(cards: ChatMessage[]): Promise<void> {
  for (const card of cards.filter(canRead)) {
    ensure((await card.renderHTML()).querySelector(".tm-card"), `a ${card.type} card was not drawn`);
    ensure(
      card.rolls.every(({ total }) => Number.isFinite(total)),
      `a ${card.type} card lost its dice`,
    );
  }
}

export const INTERFACE_CHECKS: SelfChecks = {
  async "inline links"(kit) {
    const link = await enrich(
      `[[/check ${localizeText(Object.values(activeGame().rollNames())[0] ?? "")}]]`,
      await kit.actor(Object.keys(activeGame().actors)[0] ?? ""),
    );
    ensure(link.includes("tm-link"), "a link was left as text");
  },
  "sidebar buttons": () =>
    Promise.resolve(ensure(document.querySelector(".tm-sidebar-tools"), "the Party and Import buttons are missing")),
  "compendium folders": () =>
    Promise.resolve(
      ensure(document.querySelector(`.folder [data-pack^="${SYSTEM_ID}."]`), "no compendium is listed in a folder"),
    ),
  async "the browser's index"() {
    const entries = await loadEntries(activeGame());
    ensure(
      entries.some(({ uuid }) => uuid.startsWith("Compendium.")),
      "no compendium's entry has a UUID",
    );
    const index = await game.packs.get(`${SYSTEM_ID}.equipment`)?.getIndex({ fields: ["system.price"] as never });
    ensure(valueAt(index?.contents[0], "system.price"), "an index lacks a field that was asked for");
  },
  async "a journal's look"() {
    const [journal] = (await game.packs.get(`${SYSTEM_ID}.rules`)?.getDocuments()) ?? [];
    const sheet = valueAt(journal, "sheet") as Application;
    await sheet.render({ force: true });
    const isStyled = sheet.element.matches(".tm-journal:has(.journal-page-content)");
    await sheet.close();
    ensure(isStyled, "a journal's page keeps Foundry's own look");
  },
  async "a migration's write"(kit) {
    const actor = await kit.actor(Object.keys(activeGame().actors)[0] ?? "");
    await update(actor, { [flagPath("trial")]: { old: 1 } });
    await update(actor, { ...replacing("flags", { [SYSTEM_ID]: { trial: { kept: 1 } } }) }, { diff: false });
    ensure(same(flagOf(actor, "trial"), { kept: 1 }), "an update merged what it should have replaced");
  },
  "the ruler": () =>
    Promise.resolve(
      ensure(
        ["_getSegmentStyle", "_getGridHighlightStyle"].every(
          (name) => name in Object.getPrototypeOf(SystemTokenRuler.prototype),
        ),
        "Foundry's ruler lacks a method that colours it",
      ),
    ),
  async "a token's move"(kit) {
    const token = await kit.token(await kit.actor(Object.keys(activeGame().actors)[0] ?? ""), 1, 1);
    let movement: unknown;
    const listener = hooks().on("moveToken", (_token: unknown, told: unknown) => (movement = told));
    await update(token, { x: 3 * token.x }).finally(() => hooks().off("moveToken", listener));
    ensure(
      valueAt(movement, "origin.x") === token.y &&
        listOf(valueAt(movement, "passed.waypoints")).some((one) => valueAt(one, "x") === 3 * token.y),
      "the moveToken hook did not give the path",
    );
  },
  async "another user as author"(kit) {
    const other = game.users.find((user) => !user.isSelf) ?? game.user;
    const speaker = actorRef(await kit.actor(Object.keys(activeGame().actors)[0] ?? ""));
    const data = { title: speaker, icon: "check" };
    const card = await create("ChatMessage", { type: "report", system: data, author: other.id, ...audienceFor("gm") });
    ensure(card.author?.id === other.id, "a GM cannot post a card in a player's name");
  },
};
