import { isRepeat, keepKeysIfTabbedTo, runClick, tipAttribute } from "../applications/index.ts";
import { activeGame, type Game, games, type InlineLink } from "../config/index.ts";
import { sceneLink } from "../features/adventure/index.ts";
import { awardLink, effectLink } from "../features/party/index.ts";
import { catchRefusal, i18nText, normalize, Refusal, refuse } from "../rules/index.ts";
import { localizeText, SYSTEM_ID } from "../utils/index.ts";

const linksOf = (one: Game): Game["links"] => ({
  award: awardLink,
  scene: sceneLink,
  ...(one.effects && { effect: effectLink }),
  ...one.links,
});

function readLink(source: string): InlineLink {
  const [command = "", ...words] = normalize(source).toLowerCase().split(" ");
  const links = linksOf(activeGame());
  return (
    links[command]?.(words) ?? refuse("KERNEL.Refused.option", { text: command, names: Object.keys(links).join(", ") })
  );
}

/** A GM sees why a link cannot be read. For a player it stays the text that was typed. */
function brokenLink(typed: string, cause: Refusal): HTMLElement | null {
  const span = Object.assign(document.createElement("span"), { className: "tm-broken-link" });
  span.append(typed, " ", Object.assign(document.createElement("em"), { textContent: localizeText(cause.text) }));
  return game.user.isGM ? span : null;
}

function enricher([typed = "", source = "", caption]: RegExpMatchArray): Promise<HTMLElement | null> {
  const link = catchRefusal(() => readLink(source));
  if (link instanceof Refusal) return Promise.resolve(brokenLink(typed, link));
  const icon = Object.assign(document.createElement("i"), {
    className: `fa-solid fa-${link.icon}`,
    ariaHidden: "true",
  });
  // Foundry disables the buttons of a sheet that is only read.
  const anchor = Object.assign(document.createElement("a"), { className: "tm-link", role: "button", tabIndex: 0 });
  const hint = localizeText(link.hint ?? i18nText(`KERNEL.Link.${/^check/i.test(source) ? "check" : "other"}`));
  anchor.dataset.link = source;
  if (caption) anchor.dataset.label = caption;
  anchor.dataset.tip = tipAttribute({ title: localizeText(link.text), sentences: [hint] });
  anchor.append(icon, caption ?? localizeText(link.text));
  return Promise.resolve(anchor);
}

function onRender(element: HTMLElement): void {
  const anchor = element.querySelector<HTMLElement>(".tm-link");
  if (!anchor) return;
  const follow = (event: MouseEvent | KeyboardEvent): void => {
    event.preventDefault();
    const { link = "", label } = anchor.dataset;
    if (!isRepeat(event)) void runClick(`link ${link}`, () => readLink(link).follow(event.shiftKey, label));
  };
  // Properties, not listeners: Foundry calls this again each time the element is attached.
  keepKeysIfTabbedTo(anchor);
  anchor.onclick = follow;
  anchor.onkeydown = (event) => (["Enter", " "].includes(event.key) ? follow(event) : undefined);
}

export function registerInlineLinks(): void {
  const commands = [...new Set(games().flatMap((one) => Object.keys(linksOf(one))))].join("|");
  const pattern = new RegExp(
    String.raw`\[\[\s*/\s*((?:${commands})\s(?:[^\[\]]|\[[^\[\]]{0,40}\]){1,300})\]\](?:\{([^}]+)\})?`,
    "gi",
  );
  const config = { id: `${SYSTEM_ID}-link`, pattern, enricher, onRender };
  CONFIG.TextEditor.enrichers.push(config);
}
