/** Whether two tables have come to the same world, leaving out the system's own bookkeeping. */
import { flagsOf } from "./snapshot.js";

const BOOKKEEPING = /^(_stats|sort|turn$|flags\.terra-magia\.(receipts|typed|reached\.(at|index)))\b/;
const ID = /\b[a-zA-Z0-9]{16}\b/g;

/** Icons, areas and extra places in a fight follow from the rest, and have a promise of their own. */
function follows({ type, data }, snapshots) {
  const isSummon = ({ documents }) => flagsOf(documents.get(`Scene.${data.sceneId}.Token.${data.tokenId}`)?.data).summoner;
  return type === "Combatant" ? flagsOf(data).extraTurn || snapshots.some(isSummon) : ["ActiveEffect", "Region"].includes(type);
}

function valuesOf(value, path = "", into = new Map()) {
  if (value === null || typeof value !== "object") return into.set(path, value);
  for (const [key, inner] of Object.entries(value)) valuesOf(inner, path ? `${path}.${key}` : key, into);
  return into;
}

/** A pool that nothing has touched stores no number, and is full. */
function withPools({ uuid, type, data }, tab) {
  const model = type === "Actor" && tab?.globals.fromUuidSync(uuid)?.system;
  const pools = (model?.kind?.bars ?? []).map((bar) => [bar, { ...data.system[bar], value: model[bar].value }]);
  return pools.length ? { ...data, system: { ...data.system, ...Object.fromEntries(pools) } } : data;
}

/**
 * The differences between two worlds that began as `start`, each as the entry that it is about and a line of text. A
 * side is a `snapshot`, and may have a `tab` that reads its pools. What is new may have other ids on each side.
 */
export function differences(start, one, other) {
  const isOld = (id) => (start.text ??= JSON.stringify(start)).includes(id);
  const unnamed = (text) => text.replace(ID, (id) => (/[A-Z\d].*[A-Z\d].*[A-Z\d]/.test(id) && !isOld(id) ? "new" : id));
  const differing = one.snapshot.changesSince(other.snapshot).filter((entry) => !follows(entry, [one.snapshot, other.snapshot]));
  const [ours, theirs] = [one, other].map(({ snapshot, tab }) => {
    const lines = new Map();
    for (const entry of differing.flatMap(({ uuid }) => snapshot.documents.get(uuid) ?? []))
      for (const [path, value] of valuesOf(withPools(entry, tab))) {
        const line = unnamed(`${entry.uuid} (${entry.data.name ?? entry.type}) ${path} = ${JSON.stringify(value)}`);
        if (!BOOKKEEPING.test(path)) lines.set(line, [...(lines.get(line) ?? []), { ...entry, path }]);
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
