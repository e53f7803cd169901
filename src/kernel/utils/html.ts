import { heirsOf } from "./actor-ref.ts";
import type { ItemData } from "./writes.ts";

/** A description as the plain text that a card can carry, without its secret blocks. */
export function plainText(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const secret of body.querySelectorAll(".secret")) secret.remove();
  for (const block of body.querySelectorAll("p, li, br, h1, h2, h3, h4")) block.after("\n");
  return body.textContent.replace(/\s*\n\s*/g, "\n").trim();
}

/** A user's text as markup, with a paragraph for each line. */
export const paragraphsOf = (text: string): string =>
  text
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => `<p>${Handlebars.escapeExpression(line.trim())}</p>`)
    .join("");

/** Some markup without its secret blocks, and those blocks. Markup with none is left exactly as it is. */
export function splitSecrets(html: string): { open: string; secrets: string } {
  const body = html.includes("secret") ? new DOMParser().parseFromString(html, "text/html").body : undefined;
  const blocks = [...(body?.querySelectorAll(".secret:not(.revealed, .secret .secret)") ?? [])];
  for (const block of blocks) block.remove();
  return {
    open: body && blocks.length ? body.innerHTML : html,
    secrets: blocks.map(({ innerHTML }) => innerHTML).join(""),
  };
}

/** An item's owner reads its secret blocks, so they become the GM's notes before a player gets it. */
export function withSecretsKept<Data extends ItemData>(data: Data): Data {
  const { description = "", gmNotes = "" } = data.system as { description?: string; gmNotes?: string };
  const { open, secrets } = splitSecrets(description);
  return open === description
    ? data
    : { ...data, system: { ...data.system, description: open, gmNotes: gmNotes + secrets } };
}

/** An unlinked token, such as a summon, has whatever its sidebar actor is given. */
const reachesPlayers = (actor: Actor): boolean =>
  actor.hasPlayerOwner || heirsOf(actor).some((heir) => heir.hasPlayerOwner);

/** An item's data for a new owner. What a player wrote in secret stays where they put it. */
export const handedOver = <Data extends ItemData>(data: Data, from: Item, to: Actor): Data =>
  reachesPlayers(to) && !from.actor?.hasPlayerOwner ? withSecretsKept(data) : data;

export const enrich = (text: string, document: Actor | Item, secrets = document.isOwner): Promise<string> =>
  foundry.applications.ux.TextEditor.implementation.enrichHTML(text, { secrets, relativeTo: document });
