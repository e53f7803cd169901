/** What the tab's address asks for. */
import { LOGINS } from "../server/new-world.js";

const MAX_LAG_MS = 60_000;
const query = new URLSearchParams(location.search);

function stop(reason) {
  document.body.textContent = reason;
  throw new Error(reason);
}

function choice(name, allowed) {
  const given = query.get(name) ?? allowed[0];
  return allowed.includes(given) ? given : stop(`?${name}= must be one of ${allowed.join(", ")}, not "${given}".`);
}

function readLag() {
  const given = query.get("lag") ?? "0";
  if (/^\d+$/.test(given) && Number(given) <= MAX_LAG_MS) return Number(given);
  return stop(`?lag= must be a whole number of milliseconds from 0 to ${MAX_LAG_MS}, not "${given}".`);
}

export const login = LOGINS[choice("user", Object.keys(LOGINS))];
export const generation = Number(choice("core", ["14", "13"]));
export const hasCanvas = choice("canvas", ["on", "off"]) === "on";
export const startsCollapsed = choice("sidebar", ["open", "collapsed"]) === "collapsed";
export const lag = readLag();

/** This tab's address, for another user. */
export const addressFor = (user) => `?${new URLSearchParams({ ...Object.fromEntries(query), user })}`;
