/** Adds to each row of the combat tracker its actions, its effects and how badly it is doing. */
import { gameOf } from "../config/index.ts";
import { type ActorModel, actorModelOf, effectsOn } from "../data/index.ts";
import { commaList, present } from "../rules/index.ts";
import { turnPips } from "../sheets/index.ts";
import { actorRef, combatantOf, localizeText, observes, partialsLoaded } from "../utils/index.ts";
import { addGroupRows, groupingButton, listenForGrouping } from "./tracker-groups.ts";

const draw = Handlebars.compile("{{> tm/kernel/tracker-row}}");

/** Effects show on a token for all to see. The rest is for those who may observe the actor. */
function rowContext(model: ActorModel): object {
  const isKnown = observes(actorRef(model.parent));
  const effects = (model.isFallen ? [] : effectsOn(model)).map((effect) => ({
    text: isKnown ? commaList(present([effect.title, effect.endsAt !== null && effect.lengthText])) : effect.name,
    isHarmful: effect.summary().tint === "harm",
  }));
  const troubles = (isKnown ? model.summary().troubles : []).map((text) => ({ text, isHarmful: true }));
  // What ails a foe is no bad news for the players.
  const isOwnSide = game.user.isGM || model.parent.hasPlayerOwner;
  return {
    game: gameOf(model.parent)?.id,
    actions: isKnown && !model.isFallen ? turnPips(model) : [],
    tags: [...troubles, ...effects].map(({ text, isHarmful }) => ({
      text: localizeText(text),
      isBadNews: isHarmful && isOwnSide,
    })),
  };
}

export async function addToTracker({ viewed }: { viewed: Combat | null }, tracker: HTMLElement): Promise<void> {
  await partialsLoaded;
  const found = [...tracker.querySelectorAll<HTMLElement>("[data-combatant-id]")];
  const rows = new Map(found.map((row) => [row.dataset.combatantId ?? "", row]));
  for (const [id, row] of rows) {
    const combatant = viewed?.combatants.get(id);
    const model = actorModelOf(combatant?.actor);
    row.querySelector(".tm-tracker-row")?.remove();
    if (!combatant || !model) continue;
    const context = { ...rowContext(model), grouping: groupingButton(combatant) };
    row.querySelector(".token-name")?.insertAdjacentHTML("beforeend", draw(context));
    listenForGrouping(row, [combatant]);
  }
  if (viewed) addGroupRows(viewed, rows, tracker);
}

const PAUSE_MS = 50;
const redraw = foundry.utils.debounce(() => void ui.combat.render(), PAUSE_MS);

/** Foundry draws the tracker again only for the changes that it shows itself. */
export function refreshTracker(changed: Actor | Item): void {
  const actor = changed instanceof Item ? changed.actor : changed;
  if (actor && combatantOf(actor, false)) redraw();
}
