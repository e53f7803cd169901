import { prompt, ROLL } from "../../../kernel/applications/index.ts";
import {
  answering,
  type Button,
  button,
  difficultyButton,
  everyRow,
  isHeldUp,
  namedRows,
  openRows,
  type Press,
  removeButton,
  requireUnapplied,
  requireUnlapsed,
  reworking,
  takeBackConsequences,
  targetsOfRows,
  withRows,
} from "../../../kernel/chat/index.ts";
import { modelsOf } from "../../../kernel/data/index.ts";
import { readFace, showDice } from "../../../kernel/dice/index.ts";
import { standingRows } from "../../../kernel/engine/index.ts";
import { i18nText, refuse, signed, within } from "../../../kernel/rules/index.ts";
import { throwDice } from "../../../kernel/table/index.ts";
import type { Transaction } from "../../../kernel/transactions/index.ts";
import { actorAt, audienceOf, nameOf, owns, requireGM, requireOwner } from "../../../kernel/utils/index.ts";
import { gameRules, uses } from "../actions/roll.ts";
import { creatureAt, MagitechActorModel } from "../data/actor.ts";
import { DIFFICULTY } from "../dice/pool-roll.ts";
import { ruledOn } from "../rules/book.ts";
import { hasLuckFor, luckReading, type LuckUse, spendLuck } from "../rules/luck.ts";
import {
  diceThrown,
  hasConsequences,
  hits,
  outcomeOf,
  poolAgainst,
  type RollData,
  type Row,
  withNewFaces,
} from "../rules/outcome.ts";
import { favorAllowed } from "../rules/pool.ts";
import { modifierText, throwPool } from "../rules/task.ts";
import { avoided, resolveRoll } from "../rules/use-steps.ts";

async function rollMore(press: Press<RollData>, size: number): Promise<number[]> {
  const audience = audienceOf(press.message);
  const pool = { size, edge: false, mastery: press.data.mastery, exceptions: press.data.exceptions };
  const [faces, rolls] = await throwDice(gameRules, audience, (dice) => throwPool(dice, pool, null));
  await showDice(rolls, audience, press.data.who);
  return faces;
}

function requireLuck(creature: MagitechActorModel, user: User, use: LuckUse): void {
  requireOwner(creature.parent, user);
  spendLuck(creature.state(), use);
}

function payLuck(transaction: Transaction, spender: MagitechActorModel, use: LuckUse): void {
  transaction.relyOn(spender, luckReading(use));
  transaction.apply(spender, (state) => spendLuck(state, use));
}

/** Nothing that the dice show can reach a target who has avoided the attack. */
function requireUnavoided({ rows }: RollData): void {
  const standing = standingRows(rows);
  if (standing.length && standing.every(({ avoided }) => avoided)) refuse("KERNEL.Refused.nobodyHit");
}

/** An opponent gains nothing by having a failed roll thrown again. A hidden target's result is not given away. */
function requireSuccess({ data, message }: Press<RollData>): void {
  const rows = standingRows(data.rows).filter(({ who }) => !who.hidden);
  const fails = (row?: Row): boolean => Boolean(row?.avoided) || outcomeOf(data, row)?.passed === false;
  const hasFailed = rows.length ? rows.every(fails) : !data.rows.length && fails();
  if (hasFailed && !message.blind) refuse("MC.Refused.alreadyFailed");
}

function requireDice(press: Press<RollData>): void {
  const { data } = press;
  requireUnapplied(data);
  requireUnlapsed(press, data.who);
  if (!diceThrown(data)) refuse("MC.Refused.noDice");
  requireUnavoided(data);
}

/** The whole pool has been thrown again, and the new result stands. */
function withNewPool(
  transaction: Transaction,
  { data }: Press<RollData>,
  spender: MagitechActorModel,
  use: "reroll" | "force",
  thrown: number[],
): RollData {
  payLuck(transaction, spender, use);
  return withNewFaces(
    data,
    thrown.map((face) => readFace(face, 6)),
  );
}

const reroll = button<RollData, number[]>({
  check(press) {
    requireDice(press);
    requireLuck(creatureAt(press.data.who), press.user, "reroll");
  },
  ask: (press) => rollMore(press, diceThrown(press.data)),
  run: (transaction, press, thrown) => withNewPool(transaction, press, creatureAt(press.data.who), "reroll", thrown),
});

/** This user's characters who have the Luck to spend on it, the roll's targets first. */
export function opponents({ data, user }: Pick<Press<RollData>, "data" | "user">): MagitechActorModel[] {
  const creatures = modelsOf(MagitechActorModel, [
    ...targetsOfRows(data).map(({ uuid }) => actorAt(uuid)),
    ...game.actors,
  ]);
  const isRival = (creature: MagitechActorModel): boolean =>
    creature.parent.uuid !== data.who.uuid &&
    (data.rows.some(({ who }) => who.uuid === creature.parent.uuid) ||
      creature.parent.hasPlayerOwner !== actorAt(data.who.uuid)?.hasPlayerOwner);
  return [...new Set(creatures)].filter(
    (creature) => owns(user, creature.parent) && isRival(creature) && hasLuckFor(creature.state(), "force"),
  );
}

