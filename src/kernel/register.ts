import { macroApi } from "./api.ts";
import { FIELD_HELPERS, refreshLiveWindows, refreshOverviews, registerSettingsDialog } from "./applications/index.ts";
import { SystemTokenRuler } from "./canvas/index.ts";
import {
  addFollowUps,
  addSharedButtons,
  noteCard,
  noteRecentCards,
  onMomentPassed,
  openChatFor,
  redrawEarlierRolls,
  redrawLiveCards,
  redrawWatchers,
  ReportCard,
} from "./chat/index.ts";
import { mapForBabele, onItemDuplicating, onItemRenaming } from "./compatibility/babele.ts";
import { profileForItemPiles } from "./compatibility/item-piles.ts";
import { addGames, type Game, games } from "./config/index.ts";
import { hasAnyAura, onAuraEffectWritten, startLoadingAuras, summonerOf } from "./data/index.ts";
import { SystemActor, SystemCombat, SystemCombatant, SystemItem, SystemMessage } from "./documents/index.ts";
import { FightEndCard, onCombatDeleted, onFighterDeleted, rememberIfBeaten } from "./features/fight-end/index.ts";
import { partySetting } from "./features/party/index.ts";
import { askForSelfCheck } from "./features/self-check/start.ts";
import { shopTools } from "./features/trade/index.ts";
import { gameChoices, postWelcome, WelcomeCard } from "./features/welcome/index.ts";
import { unlockedPack } from "./migrations/index.ts";
import { RequestCard } from "./roll-requests/index.ts";
import { ROUND_SECONDS } from "./rules/index.ts";
import { SystemItemSheet } from "./sheets/index.ts";
import { startSystem } from "./start.ts";
import {
  appearInAreas,
  endWhatHasLapsed,
  makeUnaskedAttacks,
  MissedTurnsCard,
  onCardChanged,
  onCardPosted,
  onCasterUpdated,
  onCombatantChanged,
  onEffectWritten,
  onLeavingCombat,
  onTimeChanged,
  onTokenMoved,
  onTokenUpdating,
  onTurnChanged,
  onTurnsChanged,
  onWallWritten,
  passOnLapsedQuestions,
  REACTION_BUTTONS,
  removeEndedAreas,
  removeLeftCombatants,
  shakeOffTools,
  tellOfWaitingCards,
} from "./table/index.ts";
import { addGameRules, mayEditCard, onWritten, registerWriter } from "./transactions/index.ts";
import {
  addActorTools,
  addItemTools,
  addRollMenu,
  addToTracker,
  hideOtherPacks,
  listEffectsAsStatuses,
  listenForTooltips,
  onCanvasDrop,
  onChatCommand,
  onEncounterDrop,
  onHotbarDrop,
  onItemWritten,
  onSettingWritten,
  refreshTracker,
  registerInlineLinks,
  registerKeybindings,
  registerPlay,
  registerStatuses,
  styleJournal,
} from "./ui/index.ts";
import {
  allowsFreeItems,
  chosenGame,
  flagOf,
  hooks,
  isFromNewerRelease,
  LINE,
  loadPartials,
  localize,
  notify,
  showsAllies,
  storedFormat,
  SYSTEM_ID,
} from "./utils/index.ts";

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

const registerCards = (cards: Game["cards"]): unknown => Object.assign(CONFIG.ChatMessage.dataModels, cards);

function registerGame(one: Game): void {
  const { Actors, Items } = foundry.documents.collections;
  for (const [type, { model, sheet }] of Object.entries(one.actors)) {
    Object.assign(CONFIG.Actor.dataModels, { [type]: model });
    Object.assign(CONFIG.Actor.trackableAttributes, { [type]: { bar: model.bars, value: model.currencies } });
    registerSheet(Actors, sheet, [type]);
  }
  Object.assign(CONFIG.Item.dataModels, one.items);
  registerSheet(Items, SystemItemSheet, Object.keys(one.items));
  registerCards(one.cards);
  addGameRules(
    Object.entries(one.actors).flatMap(([type, { model }]) => (model.isPlace ? [] : type)),
    one.rules,
  );
  if (one.followUps) addFollowUps(one.followUps);
  (CONFIG.Dice.rolls as unknown[]).push(...one.rolls);
  one.init?.();
}

