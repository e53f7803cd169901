import { openChatFor } from "./chat/attention.ts";
import { press, undo } from "./chat/buttons.ts";
import { addCardKinds } from "./chat/card-kind.ts";
import { reportCard } from "./chat/card-view.ts";
import { noteCard, noteRecentCards } from "./chat/chances.ts";
import { redrawEarlierRolls, redrawLiveCards, redrawWatchers } from "./chat/watch.ts";
import { mapForBabele } from "./compatibility/babele.ts";
import { profileForItemPiles } from "./compatibility/item-piles.ts";
import { SystemActor } from "./documents/actor.ts";
import { SystemCombat } from "./documents/combat.ts";
import { SystemCombatant } from "./documents/combatant.ts";
import { SystemItem } from "./documents/item.ts";
import { SystemMessage } from "./documents/message.ts";
import { requestCard } from "./features/roll-request/roll-request.ts";
import { buy, splitMoney, transfer } from "./features/trade/trade.ts";
import { missedTurnsCard } from "./features/turns/missed-turns.ts";
import { onTimeChanged } from "./features/turns/time.ts";
import { onLeavingCombat, onTurnChanged } from "./features/turns/turn-events.ts";
import { activeGame, addGames, type Game, games } from "./games.ts";
import { hooks } from "./hooks.ts";
import { SYSTEM_ID } from "./id.ts";
import { notify, words } from "./language.ts";
import { ROUND_SECONDS } from "./rules/limits.ts";
import { askForSelfCheck, selfCheck } from "./self-check/run.ts";
import { chosenGame, isFromNewerRelease, storedFormat } from "./settings.ts";
import { inputFor } from "./sheets/input.ts";
import { SystemItemSheet } from "./sheets/item-sheet.ts";
import { refreshLiveWindows, refreshOverviews } from "./sheets/redraw.ts";
import { registerPrompt } from "./sheets/window.ts";
import { startSystem } from "./start.ts";
import { onChatCommand } from "./table/chat-command.ts";
import { onHotbarDrop, shortcutsOf, useShortcut } from "./table/hotbar.ts";
import { registerInlineLinks } from "./table/inline-links.ts";
import { partySetting, presentMembers } from "./table/party.ts";
import { addActorTools, addItemTools, addRollMenu, hideOtherPacks, useTool } from "./table/sidebar.ts";
import { onCanvasDrop } from "./table/token-drop.ts";
import { gameChoices, postWelcome, welcomeCard } from "./table/welcome.ts";
import { loadPartials } from "./templates.ts";
import { mayEditCard } from "./transactions/pending.ts";
import { onWritten } from "./transactions/requests.ts";
import type { AnyModel } from "./transactions/typed-values.ts";
import { registerWriter } from "./transactions/writer.ts";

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
  for (const [type, { model }] of Object.entries(cards))
    Object.assign(CONFIG.ChatMessage.dataModels, { [type]: model });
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
  Object.assign(CONFIG.Combatant, { documentClass: SystemCombatant });
  CONFIG.time.roundTime = ROUND_SECONDS;

  chosenGame.register({
    config: true,
    name: "KERNEL.Setting.game",
    hint: "KERNEL.Setting.gameHint",
    choices: gameChoices(),
    onChange: () => foundry.utils.debouncedReload(),
  });
  storedFormat.register();
  registerWriter();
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
  registerCards({ report: reportCard, request: requestCard, welcome: welcomeCard, missedTurns: missedTurnsCard });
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

/** This release would drop the fields that it does not know, so it writes nothing to a newer one's world. */
function mayWrite(): boolean {
  if (isFromNewerRelease()) notify("error", words("KERNEL.Refused.newerWorld"));
  return !isFromNewerRelease();
}

export function registerSystem(list: Game[]): void {
  addGames(list);
  const listeners = {
    init,
    ready: startSystem,
    setup: noteRecentCards,
    updateWorldTime: onTimeChanged,
    updateActor: redrawWatchers,
    updateChatMessage: redrawWatchers,
    preUpdateChatMessage: (message: ChatMessage, _changes: object, options: object) => mayEditCard(message, options),
    preDeleteChatMessage: mayEditCard,
    updateCombat: onTurnChanged,
    deleteCombat: (combat: Combat) => onLeavingCombat(combat, combat.combatants.contents),
    deleteCombatant(combatant: Combatant) {
      onLeavingCombat(combatant.parent, [combatant]);
      onTurnChanged(combatant.parent);
    },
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
  for (const type of ["Actor", "Item", "ChatMessage", "User", "Combat"])
    for (const step of ["create", "update", "delete"]) hooks().on(`${step}${type}`, onWritten);
  for (const name of ["createChatMessage", "updateChatMessage"]) {
    hooks().on(name, noteCard);
    hooks().on(name, redrawEarlierRolls);
    hooks().on(name, openChatFor);
  }
  for (const name of ["updateWorldTime", "updateCombat", "deleteCombat", "updateScene"])
    hooks().on(name, redrawLiveCards);
  hooks().on("updateToken", (_token: unknown, changes: object) => "hidden" in changes && redrawLiveCards());
  for (const name of ["updateWorldTime", "updateCombat", "deleteCombat", "createCombatant", "deleteCombatant"])
    hooks().on(name, refreshLiveWindows);
  for (const name of ["targetToken", "controlToken", "updateChatMessage"]) hooks().on(name, refreshOverviews);
  for (const name of ["Actor", "Item"].flatMap((type) => [`create${type}`, `update${type}`, `delete${type}`]))
    hooks().on(name, refreshOverviews);
}
