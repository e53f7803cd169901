/** The trials that every game shares. Their names and findings go into bug reports, so they are not translated. */
import type { Application } from "../../applications/api/index.ts";
import { activeGame, type Game, type SelfCheckKit, type SelfChecks } from "../../config/index.ts";
import { listOf, valueAt } from "../../rules/index.ts";
import {
  actorRef,
  audienceFor,
  canRead,
  create,
  enrich,
  hooks,
  localizeText,
  SYSTEM_ID,
  update,
} from "../../utils/index.ts";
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
    ensure(actor.prototypeToken.actorLink === (model.isCharacter || model.isPlace), `a new ${type} has the wrong token link`);
    if (!model.isCharacter && !model.isPlace) for (const itemType of Object.keys(items)) await visit(await kit.item(actor, itemType));
    await visit(actor);
  }
}

async function openPack(name: string): Promise<void> {
  const pack = game.packs.get(`${SYSTEM_ID}.${name}`);
  const documents = await pack?.getDocuments();
  ensure(documents?.length && documents.length === pack?.index.size, "some documents did not load");
}

export const sharedChecks = (one: Game): SelfChecks => ({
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
