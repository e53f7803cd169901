/** What a user does with Foundry's own controls, which a tab in Node does not draw. */
import { test, worldOf } from "./fixtures.js";

/** `test`, at a table that plays one of the games. `setUp` runs in the GM's tab first. */
export const testOf = (gameId, setUp = () => {}) =>
  test.extend({
    table: ({ open }, use) => use(open(worldOf(gameId))),
    async gm({ join }, use) {
      const gm = await join("gm");
      await gm.run(setUp);
      await use(gm);
    },
  });

/** Adds the first token of a name to the user's targets. */
export const target = (tab, name) =>
  tab.run((wanted) => bench.tokens(wanted)[0].object.setTarget(true, { releaseOthers: false }), name);

/** The mode is "public", "gm", "blind" or "self". */
export const setRollMode = (tab, mode) =>
  tab.run(
    (chosen) =>
      game.release.generation < 14
        ? game.settings.set("core", "rollMode", `${chosen}roll`)
        : game.settings.set("core", "messageMode", chosen),
    mode,
  );

/** Closes a tab, and lets the others hear of it. */
export function leave(tab) {
  tab.close();
  return tab.table.quiet();
}

/** The names of the icons on the first token of a name. */
export const iconsOn = (tab, token) =>
  tab.run(
    (wanted) =>
      bench
        .tokens(wanted)[0]
        .actor.effects.filter(({ statuses, img }) => statuses.size && img)
        .map(({ name }) => name),
    token,
  );

/** Chooses a status, by its name, from a token's HUD. */
export const toggleStatus = (tab, token, status) =>
  tab.run(
    ([wanted, label]) => {
      const { id } = CONFIG.statusEffects.find(({ name, hud }) => hud !== false && game.i18n.localize(name) === label);
      return bench.tokens(wanted)[0].actor.toggleStatusEffect(id);
    },
    [token, status],
  );

/** Drops an item on the first token of a name with Shift held, which skips any dialog. */
export const dropOnToken = (tab, uuid, name) =>
  tab.run(
    ([dropped, wanted]) => {
      const data = { type: "Item", uuid: dropped, ...bench.tokens(wanted)[0].object.center };
      Hooks.call("dropCanvasData", canvas, data, { shiftKey: true });
    },
    [uuid, name],
  );

/** Drags the first token of a name by some spaces. */
export const move = (tab, ...how) =>
  tab.run(([name, across, down, method = "dragging"]) => {
    const [token] = bench.tokens(name);
    return token.move({ x: token.x + across * 100, y: token.y + down * 100 }, { method });
  }, how);
