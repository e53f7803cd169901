import { keepKeysIfTabbedTo, tipAttribute } from "../applications/api/index.ts";
import { activeGame, games, type InlineLink } from "../config/index.ts";
import { catchRefusal, normalize, Refusal, refuse } from "../rules/index.ts";
import { localize, localizeText, notifyOnError, SYSTEM_ID } from "../utils/index.ts";

function readLink(source: string): InlineLink {
  const [command = "", ...words] = normalize(source).toLowerCase().split(" ");
  return activeGame().links[command]?.(words) ?? refuse("KERNEL.Refused.otherGame", { name: source });
}

/** A link that cannot be read is left as the text that was typed. */
function enricher([, source = "", caption]: RegExpMatchArray): Promise<HTMLElement | null> {
  const link = catchRefusal(() => readLink(source));
  if (link instanceof Refusal) return Promise.resolve(null);
  const icon = Object.assign(document.createElement("i"), {
    className: `fa-solid fa-${link.icon}`,
    ariaHidden: "true",
  });
  // Foundry disables the buttons of a sheet that is only read.
  const anchor = Object.assign(document.createElement("a"), { className: "tm-link", role: "button", tabIndex: 0 });
  const hint = localize(`KERNEL.Link.${/^check/i.test(source) ? "check" : "other"}`);
  anchor.dataset.link = source;
  anchor.dataset.tip = tipAttribute({ title: localizeText(link.text), sentences: [hint] });
  anchor.append(icon, caption ?? localizeText(link.text));
  return Promise.resolve(anchor);
}

function onRender(element: HTMLElement): void {
  const anchor = element.querySelector<HTMLElement>(".tm-link");
  if (!anchor) return;
  const follow = (event: MouseEvent | KeyboardEvent): void => {
    event.preventDefault();
    void notifyOnError(() => readLink(anchor.dataset.link ?? "").follow(event.shiftKey));
  };
  // Properties, not listeners: Foundry calls this again each time the element is attached.
  keepKeysIfTabbedTo(anchor);
  anchor.onclick = follow;
  anchor.onkeydown = (event) => (["Enter", " "].includes(event.key) ? follow(event) : undefined);
}

export function registerInlineLinks(): void {
  const commands = [...new Set(games().flatMap(({ links }) => Object.keys(links)))].join("|");
  const pattern = new RegExp(String.raw`\[\[\s*/\s*((?:${commands})\s[^\[\]]{1,300})\]\](?:\{([^}]+)\})?`, "gi");
  const config = { id: `${SYSTEM_ID}-link`, pattern, enricher, onRender };
  CONFIG.TextEditor.enrichers.push(config);
}
