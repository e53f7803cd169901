import { button, h, iconButton } from "./dom.js";
import { AbstractSidebarTab } from "./sidebar-tab.js";

const absentTokens = () =>
  (canvas.tokens?.controlled ?? [])
    .map(({ document }) => document)
    .filter(({ id }) => !game.combat?.combatants.some(({ tokenId }) => tokenId === id));

function row(one) {
  const { combat } = one;
  return h(
    `li.directory-item.combatant${one === combat.combatant ? ".active" : ""}${one.isDefeated ? ".defeated" : ""}`,
    { "data-combatant-id": one.id },
    h(
      "div.token-name",
      { style: "flex: 1" },
      button(h("span.name", { style: "flex: 1; text-align: left" }, one.name), () =>
        one.actor.sheet.render({ force: true }),
      ),
    ),
    h(
      "div.token-initiative.row",
      one.initiative !== null
        ? h("strong.padded", String(one.initiative))
        : one.isOwner && iconButton("dice-d20", `Roll for ${one.name}`, () => combat.rollInitiative([one.id])),
    ),
  );
}

export class CombatTracker extends AbstractSidebarTab {
  static tabName = "combat";

  get viewed() {
    return game.combat;
  }

  async _renderHTML() {
    const { combat, user } = game;
    const controls = [
      user.isGM && ["Add selected", () => TokenDocument.createCombatants(absentTokens())],
      user.isGM && combat && ["Roll all", () => combat.rollAll()],
      user.isGM &&
        combat &&
        (combat.started
          ? ["Previous turn", () => combat.previousTurn()]
          : ["Begin combat", () => combat.startCombat()]),
      combat?.started && combat.combatant?.isOwner && ["Next turn", () => combat.nextTurn()],
      user.isGM && combat && ["End combat", () => combat.endCombat()],
    ];
    const title = combat?.started ? `Round ${combat.round}` : combat ? "Not started" : "No encounter";
    const buttons = controls.filter(Boolean).map(([label, use]) => button(label, use));
    return [
      h("div.directory-header", h("h2", title), h("div.row", buttons)),
      h(
        "ol.directory-list.combat-tracker",
        (combat?.turns ?? []).filter(({ hidden }) => user.isGM || !hidden).map(row),
      ),
    ];
  }
}
