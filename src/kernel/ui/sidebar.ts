import { keepKeysIfTabbedTo, openSheet, runClick, type Tool } from "../applications/index.ts";
import { activeGame, games } from "../config/index.ts";
import { levelOfParty } from "../data/index.ts";
import { newEncounter } from "../features/encounter/index.ts";
import { askForFoe, makeFoe } from "../features/foes/index.ts";
import { askToImport } from "../features/import/store.ts";
import { openParty, partyFor } from "../features/party/index.ts";
import { isOneOf, normalize, present, refuse } from "../rules/index.ts";
import { canRead, localize, menuEntry, notifyOnError, requireGM, SYSTEM_ID } from "../utils/index.ts";

function addTools(directory: HTMLElement, tools: Tool[]): void {
  directory.querySelector(".tm-sidebar-tools")?.remove();
  const row = Object.assign(document.createElement("div"), { className: "tm-sidebar-tools" });
  for (const { label, icon, use } of tools) {
    const button = Object.assign(document.createElement("button"), {
      type: "button",
      onclick: () => void runClick(`tool ${label}`, () => use(false)),
    });
    button.append(
      Object.assign(document.createElement("i"), { className: `fa-solid fa-${icon}`, ariaHidden: "true" }),
      label,
    );
    keepKeysIfTabbedTo(button);
    row.append(button);
  }
  if (tools.length) directory.querySelector(".header-actions")?.after(row);
}

const browse = async (types: string[] = []): Promise<void> =>
  (await import("../features/browser/index.ts")).openBrowser({ game: activeGame(), types });

async function orderFoe(): Promise<void> {
  const one = activeGame();
  const order = await askForFoe(one, levelOfParty(partyFor(one).party));
  if (order) await openSheet(await makeFoe(order, one.id));
}

const foeTools = (): (Tool & { key: string })[] =>
  game.user.isGM && activeGame().foes
    ? [
        { key: "encounter", label: localize("KERNEL.Encounter.new"), icon: "chess-knight", use: () => newEncounter() },
        { key: "foe", label: localize("KERNEL.Foe.make"), icon: "skull", use: orderFoe },
      ]
    : [];

/** What the shipped macros call: it opens one of the system's windows, and shows any refusal. */
export const useTool = (key: unknown): Promise<void> =>
  notifyOnError(async () => {
    if (!isOneOf(["party", "browser"], key)) requireGM(game.user);
    const tools = [
      { key: "party", use: openParty },
      { key: "browser", use: () => browse() },
      { key: "import", use: askToImport },
      ...foeTools(),
      ...(await import("../features/party/dialogs.ts")).partyTools(),
    ];
    const tool =
      tools.find((one) => one.key === key) ??
      refuse("KERNEL.Refused.option", { text: normalize(key), names: tools.map((one) => one.key).join(", ") });
    return tool.use(false);
  });

export function addActorTools(_app: unknown, directory: HTMLElement): void {
  const foes = Object.entries(activeGame().actors)
    .flatMap(([type, { model }]) => (model.isCharacter ? [] : type))
    .slice(0, 1);
  addTools(
    directory,
    present<Tool>([
      { label: localize("KERNEL.Party.title"), icon: "users", use: openParty },
      game.user.isGM && { label: localize("KERNEL.Browser.foes"), icon: "book-open", use: () => browse(foes) },
      ...foeTools(),
      ...(activeGame().tools?.() ?? []),
    ]),
  );
}

export function addItemTools(_app: unknown, directory: HTMLElement): void {
  addTools(
    directory,
    present<Tool>([
      { label: localize("KERNEL.Browser.browse"), icon: "book-open", use: () => browse() },
      game.user.isGM && { label: localize("KERNEL.Import.title"), icon: "file-import", use: askToImport },
    ]),
  );
}

/** The other games' compendiums stay loaded, so that their links work, but are not listed. */
export function hideOtherPacks(_app: unknown, directory: HTMLElement): void {
  for (const name of games()
    .filter((one) => one !== activeGame())
    .flatMap(({ packs }) => packs)) {
    const entry = directory.querySelector(`[data-pack="${SYSTEM_ID}.${name}"]`);
    const folder = entry?.closest(".folder");
    entry?.remove();
    if (!folder?.querySelector("[data-pack]")) folder?.remove();
  }
}

/** Offers to use a plain chat roll's total, to those who can read it. */
export function addRollMenu(_app: unknown, entries: object[]): void {
  const rollAt = (element: HTMLElement): ChatMessage | undefined => {
    const message = game.messages.get(element.dataset.messageId ?? "");
    return message?.type === "base" && message.rolls.length && canRead(message) ? message : undefined;
  };
  for (const { label, icon, use } of activeGame().rollMenu) {
    const choose = (element: HTMLElement): void => {
      const message = rollAt(element);
      if (message)
        void notifyOnError(() =>
          use(Math.ceil(message.rolls.reduce((total, roll) => total + (roll.total ?? 0), 0)), message),
        );
    };
    entries.push(menuEntry({ label, icon, choose, visible: (element) => Boolean(rollAt(element)) }));
  }
}
