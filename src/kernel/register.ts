import { SystemActor } from "./documents/actor.ts";
import { SystemCombat } from "./documents/combat.ts";
import { SystemItem } from "./documents/item.ts";
import { SystemMessage } from "./documents/message.ts";
import { activeGame, addGames, type Game, gameOf, games } from "./games.ts";
import { hooks } from "./hooks.ts";
import { SYSTEM_ID } from "./id.ts";
import { attempt, notify, words } from "./language.ts";
import { CardModel } from "./models/card-model.ts";
import { mapForBabele } from "./modules/babele.ts";
import { profileForItemPiles } from "./modules/item-piles.ts";
import { press, undo } from "./outcomes/buttons.ts";
import { addCardKinds } from "./outcomes/card-kind.ts";
import { reportCard } from "./outcomes/draw.ts";
import { listenForRequests } from "./outcomes/requests.ts";
import { redrawWatchers } from "./outcomes/watch.ts";
import { ROUND_SECONDS } from "./rules/limits.ts";
import { askForSelfCheck, selfCheck } from "./self-check/run.ts";
import { chosenGame, isFromNewerRelease, storedFormat } from "./settings.ts";
import type { AnyModel } from "./sheets/document-sheet.ts";
import { inputFor } from "./sheets/input.ts";
import { SystemItemSheet } from "./sheets/item-sheet.ts";
import { refreshLiveWindows, refreshOverviews } from "./sheets/redraw.ts";
import { registerPrompt } from "./sheets/window.ts";
import { onChatCommand } from "./table/chat-command.ts";
import { onHotbarDrop, shortcutsOf, useShortcut } from "./table/hotbar.ts";
import { registerInlineLinks } from "./table/inline-links.ts";
import { partySetting, presentMembers } from "./table/party.ts";
import { requestCard } from "./table/roll-request.ts";
import { addActorTools, addItemTools, addRollMenu, hideOtherPacks, useTool } from "./table/sidebar.ts";
import { onCanvasDrop } from "./table/token-drop.ts";
import { buy, splitMoney, transfer } from "./table/trade.ts";
import { gameChoices, openWorld, postWelcome, welcomeCard } from "./table/welcome.ts";
import { loadPartials } from "./templates.ts";

/** Foundry's own statuses that its vision rules name, or that any table wants. */
const KEPT_STATUSES = ["blind", "invisible", "prone"];

interface SheetRegistry {
  registerSheet(scope: string, sheet: object, options: object): void;
}

function registerSheet(collection: object, sheet: object, types: string[]): void {
  (collection as SheetRegistry).registerSheet(SYSTEM_ID, sheet, {
    types,
    makeDefault: true,
    label: "KERNEL.Sheet.label",
  });
}

function registerCards(cards: Game["cards"]): void {
  addCardKinds(cards);
  for (const type of Object.keys(cards)) Object.assign(CONFIG.ChatMessage.dataModels, { [type]: CardModel });
}

function registerGame(one: Game): void {
  const { Actors, Items } = foundry.documents.collections;
  for (const [type, { model, sheet }] of Object.entries(one.actors)) {
    Object.assign(CONFIG.Actor.dataModels, { [type]: model });
    Object.assign(CONFIG.Actor.trackableAttributes, { [type]: { bar: model.bars, value: model.purses } });
    registerSheet(Actors, sheet, [type]);
  }
  Object.assign(CONFIG.Item.dataModels, one.items);
  registerSheet(Items, SystemItemSheet, Object.keys(one.items));
  registerCards(one.cards);
  (CONFIG.Dice.rolls as unknown[]).push(...one.rolls);
  one.init?.();
}

/** Every game's statuses exist, so that its actors keep their icons; a token's menu offers only this game's. */
function registerStatuses(): void {
  const kept = CONFIG.statusEffects.filter(({ id }) => KEPT_STATUSES.includes(id));
  const ours = games().flatMap((one) =>
    one.statuses.map((status) => ({ ...status, hud: one === activeGame() && status.hud !== false })),
  );
  const byId = new Map(ours.toSorted((a, b) => Number(a.hud) - Number(b.hud)).map((status) => [status.id, status]));
  CONFIG.statusEffects = [...byId.values(), ...kept];
}

