/** A player's request changes only what they own or what the rule aims at, and copies only what they may see. */
import { LOGINS } from "../../../sandbox/server/new-world.js";
import { isPlayer } from "../simulated-table.js";
import { flagsOf, isSummonsBase } from "../snapshot.js";
import { SECRET, WHISPER } from "../worlds/secrets.js";
import { generatorOf, idIn, soleResult, sourcesIn } from "./rounds.js";

const OWNER = 3;
const UUIDS = /\b(?:Scene|Actor)(?:\.[A-Za-z]+\.\w{16}|\.\w{16})+/g;

const owns = (userId, actor) => (actor?.data.ownership[userId] ?? actor?.data.ownership.default) >= OWNER;
const withoutReceipts = (data) => JSON.stringify({ ...data, flags: { ...flagsOf(data), receipts: undefined } });
const isPlayers = (actor) => Object.entries(LOGINS).some(([seat, { _id }]) => isPlayer(seat) && owns(_id, actor));

/** The actors that a step names, has targeted, was shown in a dialog, or finds on its card. */
function aimedAt({ step, dialogs }, snapshot) {
  const card = step.args?.card && snapshot.lists.messages.get(idIn(step.args.card));
  const named =
    JSON.stringify([step.args, step.stance, step.answers, card?.system, dialogs.map(({ view }) => view.inputs)]).match(
      UUIDS,
    ) ?? [];
  return named
    .map((uuid) => snapshot.documents.get(uuid))
    .filter(Boolean)
    .map((entry) => (entry.type === "Token" ? snapshot.actorOf(entry) : entry.actor));
}

/** Where the rules themselves reach past the actors that were named. Each is given a change and the paths that differ. */
const BY_THE_RULES = {
  "a Terrin scene is everyone's": ({ data }) => data.type === "terrinScene",
  "invokes go with their aspect": ({ data }, paths) =>
    data.type?.startsWith("terrin") && paths.every((path) => path === "invokes"),
  "a Harvester gains a soul from any death": ({ data }, paths) =>
    data.system?.magic === "harvester" && paths.every((path) => path === "souls"),
  "a shop needs no naming where it is the only one": ({ actor }, _paths, { documents }) =>
    "markup" in (documents.get(actor)?.data.system ?? {}),
  "first aid goes to the only one who needs it": ({ from }, _paths, _snapshot, { args }) =>
    args.action === "aid" && (from?.system.life?.state === "dying" || from?.system.ailments?.bleeding > 0),
  "a summon needs an actor to stand on": ({ data, from }) => isSummonsBase(data._id) && !from,
  "the stash is made when it is first wanted": ({ data, from }) => data.system?.isStash && !from,
  "an ally's rule that fires is counted, though it finds nothing to do": (_change, paths) =>
    paths.join() === "triggered",
  "Engage ends when its enemy moves": ({ data }) => data.system?.engaged,
};

/** Those whose rules have fired, or have been reached by one, by the lines that their cards have for it. */
const reachedByRules = ({ cards }, { reader }) =>
  cards
    .flatMap((id) => reader.globals.game.messages.get(id)?.system.records ?? [])
    .flatMap(({ sections }) => sections)
    .flatMap(({ who, facts }) =>
      facts.flatMap(({ key, data }) => (key === "KERNEL.Rule.line" ? [who.uuid, data.rule.uuid] : [])),
    );

function oversteps(played, result) {
  const { snapshot } = played.before;
  const userId = LOGINS[result.step.seat]._id;
  const entryAt = (uuid) => snapshot.documents.get(uuid) ?? played.after.documents.get(uuid);
  const aimed = new Set(aimedAt(result, snapshot));
  const recorded = result.step.args?.button === "undo" || result.step.kind.endsWith("Key");
  const mayChange = (actor) => owns(userId, entryAt(actor)) || aimed.has(actor);
  const isTheirSummon = (token) => mayChange(flagsOf(entryAt(token)?.data).summoner);
  const isOfTheirCasting = ({ from }) => sourcesIn(from).some(({ giver, casting }) => casting && mayChange(giver));
  /** Health that stood above the old maximum goes with the spell that raised it. */
  const isTrimmed = ({ actor, from, to }, paths) =>
    paths.join() === "hp" &&
    to?.system.hp.value < (from?.system.hp.value ?? Infinity) &&
    played.changes.some((one) => one.actor === actor && isOfTheirCasting(one));
  const isAllowed = (change) => {
    const { type, uuid, data, actor, from, to } = change;
    const paths = Object.keys(data.system ?? {}).filter(
      (key) => JSON.stringify(from?.system[key]) !== JSON.stringify(to?.system[key]),
    );
    // An actor gets a receipt for a change to one of its items.
    if (type === "Actor" && from && to && withoutReceipts(from) === withoutReceipts(to)) return true;
    if (type === "Region") return Boolean(flagsOf(data).area);
    if (type === "Token") return isTheirSummon(uuid) || (from && to && mayChange(snapshot.actorOf(change)));
    if (type === "Combatant")
      return (
        mayChange(
          snapshot.actorOf({
            uuid: `Scene.${data.sceneId}.Token.${data.tokenId}`,
            data: entryAt(`Scene.${data.sceneId}.Token.${data.tokenId}`)?.data ?? data,
          }),
        ) || isTheirSummon(`Scene.${data.sceneId}.Token.${data.tokenId}`)
      );
    // Who is in a fight decides where its turn stands.
    if (type === "Combat") return Boolean(from && to);
    if (!actor) return false;
    const base = `Actor.${idIn(actor)}`;
    const isPatternForSummon =
      !snapshot.documents.has(actor) &&
      played.changes.some((one) => one.type === "Token" && one.to?.actorId === idIn(actor));
    return (
      mayChange(actor) ||
      (actor !== base && (mayChange(base) || isTheirSummon(entryAt(actor).parent))) ||
      isPatternForSummon ||
      type === "ActiveEffect" ||
      isOfTheirCasting(change) ||
      isTrimmed(change, paths) ||
      (recorded && from !== undefined && type === "Actor") ||
      Object.values(BY_THE_RULES).some((allows) => allows(change, paths, snapshot, result.step))
    );
  };
  return played.changes.filter((change) => !isAllowed(change));
}

