import { refreshLiveWindows, registerSettingsDialog, type Tool } from "../../kernel/applications/index.ts";
import { playing } from "../../kernel/canvas/index.ts";
import { onMomentPassed } from "../../kernel/chat/index.ts";
import { activeGame, type Game } from "../../kernel/config/index.ts";
import { changeTo, DEAD, status } from "../../kernel/data/index.ts";
import { valueAt } from "../../kernel/rules/index.ts";
import { hooks, iconPath, localize } from "../../kernel/utils/index.ts";
import { onChangedByHand } from "./actions/invokes.ts";
import { setTakenOut } from "./actions/resolve.ts";
import { orderConflict } from "./actions/roll.ts";
import { afterUndo, endCombat, ensureScene } from "./actions/scene.ts";
import { api } from "./api.ts";
import { askForSkills, askToEnd, askToTakeHit } from "./applications/dialogs/index.ts";
import { checks } from "./applications/dialogs/roll.ts";
import { checkLink, describeRoll, useShortcut } from "./applications/links.ts";
import { TerrinActorSheet, TerrinNpcSheet } from "./applications/sheets/character-sheet.ts";
import { openScene, SceneSheet } from "./applications/sheets/scene-sheet.ts";
import { CompelCard } from "./chat/compel-card.ts";
import { ExchangeCard } from "./chat/exchange-card.ts";
import { characterOf, NpcModel, TAKEN_OUT, TerrinActorModel } from "./data/actor/character.ts";
import { findScene, SceneModel } from "./data/actor/scene.ts";
import { ArtifactModel, FormulaModel, ManifestationModel, PowerModel, RitualModel, StuntModel } from "./data/item.ts";
import { skillNames, tableSkills } from "./data/skills.ts";
import { TerrinRoll } from "./dice/fate-roll.ts";
import { migrations } from "./migrations/steps.ts";
// The builder loads on first use, but the writer must know its action from the start.
import "./actions/create.ts";

const items = {
  terrinStunt: StuntModel,
  terrinArtifact: ArtifactModel,
  terrinManifestation: ManifestationModel,
  terrinPower: PowerModel,
  terrinFormula: FormulaModel,
  terrinRitual: RitualModel,
};

const sceneTool = (): Tool & { key: string } => ({
  key: "scene",
  label: localize("TYPES.Actor.terrinScene"),
  icon: "clapperboard",
  use: openScene,
});

export const terrin: Game = {
  id: "terrin",
  language: "TE",
  folder: "terrin",
  actors: {
    terrinCharacter: { model: TerrinActorModel, sheet: TerrinActorSheet },
    terrinNpc: { model: NpcModel, sheet: TerrinNpcSheet },
    terrinScene: { model: SceneModel, sheet: SceneSheet },
  },
  items,
  cards: { terrinExchange: ExchangeCard, terrinCompel: CompelCard },
  rolls: [TerrinRoll],
  statuses: [DEAD, status(TAKEN_OUT, "TE.Actor.FIELDS.out.label", iconPath("harm/knocked-out-stars"))],
  packs: ["terrin-characters", "terrin-foes", "terrin-examples", "terrin-rules"],
  api,
  init() {
    tableSkills.register({ onChange: refreshLiveWindows });
    for (const name of ["updateActor", "updateItem", "deleteItem"]) hooks().on(name, onChangedByHand);
    hooks().on(
      "updateActor",
      (_actor: Actor, changes: object) =>
        changeTo<SceneModel>(valueAt(changes, "system"), "ended") !== undefined && onMomentPassed(),
    );
    if (activeGame() === terrin)
      registerSettingsDialog(
        "terrinSkills",
        { name: "TE.Sheet.skills", hint: "TE.Sheet.skillsHint", icon: "list" },
        askForSkills,
      );
  },
  ready: ensureScene,
  setUp: askForSkills,

  toggleStatus: (actor, _id, out) => setTakenOut(characterOf(actor), out),
  rollInitiative: orderConflict,
  endCombat,
  rules: { afterUndo, scenesEnded: () => (activeGame() === terrin ? findScene()?.ended : undefined) },
  migrations,
  selfChecks: async () => (await import("./self-checks.ts")).selfChecks,
  checks,
  rollNames: () => Object.fromEntries(Object.entries(skillNames()).map(([key, name]) => [`skill:${key}`, name])),
  describeRoll,
  useShortcut,
  bar: async () => (await import("./applications/bar.ts")).barRules,
  links: { check: checkLink },
  rollMenu: [
    { label: "TE.Sheet.takeHit", icon: "burst", use: (total) => askToTakeHit(playing(TerrinActorModel)[0], total) },
  ],
  partyTools: () => [
    sceneTool(),
    {
      key: "session",
      label: localize("TE.Scene.End.session"),
      icon: "flag-checkered",
      use: (skip) => askToEnd("session", skip),
    },
  ],
  tools: () => [sceneTool()],
  buildCharacter: async (actor) => (await import("./applications/builder.ts")).buildCharacter(characterOf(actor)),
};