const force = button<RollData, { spender: MagitechActorModel; thrown: number[] }>({
  check(press) {
    requireDice(press);
    requireSuccess(press);
    if (!opponents(press).length) refuse("MC.Refused.noLuck");
  },
  async ask(press, skip) {
    const spender = await prompt(
      { ...ROLL, title: i18nText("MC.Card.forceTitle"), skip: skip || opponents(press).length === 1 },
      (form) =>
        form.pick("who", i18nText("MC.Card.whoseLuck"), opponents(press), nameOf, i18nText("MC.Refused.noLuck")),
    );
    return spender && { spender, thrown: await rollMore(press, diceThrown(press.data)) };
  },
  run(transaction, press, { spender, thrown }) {
    if (!opponents(press).includes(spender)) refuse("MC.Refused.noLuck");
    return withNewPool(transaction, press, spender, "force", thrown);
  },
});

/** One die for each press, up to the most that the roll can take. */
const favor = button<RollData, number[]>({
  check({ data, user }) {
    requireGM(user);
    requireUnapplied(data);
    requireUnavoided(data);
    within(data.favor + 1, i18nText("MC.Roll.favor"), favorAllowed(data));
  },
  ask: async (press) => (press.data.shortfall ? [] : rollMore(press, 1)),
  run: (_transaction, { data }, thrown) => ({
    ...data,
    faces: [...data.faces, ...(data.shortfall ? [] : [readFace(thrown[0], 6)])],
    shortfall: Math.max(0, data.shortfall - 1),
    favor: data.favor + 1,
    reasons: [...data.reasons, { name: i18nText("MC.Roll.favor"), amount: modifierText({ kind: "dice", value: 1 }) }],
  }),
});

const nullify: Button<RollData> = {
  check({ data, user }) {
    requireGM(user);
    requireUnapplied(data);
    if (![undefined, ...data.rows].some((row) => poolAgainst(data, row).edge)) refuse("KERNEL.Refused.rowClosed");
  },
  run: (_transaction, { data }) => ({
    ...data,
    edge: false,
    nullified: true,
    reasons: [
      ...data.reasons,
      { name: i18nText("MC.Roll.nullified"), amount: signed(-ruledOn(data, "edgeSuccesses")) },
    ],
  }),
};

const struck = (press: Press<RollData>): [number, Row][] =>
  openRows(press, (row) => hits(press.data, row) && !isHeldUp(press, press.data.rows.indexOf(row)));

const avoid: Button<RollData> = {
  isForTargets: true,
  check(press) {
    for (const [, { who }] of struck(press)) requireLuck(creatureAt(who), press.user, "avoid");
  },
  run: (transaction, press) =>
    withRows(
      press.data,
      struck(press).map(([index, row]) => [index, avoided(uses.world(transaction), row)]),
    ),
};

const waive: Button<RollData> = {
  check(press) {
    requireGM(press.user);
    const meets = struck(press).some(([, { armor }]) => armor) && press.data.damage !== null;
    if (!meets || ruledOn(press.data, "ignoresArmor")) refuse("KERNEL.Refused.rowClosed");
  },
  run: (_transaction, press) =>
    withRows(
      press.data,
      struck(press).map(([index, row]) => [index, { waived: !row.waived }]),
    ),
};

/** With no DT a row is neither a hit nor a miss, so no trigger answers it yet. */
const apply: Button<RollData> = {
  ...uses.applyButton,
  check(press) {
    if (press.data.difficulty === null && !press.data.defense) refuse("KERNEL.Refused.rowClosed");
    uses.rowsToApply(press);
  },
};

/** A button that changes the roll, after which what followed from the old result follows from the new one. */
const resolvingAgain = (changing: Button<RollData>): Button<RollData> => ({
  ...changing,
  check(press) {
    // Apply has been pressed on a row that waits for an answer, so the dice are final.
    if (press.data.rows.some((_row, index) => isHeldUp(press, index))) refuse("KERNEL.Refused.applied");
    changing.check(press);
  },
  async run(transaction, press, answer) {
    if (hasConsequences(press.data)) takeBackConsequences(transaction, press);
    const data = (await changing.run?.(transaction, press, answer)) ?? press.data;
    const world = uses.world(transaction);
    await world.run(() => resolveRoll(world, data));
    return data;
  },
});

export const rollButtons = {
  reroll: reworking(resolvingAgain(reroll), everyRow),
  force: reworking(resolvingAgain(force), everyRow),
  favor: reworking(resolvingAgain(favor), everyRow),
  nullify: reworking(resolvingAgain(nullify), everyRow),
  difficulty: reworking(resolvingAgain(difficultyButton<RollData>(DIFFICULTY, requireUnapplied)), everyRow),
};

export const rowButtons = {
  avoid: reworking(answering(avoid), namedRows),
  waive: reworking(waive, namedRows),
  apply,
  remove: removeButton<RollData>(),
  addTargets: uses.addTargetsButton,
};