function init(): void {
  Object.assign(CONFIG.Actor, { documentClass: SystemActor });
  Object.assign(CONFIG.Item, { documentClass: SystemItem });
  Object.assign(CONFIG.ChatMessage, { documentClass: SystemMessage });
  Object.assign(CONFIG.Combat, { documentClass: SystemCombat });
  Object.assign(CONFIG.Combatant, { documentClass: SystemCombatant });
  Object.assign(CONFIG.Token, { rulerClass: SystemTokenRuler });
  CONFIG.time.roundTime = ROUND_SECONDS;
  registerKeybindings();
  registerPlay();

  chosenGame.register({
    config: true,
    name: "KERNEL.Setting.game",
    hint: "KERNEL.Setting.gameHint",
    choices: gameChoices(),
    onChange: () => foundry.utils.debouncedReload(),
  });
  showsAllies.register({
    config: true,
    name: "KERNEL.Setting.allies",
    hint: "KERNEL.Setting.alliesHint",
    onChange: redrawLiveCards,
  });
  allowsFreeItems.register({ config: true, name: "KERNEL.Setting.freeItems", hint: "KERNEL.Setting.freeItemsHint" });
  storedFormat.register();
  unlockedPack.register();
  registerWriter();
  registerSettingsDialog(
    "selfCheck",
    { name: "KERNEL.SelfCheck.title", hint: "KERNEL.SelfCheck.hint", icon: "stethoscope" },
    askForSelfCheck,
  );
  registerSettingsDialog(
    "welcome",
    { name: "KERNEL.Welcome.again", hint: "KERNEL.Welcome.againHint", icon: "wand-sparkles" },
    postWelcome,
  );
  partySetting.register({ onChange: refreshLiveWindows });
  registerCards({
    report: ReportCard,
    request: RequestCard,
    welcome: WelcomeCard,
    missedTurns: MissedTurnsCard,
    fightEnd: FightEndCard,
  });
  games().forEach(registerGame);
  addSharedButtons(REACTION_BUTTONS);
  addFollowUps(shakeOffTools);
  addFollowUps(shopTools);
  registerStatuses();
  registerInlineLinks();
  listenForTooltips();

  loadPartials(FIELD_HELPERS);

  Object.assign(game.system, { api: macroApi() });
}

/** This release would drop the fields that it does not know, so it writes nothing to a newer one's world. */
function mayWrite(): boolean {
  if (isFromNewerRelease()) notify("error", localize("KERNEL.Refused.newerWorld"));
  return !isFromNewerRelease();
}

