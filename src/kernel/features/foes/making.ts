/** A whole foe from a level and a role. */
import { type FoeRules, type Game, games } from "../../config/index.ts";
import { completeItem, readName, unsavedActor } from "../../data/index.ts";
import { i18nText, ifGiven, readEach, readIntegerOr, refuse, type Role, ROLES, within } from "../../rules/index.ts";
import { action, forMacros } from "../../transactions/index.ts";
import { create, localize, readKey, requireGM } from "../../utils/index.ts";

export interface FoeOrder {
  level: number;
  role: Role;
  name?: string | undefined;
}

export const LEVEL = i18nText("KERNEL.Foe.level");

export const foeRulesOf = (one: Game | undefined): Promise<FoeRules> =>
  one?.foes?.() ?? refuse("KERNEL.Foe.notInThisGame");

export const roleName = (role: Role): string => localize(`KERNEL.Foe.Role.${role}`);

function foeData(rules: FoeRules, { level, role, name = roleName(role) }: FoeOrder): object {
  within(level, LEVEL, { min: 1, max: rules.highestLevel });
  const { img, system, items } = rules.make(role, level);
  const source = localize("KERNEL.Foe.source");
  return {
    type: rules.actorType,
    name,
    img,
    prototypeToken: { name, appendNumber: role !== "boss" },
    system: { ...system, ...rules.valuesAt?.(level), level, role, source },
    items: items.map((item, index) => ({
      ...completeItem({ ...item, system: { ...item.system, source } }),
      _id: foundry.utils.randomID(),
      sort: index,
    })),
  };
}

export const unsavedFoe = (rules: FoeRules, order: FoeOrder): Actor => unsavedActor(foeData(rules, order));

export const makeFoe = action("makeFoe", async (order: FoeOrder, gameId: string) => {
  requireGM(game.user);
  const rules = await foeRulesOf(games().find(({ id }) => id === gameId));
  return create("Actor", foeData(rules, order));
});

/** A game's `makeFoe` as macros call it. */
export const makeFoeForMacros = (gameId: string): ((options: unknown) => Promise<Actor>) =>
  forMacros(makeFoe, (options) => [
    readEach(options, {
      level: (raw) => readIntegerOr(1, raw, LEVEL, { min: -Infinity, max: Infinity }),
      role: (raw) => readKey(raw ?? "brute", "KERNEL.Foe.role", ROLES, "KERNEL.Foe.Role"),
      name: ifGiven(readName),
    }),
    gameId,
  ]);