function init(): void {
  Object.assign(CONFIG.Actor, { documentClass: SystemActor });
  Object.assign(CONFIG.Item, { documentClass: SystemItem });
  Object.assign(CONFIG.ChatMessage, { documentClass: SystemMessage });
  Object.assign(CONFIG.Combat, { documentClass: SystemCombat });
  CONFIG.time.roundTime = ROUND_SECONDS;

  chosenGame.register({
    config: true,
    name: "KERNEL.Setting.game",
    hint: "KERNEL.Setting.gameHint",
    choices: gameChoices(),
    onChange: () => foundry.utils.debouncedReload(),
  });
  storedFormat.register();
  registerPrompt(
    "selfCheck",
    { name: "KERNEL.SelfCheck.title", hint: "KERNEL.SelfCheck.hint", icon: "stethoscope" },
    askForSelfCheck,
  );
  registerPrompt(
    "welcome",
    { name: "KERNEL.Welcome.again", hint: "KERNEL.Welcome.againHint", icon: "wand-sparkles" },
    postWelcome,
  );
  partySetting.register({ onChange: refreshLiveWindows });
  registerCards({ report: reportCard, request: requestCard, welcome: welcomeCard });
  games().forEach(registerGame);
  registerStatuses();
  registerInlineLinks();

  loadPartials({ tmField: (model: AnyModel, path: string) => inputFor(model, path) });

  const shared = {
    undo,
    press,
    transfer,
    buy,
    splitMoney,
    party: presentMembers,
    useTool,
    useShortcut,
    shortcuts: shortcutsOf,
    selfCheck,
  };
  Object.assign(game.system, {
    api: { ...shared, ...Object.fromEntries(games().map(({ id, api }) => [id, { undo, ...api }])) },
  });
}

function onTimePassed(time: number, seconds: number): void {
  refreshLiveWindows();
  if (game.user.isActiveGM && seconds > 0) void attempt(() => activeGame().timePassed?.(time - seconds, time));
}

function onCombatEnded(combat: Combat): void {
  if (!game.user.isActiveGM || !combat.started) return;
  const actors = [...new Set(combat.combatants.contents.flatMap(({ actor }) => actor ?? []))];
  for (const one of games()) void attempt(() => one.endCombat?.(actors.filter((actor) => gameOf(actor) === one)));
}

/** This release would drop the fields that it does not know, so it writes nothing to a newer one's world. */
function mayWrite(): boolean {
  if (isFromNewerRelease()) notify("error", words("KERNEL.Refused.newerWorld"));
  return !isFromNewerRelease();
}

export function registerSystem(list: Game[]): void {
  addGames(list);
  const listeners = {
    init,
    ready: () => {
      listenForRequests();
      void attempt(openWorld);
    },
    updateWorldTime: onTimePassed,
    updateActor: redrawWatchers,
    updateChatMessage: redrawWatchers,
    deleteCombat: onCombatEnded,
    chatMessage: onChatCommand,
    "babele.init": mapForBabele,
    "item-piles-ready": profileForItemPiles,
    hotbarDrop: onHotbarDrop,
    dropCanvasData: onCanvasDrop,
    getChatMessageContextOptions: addRollMenu,
    renderActorDirectory: addActorTools,
    renderItemDirectory: addItemTools,
    renderCompendiumDirectory: hideOtherPacks,
  };
  for (const [name, listener] of Object.entries(listeners)) hooks().on(name, listener);
  for (const type of ["Actor", "Item", "ChatMessage", "ActiveEffect"])
    for (const step of ["Create", "Update", "Delete"]) hooks().on(`pre${step}${type}`, mayWrite);
  for (const name of ["updateCombat", "deleteCombat", "createCombatant", "deleteCombatant"])
    hooks().on(name, refreshLiveWindows);
  for (const name of ["Actor", "Item"].flatMap((type) => [`create${type}`, `update${type}`, `delete${type}`]))
    hooks().on(name, refreshOverviews);
}
