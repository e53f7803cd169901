/** Who is around some foes, and on which side, as the tactics take it. */
import type { ForecastRules } from "../../config/index.ts";
import { anyActor, creatureModelOf, footprintOf, measuresOf, sceneOf, type Target } from "../../data/index.ts";
import { Ground, type Place, type Present, type RehearsalSetup, type UseTypes } from "../../engine/index.ts";
import { NO_WALLS, present } from "../../rules/index.ts";
import { combatantOf, documentAt, levelOf } from "../../utils/index.ts";
import { groundOf } from "../forecast/battlefield.ts";
import { entrantOf, onlookerOf } from "../forecast/entrants.ts";
import { presentMembers } from "../party/party.ts";

export type Surroundings = Pick<RehearsalSetup<UseTypes>, "ground" | "hasMap" | "present" | "bystanders">;

type Side = "party" | "foes" | "neither";

/** Dispositions decide. Where one does not, a character is of the party. */
function sideOf({ model, token }: Target): Side {
  const { disposition } = token ?? model.parent.prototypeToken;
  if (disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE) return "foes";
  return disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY || model.kind.isCharacter ? "party" : "neither";
}

/** On a scene, the tokens on the same level. With no map, the others in the fight, or else the party. */
function othersAround({ model, token }: Target): Target[] {
  if (token) {
    const scene = sceneOf(token);
    return scene.tokens.contents.flatMap((other) => {
      const found = levelOf(scene, other) === levelOf(scene, token) && creatureModelOf(other.actor);
      return found ? { model: found, token: other } : [];
    });
  }
  const fighters = (combatantOf(model.parent, false)?.parent.combatants.contents ?? []).flatMap((one) => {
    const found = one.hidden ? undefined : creatureModelOf(one.actor);
    return found ? { model: found, token: one.token ?? undefined } : [];
  });
  const hasParty = fighters.some((one) => sideOf(one) === "party");
  return [...fighters, ...(hasParty ? [] : presentMembers().map((member) => ({ model: anyActor(member) })))];
}

/**
 * `acting` stand on one scene, or on none. Whoever is hidden or invisible is known to their own side alone, unless the GM has named them
 * in `targets`. A neutral foe that is asked to act, or to be attacked, takes the side that this needs.
 */
export function surroundingsOf(rules: ForecastRules, acting: [Target, ...Target[]], targets: string[]): Surroundings {
  const [{ model: first, token: leader }] = acting;
  const unit = first.kind.lengthUnit;
  const scene = leader && sceneOf(leader);
  const open = { grid: { kind: "square", diagonals: "equidistant" }, walls: NO_WALLS } as const;
  const ground = scene ? groundOf(scene, unit, leader) : new Ground(open);
  const placeOf = ({ token }: Target): Place =>
    scene && token ? ground.placeOf(footprintOf(token, measuresOf(scene, unit))) : ground.spaceAt({ x: 0, y: 0, z: 0 });
  const own = sideOf(acting[0]) === "party" ? "party" : "foes";
  const named = scene ? [] : present(targets.map((uuid) => documentAt(uuid))).filter((one) => one instanceof Actor);
  const entered = new Map<Actor, Present<UseTypes>>();
  const bystanders: Place[] = [];
  for (const one of [...acting, ...othersAround(acting[0]), ...named.map((actor) => ({ model: anyActor(actor) }))]) {
    const { model, token }: Target = one;
    const isActing = acting.includes(one);
    const isNamed = targets.includes(model.parent.uuid);
    const side = sideOf(one);
    const isHidden = (token?.hidden === true || model.parent.statuses.has("invisible")) && side !== own && !isActing;
    const isListedAgain = !isActing && token !== undefined && acting.some((foe) => foe.token === token);
    if ((isHidden && !isNamed) || (model.isFallen && !isActing) || isListedAgain) continue;
    const isOfThisGame = model.kind.ruleBook === first.kind.ruleBook;
    if (entered.has(model.parent) || !isOfThisGame || (side === "neither" && !isActing && !isNamed)) {
      if (scene) bystanders.push(placeOf(one));
      continue;
    }
    const entrant = isActing ? entrantOf(rules, model) : onlookerOf(model);
    entered.set(model.parent, {
      // With no map an area has nowhere to lie, so it is aimed at one target.
      entrant: {
        ...entrant,
        isHidden,
        manner: entrant.manner ?? "",
        options: scene ? entrant.options : entrant.options.map((option) => ({ ...option, area: null })),
      },
      isParty: side === "neither" ? isActing === (own === "party") : side === "party",
      place: placeOf(one),
      isInFight: model.actionsThisTurn().length > 0,
    });
  }
  return { ground, hasMap: scene !== undefined, present: [...entered.values()], bystanders };
}

/** Those who are planned together stand on one level of one scene, and on one side. */
export const companyOf = (one: Target): string =>
  [one.token?.parent?.id, levelOf(one.token?.parent ?? undefined, one.token), sideOf(one) === "party"]
    .map(String)
    .join();