export function registerSystem(list: Game[]): void {
  addGames(list);
  const listeners = {
    init,
    ready: startSystem,
    setup() {
      noteRecentCards();
      startLoadingAuras(refreshLiveWindows);
      listEffectsAsStatuses();
    },
    createToken: appearInAreas,
    preUpdateToken: onTokenUpdating,
    moveToken: onTokenMoved,
    createChatMessage: onCardPosted,
    renderCombatTracker: addToTracker,
    createCombatant(combatant: Combatant) {
      onCombatantChanged(combatant);
      onTurnChanged(combatant.parent);
    },
    updateCombatant: (combatant: Combatant, changes: object) =>
      ("initiative" in changes || flagOf(changes, LINE) !== undefined) && onCombatantChanged(combatant),
    updateWorldTime: onTimeChanged,
    updateActor: redrawWatchers,
    updateChatMessage: redrawWatchers,
    preUpdateChatMessage: (message: ChatMessage, _changes: object, options: object) => mayEditCard(message, options),
    preDeleteChatMessage: mayEditCard,
    updateCombat: onTurnChanged,
    deleteCombat: onCombatDeleted,
    deleteToken: onFighterDeleted,
    deleteCombatant(combatant: Combatant) {
      rememberIfBeaten(combatant, combatant.token);
      onLeavingCombat(combatant.parent, [combatant]);
      onCombatantChanged(combatant);
      onTurnChanged(combatant.parent);
    },
    chatMessage: onChatCommand,
    "babele.init": mapForBabele,
    "babele.ready": listEffectsAsStatuses,
    preCreateItem: onItemDuplicating,
    preUpdateItem: onItemRenaming,
    createSetting: onSettingWritten,
    updateSetting: onSettingWritten,
    "item-piles-ready": profileForItemPiles,
    hotbarDrop: onHotbarDrop,
    dropCanvasData: onCanvasDrop,
    getChatMessageContextOptions: addRollMenu,
    renderActorDirectory: addActorTools,
    renderItemDirectory: addItemTools,
    renderCompendiumDirectory: hideOtherPacks,
    renderJournalEntrySheet: styleJournal,
  };
  for (const [name, listener] of Object.entries(listeners)) hooks().on(name, listener);
  for (const type of ["Actor", "Item", "ChatMessage", "ActiveEffect"])
    for (const step of ["Create", "Update", "Delete"]) hooks().on(`pre${step}${type}`, mayWrite);
  for (const type of ["Actor", "Item", "ChatMessage", "User", "Combat"])
    for (const step of ["create", "update", "delete"]) hooks().on(`${step}${type}`, onWritten);
  for (const step of ["create", "update", "delete"]) hooks().on(`${step}Item`, onItemWritten);
  for (const step of ["create", "update", "delete"]) hooks().on(`${step}Item`, onEffectWritten);
  for (const name of ["deleteToken", "deleteActor", "deleteScene", "createCombatant", "updateCombatant"])
    hooks().on(name, () => endWhatHasLapsed());
  hooks().on("createToken", (token: TokenDocument) => summonerOf(token) && endWhatHasLapsed());
  for (const listener of [onCasterUpdated, onTurnsChanged]) hooks().on("updateActor", listener);
  for (const name of ["updateItem", "deleteItem"]) hooks().on(name, onAuraEffectWritten);
  for (const name of ["Token", "Item"].flatMap((type) => [`create${type}`, `update${type}`, `delete${type}`]))
    hooks().on(name, () => hasAnyAura() && refreshLiveWindows());
  for (const listener of [onWallWritten, refreshLiveWindows, refreshOverviews])
    for (const step of ["create", "update", "delete"]) hooks().on(`${step}Wall`, listener);
  hooks().on("dropCanvasData", onEncounterDrop);
  hooks().on("userConnected", removeLeftCombatants);
  for (const name of ["createChatMessage", "updateChatMessage"]) {
    hooks().on(name, noteCard);
    hooks().on(name, redrawEarlierRolls);
    hooks().on(name, openChatFor);
    hooks().on(name, makeUnaskedAttacks);
  }
  for (const name of ["updateCombat", "updateScene"]) hooks().on(name, redrawLiveCards);
  for (const name of ["updateWorldTime", "deleteCombat", "ready"]) hooks().on(name, onMomentPassed);
  for (const name of ["updateWorldTime", "updateCombat", "deleteCombat"]) hooks().on(name, passOnLapsedQuestions);
  hooks().on("updateCombat", tellOfWaitingCards);
  hooks().on("updateToken", (_token: unknown, changes: object) => "hidden" in changes && redrawLiveCards());
  for (const name of ["updateWorldTime", "updateCombat", "deleteCombat", "createCombatant", "deleteCombatant"])
    hooks().on(name, refreshLiveWindows);
  for (const name of ["updateChatMessage", "deleteChatMessage"]) hooks().on(name, onCardChanged);
  for (const name of ["updateWorldTime", "updateCombat", "deleteCombat", "deleteToken", "deleteActor", "ready"])
    hooks().on(name, removeEndedAreas);
  for (const name of ["updateActor", "createItem", "updateItem", "deleteItem"]) hooks().on(name, refreshTracker);
  for (const name of ["createToken", "updateToken"]) hooks().on(name, refreshOverviews);
  for (const name of ["targetToken", "controlToken", "moveToken", "deleteToken", "canvasReady", "updateChatMessage"])
    hooks().on(name, refreshOverviews);
  for (const name of ["Actor", "Item"].flatMap((type) => [`create${type}`, `update${type}`, `delete${type}`]))
    hooks().on(name, refreshOverviews);
}
