/** A description as the plain text that a card can carry, without its secret blocks. */
export function plainText(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const secret of body.querySelectorAll(".secret")) secret.remove();
  for (const block of body.querySelectorAll("p, li, br, h1, h2, h3, h4")) block.after("\n");
  return body.textContent.replace(/\s*\n\s*/g, "\n").trim();
}
