/** Whether two tables have come to the same world, leaving out the system's own bookkeeping. */
import { flagsOf, isSummonsBase } from "./snapshot.js";

/**
 * A Magitech skill's `attribute` is only the choice that its dialog will start with. Which scene is `active` is no part
 * of the record of bringing the party to it.
 */
const BOOKKEEPING =
  /^(_stats|sort|turn$|active$|system\.skills\.\w+\.attribute|flags\.terra-magia\.(receipts|typed|tieBreakers|reached\.(at|since|index|combatant|due|open|ended)))\b/;
const ID = /\b[a-zA-Z0-9]{16}\b/g;

/** Icons, areas and extra places in a fight follow from the rest, and have a promise of their own. */
function follows({ type, data }, snapshots) {
  const tokens = snapshots.flatMap(
    ({ documents }) => documents.get(`Scene.${data.sceneId}.Token.${data.tokenId}`) ?? [],
  );
  if (type === "Combatant") return flagsOf(data).extraTurn || tokens.every((token) => flagsOf(token.data).summoner);
  return type === "Actor" ? isSummonsBase(data._id) : ["ActiveEffect", "Region"].includes(type);
}

function valuesOf(value, path = "", into = new Map()) {
  if (value === null || typeof value !== "object") return into.set(path, value);
  for (const [key, inner] of Object.entries(value)) valuesOf(inner, path ? `${path}.${key}` : key, into);
  return into;
}

/** A skill with no rank is the same as one that is not stored. */
const isUntrained = (path, value) => value === 0 && /^system\.skills\.\w+\.(rank|rating)$/.test(path);

/** A pool that nothing has touched stores no number, and is full. */
function withPools(system, model) {
  const pools = (model?.kind.bars ?? []).map((bar) => [bar, { ...system[bar], value: model[bar].value }]);
  return { ...system, ...Object.fromEntries(pools) };
}

/** What has been spent in the turn that is under way. The record of an earlier turn is as good as none. */
function spentIn(turn, model) {
  const present = turn && model?.state().turn;
  const isPresent = present && turn.combat === present.combat && turn.round >= present.round;
  return isPresent ? { ...turn, combat: 0, round: 0, deathStep: 0 } : {};
}

function comparable({ uuid, type, data }, tab, judge) {
  // A summon stays in the space that was free when it appeared.
  if (type === "Token" && flagsOf(data).summoner) return { ...data, x: 0, y: 0 };
  if (type !== "Actor") return data;
  const modelIn = (one) => one?.globals.fromUuidSync(uuid)?.system;
  const spent = Object.entries(spentIn(data.system.turn, modelIn(judge))).filter(([, value]) => value);
  const invokes = data.system.invokes?.toSorted((a, b) => JSON.stringify(a.name).localeCompare(JSON.stringify(b.name)));
  return { ...data, system: { ...withPools(data.system, modelIn(tab)), turn: Object.fromEntries(spent), invokes } };
}

/**
 * How a table differs from its twin, where both began as `start`. Each difference is the entry that it is about, with a
 * line of text. What is new may have other ids on each side. A twin that is only a snapshot must match what is stored.
 */
export function differences(start, table, twin) {
  const one = { snapshot: table.snapshot, tab: twin.reader && table.reader };
  const other = { snapshot: twin.snapshot, tab: twin.reader };
  const isOld = (id) => (start.text ??= JSON.stringify(start)).includes(id);
  const unnamed = (text) => text.replace(ID, (id) => (/[A-Z\d].*[A-Z\d].*[A-Z\d]/.test(id) && !isOld(id) ? "new" : id));
  const differing = one.snapshot
    .changesSince(other.snapshot)
    .filter((entry) => !follows(entry, [one.snapshot, other.snapshot]));
  const [ours, theirs] = [one, other].map(({ snapshot, tab }) => {
    const lines = new Map();
    for (const entry of differing.flatMap(({ uuid }) => snapshot.documents.get(uuid) ?? []))
      for (const [path, value] of valuesOf(comparable(entry, tab, table.reader))) {
        const line = unnamed(`${entry.uuid} (${entry.data.name ?? entry.type}) ${path} = ${JSON.stringify(value)}`);
        if (!BOOKKEEPING.test(path) && !isUntrained(path, value))
          lines.set(line, [...(lines.get(line) ?? []), { ...entry, path }]);
      }
    return lines.set(`the clock = ${snapshot.time}`, [{ type: "clock" }]);
  });
  const onlyIn = (lines, others, mark) =>
    [...lines]
      .filter(([line, { length }]) => length > (others.get(line)?.length ?? 0))
      .map(([line, [entry]]) => ({ ...entry, line: `${mark} ${line}` }));
  return [...onlyIn(ours, theirs, "has"), ...onlyIn(theirs, ours, "should have")];
}

/** A few lines for each document that differs. */
export const inBrief = (found) =>
  [...Map.groupBy(found, ({ uuid, line }) => `${uuid} ${line[0]}`).values()]
    .slice(0, 6)
    .flatMap((lines) => lines.slice(0, lines.length > 8 ? 1 : 4).map(({ line }) => `\n    ${line}`))
    .join("");
