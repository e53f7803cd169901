/** What groups and played turns need of Foundry's encounters and moves. */
import { activeGame, type SelfCheckKit, type SelfChecks } from "../../config/index.ts";
import { valueAt } from "../../rules/index.ts";
import { setInitiatives, walkToken } from "../../table/index.ts";
import { actingIn, createIn, writeAll } from "../../utils/index.ts";
import { ensure } from "./kit.ts";

function newFoe(kit: SelfCheckKit): Promise<Actor> {
  const [type = ""] = Object.entries(activeGame().actors).flatMap(([name, { model }]) =>
    model.isCharacter || model.isPlace || model.isInternal ? [] : name,
  );
  return kit.actor(type);
}

/** The group is first and one foe comes after it, so no round passes and the clock stays where it is. */
async function stepOverGroup(kit: SelfCheckKit, combat: Combat): Promise<void> {
  const foe = await newFoe(kit);
  const places = [];
  for (const column of [1, 2, 3]) {
    const { id, parent } = await kit.token(foe, column, 1, false);
    places.push({ tokenId: id, sceneId: parent?.id, actorId: foe.id });
  }
  const combatants = (await createIn(combat, "Combatant", places)) as Combatant[];
  await setInitiatives(combatants.map((combatant, index) => [combatant, index < 2 ? 2 : 1]));
  await combat.startCombat();
  ensure(actingIn(combat).length === 2, "two foes who rolled together do not share a turn");
  await combat.nextTurn();
  ensure(combat.combatant === combatants[2], "Next turn did not step over a group");
  await combat.previousTurn();
  ensure(combat.turn === 0, "a turn that came to a group does not rest on its first member");
  ensure(typeof valueAt(combat.settings, "skipDefeated") === "boolean", "the tracker has no setting for the defeated");
  ensure(typeof CONFIG.time.turnTime === "number", "a turn has no length");
}

export const TRACKER_CHECKS: SelfChecks = {
  async "a group's turn"(kit) {
    const _id = foundry.utils.randomID();
    await writeAll("create", "Combat", [{ _id, active: false }], {});
    const combat = game.combats.get(_id, { strict: true });
    try {
      await stepOverGroup(kit, combat);
    } finally {
      await kit.settled();
      await combat.delete();
    }
  },
  async "a walk through waypoints"(kit) {
    const token = await kit.token(await newFoe(kit), 1, 1, false);
    const corner = { x: 3 * token.x, y: token.y };
    const goal = { ...corner, y: 2 * token.y };
    const { x, y } = await walkToken(token, [corner, goal]);
    ensure(x === goal.x && y === goal.y, `the token stopped at ${x}, ${y}`);
  },
};
