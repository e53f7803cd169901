import type { ItemData } from "./writes.ts";

/** A description as the plain text that a card can carry, without its secret blocks. */
export function plainText(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const secret of body.querySelectorAll(".secret")) secret.remove();
  for (const block of body.querySelectorAll("p, li, br, h1, h2, h3, h4")) block.after("\n");
  return body.textContent.replace(/\s*\n\s*/g, "\n").trim();
}

/** An item's owner reads its secret blocks, so they become the GM's notes before a player gets it. */
function withSecretsKept<Data extends ItemData>(data: Data): Data {
  const { description = "", gmNotes = "" } = data.system as { description?: string; gmNotes?: string };
  const { body } = new DOMParser().parseFromString(description, "text/html");
  const secrets = [...body.querySelectorAll(".secret:not(.revealed, .secret .secret)")];
  if (!secrets.length) return data;
  for (const secret of secrets) secret.remove();
  return {
    ...data,
    system: {
      ...data.system,
      description: body.innerHTML,
      gmNotes: gmNotes + secrets.map(({ innerHTML }) => innerHTML).join(""),
    },
  };
}

/** An item's data for a new owner. What a player wrote in secret stays where they put it. */
export const handedOver = <Data extends ItemData>(data: Data, from: Item, to: Actor): Data =>
  to.hasPlayerOwner && !from.actor?.hasPlayerOwner ? withSecretsKept(data) : data;

export const enrich = (text: string, document: Actor | Item): Promise<string> =>
  foundry.applications.ux.TextEditor.implementation.enrichHTML(text, {
    secrets: document.isOwner,
    relativeTo: document,
  });
