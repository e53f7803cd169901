import { plainImports } from "../../kernel/features/import/columns.ts";
import { activeGame, type Game, type Tool } from "../../kernel/games.ts";
import { hooks } from "../../kernel/hooks.ts";
import { iconPath } from "../../kernel/id.ts";
import { words } from "../../kernel/language.ts";
import { refreshLiveWindows } from "../../kernel/sheets/redraw.ts";
import { registerPrompt } from "../../kernel/sheets/window.ts";
import { playing } from "../../kernel/table/selection.ts";
import { DEAD, status } from "../../kernel/table/statuses.ts";
import * as api from "./actions/api.ts";
import { onChangedByHand } from "./actions/invokes.ts";
import { setTakenOut } from "./actions/resolve.ts";
import { orderConflict } from "./actions/roll.ts";
import { afterUndo, endCombat, ensureStage } from "./actions/scene.ts";
import { compelCard } from "./cards/compel.ts";
import { exchangeCard } from "./cards/exchange.ts";
import { Artifact, Manifestation, Power, Recipe, Ritual, Stunt } from "./models/items.ts";
import { Npc, Persona, personaOf, TAKEN_OUT } from "./models/persona.ts";
import { skillNames, tableSkills } from "./models/skills.ts";
import { Stage } from "./models/stage.ts";
import { TerrinRoll } from "./rolls/fate-roll.ts";
import { useShortcut } from "./sheets/magic-dialogs.ts";
import { PersonaSheet } from "./sheets/persona-sheet.ts";
import { checkLink, checks } from "./sheets/roll-dialog.ts";
import { askToEnd, openScene, SceneWindow } from "./sheets/scene-window.ts";
import { askForSkills, askToTakeHit } from "./sheets/story-dialogs.ts";
import { trials } from "./trials.ts";

const items = {
  terrinStunt: Stunt,
  terrinArtifact: Artifact,
  terrinManifestation: Manifestation,
  terrinPower: Power,
  terrinFormula: Recipe,
  terrinRitual: Ritual,
};

const sceneTool = (): Tool & { key: string } => ({
  key: "scene",
  label: words("TYPES.Actor.terrinScene"),
  icon: "clapperboard",
  use: openScene,
});

export const terrin: Game = {
  id: "terrin",
  language: "TE",
  actors: {
    terrinCharacter: { model: Persona, sheet: PersonaSheet },
    terrinNpc: { model: Npc, sheet: PersonaSheet },
    terrinScene: { model: Stage, sheet: SceneWindow },
  },
  items,
  cards: { terrinExchange: exchangeCard, terrinCompel: compelCard },
  rolls: [TerrinRoll],
  statuses: [DEAD, status(TAKEN_OUT, "TE.Field.out", iconPath("knocked-out-stars"))],
  packs: ["terrin-examples", "terrin-rules"],
  api,
  init() {
    tableSkills.register({ onChange: refreshLiveWindows });
    for (const name of ["updateActor", "updateItem", "deleteItem"]) hooks().on(name, onChangedByHand);
    if (activeGame() === terrin)
      registerPrompt(
        "terrinSkills",
        { name: "TE.Sheet.skills", hint: "TE.Sheet.skillsHint", icon: "list" },
        askForSkills,
      );
  },
  ready: ensureStage,
  setUp: askForSkills,

  toggleStatus: (actor, _id, out) => setTakenOut(personaOf(actor), out),
  rollInitiative: orderConflict,
  endCombat,
  afterUndo,
  trials,
  checks,
  rollNames: () => Object.fromEntries(Object.entries(skillNames()).map(([key, name]) => [`skill:${key}`, name])),
  useShortcut,
  links: { check: checkLink },
  rollMenu: [{ label: "TE.Sheet.takeHit", icon: "burst", use: (total) => askToTakeHit(playing(Persona)[0], total) }],
  partyTools: () => [
    sceneTool(),
    {
      key: "session",
      label: words("TE.Scene.End.session"),
      icon: "flag-checkered",
      use: (skip) => askToEnd("session", skip),
    },
  ],
  tools: () => [sceneTool()],
  imports: () => plainImports(items),
};
