import { action } from "../../../kernel/hooks.ts";
import { named } from "../../../kernel/language.ts";
import type { Who } from "../../../kernel/models/card-model.ts";
import { audienceFor, EVERYONE } from "../../../kernel/outcomes/audience.ts";
import { report, transact } from "../../../kernel/outcomes/cards.ts";
import { requireGM, whoIs } from "../../../kernel/outcomes/who.ts";
import { readChoice, readOptions, readWholeOr } from "../../../kernel/rules/entry.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { news, phrase } from "../../../kernel/rules/text.ts";
import { type Being, beingOf } from "../models/being.ts";
import type { DyingData } from "../models/cards.ts";
import { type Check, type Choices, NO_CHOICES } from "../rolls/plan.ts";
import { THRESHOLDS } from "../rules/check.ts";
import * as rules from "../rules/dying.ts";
import { LAST_STAGE, LIFE_STATES, unchanged } from "../rules/state.ts";
import { spendAction } from "../rules/turn.ts";
import { makeCheck, purpose } from "./check.ts";
import { CHOICE_OPTIONS, readChoices } from "./inputs.ts";
import { beingAt, requireAble, settle } from "./settle.ts";

const endure = (threshold: number, choices: Choices): Check => ({
  stat: "endurance",
  skill: "stamina",
  uses: ["dying"],
  threshold,
  ...choices,
});

export const deathCheckOf = (being: Being, choices = NO_CHOICES): Check =>
  endure(rules.deathThreshold(being.life), choices);
export const willUpOf = (choices = NO_CHOICES): Check => endure(THRESHOLDS.extreme, choices);
export const firstAidOf = (choices = NO_CHOICES): Check => ({
  stat: "logic",
  skill: "medicine",
  uses: [],
  threshold: THRESHOLDS.average,
  ...choices,
});

const againstDeath = purpose<{ calledFor: boolean }>("death", {
  guard: (roller, { calledFor }) => void rules.beginDeathCheck(roller.state(), calledFor),
  pay: (ledger, roller) => ledger.apply(roller, rules.beginDeathCheck),
  resolve: (ledger, roller, verdict) => settle(ledger, roller, (state) => rules.deathCheck(state, verdict)),
});

export const deathCheck = action("deathCheck", (actor: unknown, options?: unknown) => {
  const being = beingOf(actor);
  const { calledFor, ...choices } = readOptions(options, ["calledFor", ...CHOICE_OPTIONS]);
  return makeCheck(being, deathCheckOf(being, readChoices(choices)), {
    heading: phrase("TM.Dying.check"),
    purpose: againstDeath({ calledFor: Boolean(calledFor) }),
    shared: [being],
  });
});

const toRise = purpose("willUp", {
  guard: (roller) => void rules.beginWillUp(roller.state()),
  pay: (ledger, roller) => ledger.apply(roller, rules.beginWillUp),
  resolve: (ledger, roller, verdict) => settle(ledger, roller, (state) => rules.willUp(state, verdict)),
});

export const willUp = action("willUp", (actor: unknown, options?: unknown) => {
  const being = beingOf(actor);
  return makeCheck(being, willUpOf(readChoices(readOptions(options, CHOICE_OPTIONS))), {
    heading: phrase("TM.Dying.willUp"),
    purpose: toRise({}),
    shared: [being],
  });
});

function requireFirstAid(healer: Being, patient: Being): void {
  if (healer.parent === patient.parent) refuse("TM.Refused.aidSelf");
  requireAble(healer);
  if (patient.life.state !== "dying") refuse("TM.Refused.aidNotDying", { name: whoIs(patient.parent).name });
}

const toStabilize = purpose<{ patient: Who }>("firstAid", {
  guard: (healer, { patient }) => requireFirstAid(healer, beingAt(patient)),
  pay: (ledger, healer) => ledger.apply(healer, (state) => spendAction(state, "major")),
  resolve(ledger, healer, { success }, { patient }) {
    requireAble(healer);
    ledger.apply(beingAt(patient), (state) => {
      rules.requireDying(state);
      return success ? rules.stabilize(state) : unchanged(state, news("TM.Fact.stillDying"));
    });
  },
});

export const firstAid = action("firstAid", (helper: unknown, hurt: unknown, options?: unknown) => {
  const [healer, patient] = [beingOf(helper), beingOf(hurt)];
  const who = whoIs(patient.parent);
  const check = firstAidOf(readChoices(readOptions(options, CHOICE_OPTIONS)));
  return makeCheck(healer, check, {
    heading: phrase("TM.Dying.aidFor", { name: who.name }),
    purpose: toStabilize({ patient: who }),
    shared: [patient],
  });
});

/** Posts the card that asks for a death check. Outside combat that starts a new turn. */
export const callForDeathCheck = action("callForDeathCheck", (actor: unknown) =>
  transact((ledger) => {
    requireGM();
    const being = beingOf(actor);
    ledger.apply(being, (state) => {
      rules.requireDying(state);
      return unchanged({
        ...state,
        turn: { ...state.turn, started: true, deathStep: state.turn.combat ? state.turn.deathStep : "due" },
      });
    });
    const data: DyingData = { who: whoIs(being.parent) };
    return {
      type: "dying",
      data,
      speaker: data.who,
      audience: being.parent.hasPlayerOwner ? EVERYONE : audienceFor("gm"),
    };
  }),
);

/** The GM's word brings no injury roll. */
export const setLife = action("setLife", (actor: unknown, wanted: unknown, options?: unknown) =>
  transact((ledger) => {
    requireGM();
    const being = beingOf(actor);
    const state = readChoice(wanted, phrase("TM.Field.life.label"), named(LIFE_STATES, "TM.Life"));
    const stage = readWholeOr(undefined, readOptions(options, ["stage"]).stage, being.labelAt("life.stage"), {
      min: 1,
      max: LAST_STAGE,
    });
    ledger.apply(being, (current) => rules.setLife(current, state, stage));
    return report(phrase("TM.Dying.byHand"), "hand", { speaker: whoIs(being.parent) });
  }),
);
