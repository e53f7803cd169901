/**
 * A generator makes steps of one kind. `choose(chooser)` gives a step's arguments, and `act(globals, args)` does it in the
 * user's tab. It may also have:
 *
 * - `weight`, against 1 for most, and `games`, where it is not for all four.
 * - `isGMs`: only a GM does it.
 * - `isClick`: a double click must do it once. With `isShared(args)`, so must two users who do it at the same time.
 * - `isFoundrys`: it is Foundry's own write, which no lock of ours can put in order.
 * - `seesPresence`: what it does depends on which players are online.
 * - `verify(globals, args)`: says what is wrong once it is done, if anything is.
 */
import { cards } from "./cards.js";
import { encounters } from "./encounters.js";
import { foundrys } from "./foundry.js";
import { links } from "./links.js";
import { macros } from "./macros.js";
import { mischief } from "./mischief.js";
import { presence } from "./presence.js";
import { sheets } from "./sheets.js";
import { tools } from "./tools.js";
import { walls } from "./walls.js";

export const GENERATORS = new Map(
  Object.entries({
    ...cards,
    ...encounters,
    ...foundrys,
    ...links,
    ...macros,
    ...mischief,
    ...presence,
    ...sheets,
    ...tools,
    ...walls,
  }).map(([kind, generator]) => [kind, { kind, weight: 1, ...generator }]),
);
