/** Healing, first aid and support. */
import { effectsOf } from "../effects.ts";
import { inflictedBy, type UseTypes } from "../use.ts";
import { aimOption, type Gain, wayWithin } from "./aiming.ts";
import { longestWalk, walkBefore } from "./budget.ts";
import { bestOf, type Fighter, type Option } from "./fighter.ts";
import { advanceOn } from "./footwork.ts";
import { healthAsSeen } from "./judging.ts";
import type { Choice, Outlook } from "./outlook.ts";

/** Effects and summons come before attacks in this many rounds. Later they get the actions that no attack takes. */
export const ROUNDS_OF_SUPPORT = 2;

export const isSupport = ({ role }: Option<UseTypes>): boolean => role !== "attack" && role !== "heal";

/** The friends whom it can see, and whom nobody has planned to look after. */
const patientsOf = <Game extends UseTypes>({ self, friends, field, habits }: Outlook<Game>): Fighter<Game>[] =>
  friends.filter(
    (one) => !field.attention.get(one)?.isTended && (habits.knowsNumbers || self.place.to(one.place).isSeen),
  );

/** Aims at whoever gains most, of those whom it can get to. */
function aimAtBest<Game extends UseTypes>(
  outlook: Outlook<Game>,
  option: Option<Game>,
  among: Fighter<Game>[],
  gain: Gain<Game>,
): Choice<Game> | undefined {
  const wanted = among.filter((one) => gain(one) > 0).sort((a, b) => gain(b) - gain(a));
  for (const first of (option.area ? wanted.slice(0, 1) : wanted).keys()) {
    const choice = aimOption(outlook, option, wanted.slice(first), gain);
    if (choice) return choice;
  }
  return undefined;
}

/** Those on its own side whom an option may go to. */
function recipientsOf<Game extends UseTypes>(outlook: Outlook<Game>, option: Option<Game>): Fighter<Game>[] {
  const { self, target } = outlook;
  if (option.isForSelf) return [self];
  return target?.isParty === self.isParty ? [target] : patientsOf(outlook);
}

export function chooseHealing<Game extends UseTypes>(outlook: Outlook<Game>): Choice<Game> | undefined {
  const { field, self, options, isOrdered, target } = outlook;
  const { tactics } = field;
  for (const option of options.filter(({ role }) => role === "heal").sort((a, b) => b.healing - a.healing)) {
    const gain = (one: Fighter<Game>): number => {
      if (one.isParty !== self.isParty) return -1;
      const { value, max } = tactics.rules.book.health(one.state);
      const isWanted = isOrdered || one === target;
      return tactics.need(one, option) || (isWanted ? (1 + max - value) / 1e6 : 0);
    };
    const choice = aimAtBest(outlook, option, recipientsOf(outlook, option), gain);
    if (choice) return choice;
  }
  return undefined;
}

/** The game's own aid, which takes a major action beside its patient. With no enemy left, any distance is worth the walk. */
export function chooseAid<Game extends UseTypes>(outlook: Outlook<Game>, isDecided: boolean): Choice<Game> | undefined {
  const { field, self, enemies, budget } = outlook;
  if (!field.tactics.aid) return undefined;
  const friends = patientsOf(outlook);
  const other = field.tactics.aid(self, { friends, enemies });
  const patient = other && friends.find((one) => one === other.on);
  if (!patient) return undefined;
  const way = wayWithin(outlook, patient, 1, walkBefore(budget, 1));
  if (way !== undefined) return { way: way ?? undefined, other };
  return isDecided ? advanceOn(outlook, patient, longestWalk(budget)) : undefined;
}

/** Whether someone is under what an option gives already, or is about to be. */
function isUnder<Game extends UseTypes>({ field }: Outlook<Game>, option: Option<Game>, one: Fighter<Game>): boolean {
  const { tactics, world, attention } = field;
  const { means } = option;
  const condition = tactics.conditionOf(option);
  if (attention.get(one)?.given.has(means.name)) return true;
  if (condition && tactics.rules.book.hasCondition(one.state, condition)) return true;
  const held = effectsOf(one.state);
  const names = held.length ? [means.name, ...inflictedBy(world, means).map(({ data }) => data.name)] : [];
  return held.some(({ item }) => names.includes(item.name));
}

/** Help goes to its user first, and a hindrance to the strongest enemy. Nobody gets what they have already. */
function aimSupport<Game extends UseTypes>(outlook: Outlook<Game>, option: Option<Game>): Choice<Game> | undefined {
  const { field, self, enemies, isOrdered, target } = outlook;
  const isNew = (one: Fighter<Game>): boolean => isOrdered || !isUnder(outlook, option, one);
  if (option.role === "summon") return isNew(self) ? { use: { option, targets: [] } } : undefined;
  const isHelp = option.role === "help";
  const gain = (one: Fighter<Game>): number => {
    if ((one.isParty === self.isParty) !== isHelp) return -1;
    if (!field.tactics.stands(one)) return isHelp ? 0 : -1;
    return isNew(one) ? (isHelp ? 1 + Number(one === self) : 1 + healthAsSeen(outlook, one)) : 0;
  };
  const marked = target && enemies.includes(target) ? [target] : enemies;
  return aimAtBest(outlook, option, isHelp ? recipientsOf(outlook, option) : marked, gain);
}

export function chooseSupport<Game extends UseTypes>(outlook: Outlook<Game>): Choice<Game> | undefined {
  const { options, enemies, isOrdered, field } = outlook;
  const support = options.filter(isSupport);
  if (!support.length || !(isOrdered || bestOf(enemies, (one) => Number(field.tactics.stands(one))))) return undefined;
  for (const option of support) {
    const choice = aimSupport(outlook, option);
    if (choice) return choice;
  }
  return undefined;
}
