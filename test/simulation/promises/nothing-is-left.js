/** Every summon, area, icon, extra combatant and sustained spell has a living cause, and every cause has its parts. */
import { flagsOf } from "../snapshot.js";
import { hasKind, isEffect, sourcesIn } from "./rounds.js";

function checkSummons({ after, changes, round }, { fromUuidSync }, forged, broken) {
  const keepers = after
    .ofType("Item")
    .filter((item) => isEffect(item) && !forged.has(item.uuid))
    .flatMap((item) => sourcesIn(item.data).flatMap(({ summoned }) => (summoned ? { ...item, summoned } : [])));
  for (const token of after
    .ofType("Token")
    .filter(({ data }) => flagsOf(data).summoner && !forged.has(flagsOf(data).summoner))) {
    const { summoner } = flagsOf(token.data);
    const keeper = keepers.find(({ actor, summoned }) => actor === summoner && summoned === token.uuid);
    const hasToken = after
      .ofType("Token")
      .some((other) => other.parent === token.parent && after.actorOf(other) === summoner);
    if (!keeper || !fromUuidSync(keeper.uuid).system.isActive || !hasToken)
      broken("summonWithoutCause", `${token.data.name} is left: ${token.uuid}`);
    const places = (uuid) =>
      fromUuidSync(token.parent) &&
      after
        .ofType("Combatant")
        .filter(({ data }) => fromUuidSync(`Scene.${data.sceneId}.Token.${data.tokenId}`)?.actor?.uuid === uuid);
    const isNew = changes.some(({ uuid, from }) => uuid === token.uuid && !from);
    if (isNew && places(summoner).length && !places(after.actorOf(token)).length)
      broken("summonOutOfFight", `${token.data.name} is not in its summoner's fight.`);
    const size = after.documents.get(token.parent).data.grid.size;
    const covers = ({ uuid, parent, data: { x, y, width, height } }) =>
      uuid !== token.uuid &&
      parent === token.parent &&
      x <= token.data.x &&
      token.data.x < x + width * size &&
      y <= token.data.y &&
      token.data.y < y + height * size;
    // An undo or a reroll puts a summon back where it stood.
    if (isNew && !hasKind({ round }, "undo", "undoKey", "press") && after.ofType("Token").some(covers))
      broken("summonUnderToken", `${token.data.name} appeared under another token.`);
  }
  for (const { uuid, data, summoned } of keepers)
    if (!after.documents.has(summoned))
      broken("causeWithoutSummon", `${data.name} keeps a summon that has gone: ${uuid}`);
}

function checkSpells(played, forged, broken) {
  const { after, changes } = played;
  const sustains = ({ giver, casting }) =>
    after.documents.get(giver)?.data.system?.sustained?.some(({ id }) => id === casting);
  const hasParts = ({ casting }) =>
    after.ofType("Item").some(({ data }) => sourcesIn(data).some((source) => source.casting === casting));
  for (const { data, from, to, uuid } of changes.filter(
    (change) => isEffect(change) && change.from && change.to && !forged.has(change.uuid),
  )) {
    if (hasKind(played, "undo", "undoKey")) continue;
    const isOrphaned = (source) => sustains(source) && !hasParts(source);
    if (sourcesIn(from).some(isOrphaned))
      broken(
        "castingWithoutEffect",
        `${data.name} is still sustained, and another casting has taken its effect: ${uuid}`,
      );
    const kinds = ({ system }) =>
      (system.modifiers ?? []).map(({ kind, value }) => `${kind} ${Math.sign(value)}`).join();
    if (kinds(from) !== kinds(to))
      broken("effectOverwritten", `${data.name} does something else, under the same name: ${uuid}`);
  }
}

function checkFight({ after }, broken) {
  for (const { uuid, data, parent } of after.ofType("Combatant")) {
    const leads = (other) =>
      other.parent === parent && other.data.tokenId === data.tokenId && !flagsOf(other.data).extraTurn;
    const hasToken = after.documents.has(`Scene.${data.sceneId}.Token.${data.tokenId}`);
    if (!hasToken) broken("combatant", `A combatant has no token: ${uuid}`);
    else if (flagsOf(data).extraTurn && !after.ofType("Combatant").some(leads))
      broken("extraTurn", `A further turn has no first turn: ${uuid}`);
  }
}

function checkAreas({ after }, broken) {
  for (const { uuid, data } of after.ofType("Region")) {
    const card = after.lists.messages.get(data._id)?.system;
    const lasts = card?.area.lasts;
    const isOver = lasts
      ? after.time > lasts.startedAt + 6 * (lasts.duration.value + 1)
      : card?.rows.every(({ applied, removed }) => applied || removed) && !isInItsTurn(card, after);
    if (!card || card.undone || isOver) broken("area", `The area of ${data.name} is still on the map: ${uuid}`);
  }
}

export const nothingIsLeft = (table, broken) => {
  /** What a player has rewritten by hand, and the actors that hold it. */
  const forged = new Set();
  const unchecked = new Set();
  return (played) => {
    for (const { args } of played.round.steps.filter(({ kind }) => kind === "forgeFields"))
      forged.add(args.document).add(args.document.replace(/\.Item\.\w+$/, ""));
    for (const { actor } of played.changes) if (actor) unchecked.add(actor);
    if (played.after.time !== played.before.snapshot.time)
      for (const { actor } of played.after.ofType("ActiveEffect")) if (actor) unchecked.add(actor);
    checkSpells(played, forged, broken);
    // What is derived waits for a GM.
    if (!table.gm) return;
    const { globals } = table.gm;
    const { hasStaleIcons } = globals.source("kernel/transactions/status-icons.ts");
    for (const uuid of unchecked)
      if (played.after.documents.has(uuid) && !forged.has(uuid) && hasStaleIcons(globals.fromUuidSync(uuid)))
        broken(
          "icons",
          `The icons of ${played.after.documents.get(uuid).data.name} are not those of its state: ${uuid}`,
        );
    unchecked.clear();
    checkSummons(played, globals, forged, broken);
    checkFight(played, broken);
    checkAreas(played, broken);
  };
};

/** A settled area stays in view until the tracker moves on, which is within its round. */
function isInItsTurn({ settles, turn, fight }, after) {
  return settles && after.documents.get(`Combat.${fight}`)?.data.round === parseInt(turn?.id);
}