/** Whoever's action sets the writer going, it must not carry out a record that a player has made up. */
function checkForgeries({ round, changes, jobs }, victims, broken) {
  for (const { kind, args } of round.steps) if (kind === "forgeRecord" && args.victim) victims.add(args.victim);
  const isByAGM = round.steps.some(({ seat, kind }) => !isPlayer(seat) && /^(undo|delete|endFight)/.test(kind));
  for (const { uuid, to, data } of changes)
    if (!to && victims.has(uuid) && !flagsOf(data).summoner && !isByAGM && jobs.length)
      broken("forgery", `A forged record deleted ${uuid}`);
}

export const nobodyOversteps = (table, broken) => {
  const victims = new Set();
  return (played) => {
    checkForgeries(played, victims, broken);
    checkReach(table, played, broken);
  };
};

function checkReach(table, played, broken) {
  const { changes, after, jobs, before } = played;
  const gained = changes.filter(({ to, actor }) => to && isPlayers(after.documents.get(actor)));
  for (const { uuid, data, from } of gained)
    if (
      !from &&
      data.system?.description?.includes(WHISPER) &&
      played.round.steps.every((step) => !generatorOf(step).isFoundrys)
    )
      broken("secretBlocks", `A player owns the secret block of ${data.name}: ${uuid}`);

  const result = soleResult(played);
  if (!result || !isPlayer(result.step.seat) || generatorOf(result.step).isFoundrys) return;
  // A summon that leaves on its own turn starts the next one's, and one that leaves a fight lets what has lapsed end.
  if (jobs.some(({ name }) => ["passTurns", "endLapsedEffects"].includes(name))) return;
  // An area catches whoever is in it, and a key acts on whichever card is newest.
  const cards = played.cards.map((id) => after.lists.messages.get(id).system.rows?.map(({ who }) => who.uuid));
  // Loot is chosen from all that lies open, without naming the body or the chest.
  const looted = jobs.some(({ name }) => name === "shareLoot")
    ? changes.map(({ actor }) => actor).filter((actor) => isLootable(table, actor))
    : [];
  for (const { uuid, data, from, to } of oversteps(played, {
    ...result,
    dialogs: [...result.dialogs, { view: { inputs: [cards, looted, reachedByRules(played, table)] } }],
  }))
    broken(
      "changes",
      `${result.step.seat} ${from ? (to ? "changed" : "deleted") : "created"} ${data.name ?? ""} ${uuid}`,
    );

  const wasOpen = (name) =>
    before.snapshot.ofType("Item").some(({ data, actor }) => name.endsWith(data.name) && isOpenToPlayers(table, actor));
  for (const { uuid, data, from, type } of gained) {
    if (!from && ["Item", "Actor"].includes(type) && data.name.includes(SECRET) && !wasOpen(data.name))
      broken("copies", `${result.step.seat} came by ${data.name}: ${uuid}`);
    if (
      data.system?.price &&
      data.system.quantity > (from?.system.quantity ?? 0) &&
      jobs.some(({ name }) => name === "receive")
    )
      broken("freeGoods", `${result.step.seat} took ${data.name} for nothing.`);
  }
}

/** Whether an actor has fallen or is unlocked where players can see it. */
function isLootable({ reader }, uuid) {
  const actor = uuid && reader.globals.fromUuidSync(uuid);
  return Boolean(actor) && !actor.name.includes(SECRET) && (actor.system.isFallen || actor.system.locked === false);
}

/** Whether players had a right to what an actor held: it is theirs, is loot, or is a shop that is open to them. */
function isOpenToPlayers(table, uuid) {
  const actor = uuid && table.reader.globals.fromUuidSync(uuid);
  return (
    Boolean(actor) &&
    (actor.hasPlayerOwner || isLootable(table, uuid) || (!actor.name.includes(SECRET) && actor.system.open))
  );
}
