import { askThen, ROLL, type Tool } from "../../../../kernel/applications/index.ts";
import { catchRefusal, i18nText, passes } from "../../../../kernel/rules/index.ts";
import { localize } from "../../../../kernel/utils/index.ts";
import { deathCheck, willUp } from "../../actions/dying.ts";
import { rescue } from "../../actions/tokens.ts";
import type { CreatureModel } from "../../data/actor/creature.ts";
import { ruled } from "../../rules/book.ts";
import { deathCheckOf, willUpOf } from "../../rules/checks.ts";
import { rescueCost, RESCUES } from "../../rules/tokens.ts";
import { askSettled } from "./check.ts";
import * as rules from "../../rules/dying.ts";

function askDeathCheck(creature: CreatureModel, calledFor: boolean, skip: boolean): Promise<void> {
  return askThen({ ...ROLL, title: i18nText("TM.Dying.check"), skip }, (form) => {
    const choices = askSettled(form, creature, deathCheckOf(creature.state()));
    return () => deathCheck(creature, { ...choices, calledFor });
  });
}

function askWillUp(creature: CreatureModel, skip: boolean): Promise<void> {
  return askThen({ ...ROLL, title: i18nText("TM.Dying.willUp"), skip }, (form) => {
    const choices = askSettled(form, creature, willUpOf());
    form.preview([
      i18nText(
        creature.life.stage >= ruled(creature.state(), "deathStages") ? "TM.Dying.willUpKills" : "TM.Dying.willUpRisk",
      ),
    ]);
    return () => willUp(creature, choices);
  });
}

/** The steps that a character who is down can take now. */
export function dyingTools(creature: CreatureModel, calledFor = false): Tool[] {
  const state = creature.state();
  const tools: Tool[] = [];
  if (passes(() => rules.beginDeathCheck(state, calledFor)))
    tools.push({
      label: localize("TM.Dying.check"),
      icon: "dice-d20",
      use: (skip) => askDeathCheck(creature, calledFor, skip),
    });
  if (passes(() => rules.beginWillUp(state)))
    tools.push({ label: localize("TM.Dying.willUp"), icon: "hand-fist", use: (skip) => askWillUp(creature, skip) });
  for (const kind of RESCUES) {
    const cost = catchRefusal(() => rescueCost(state.life, kind));
    if (typeof cost === "number" && cost <= state.tokens)
      tools.push({
        label: localize(`TM.Tokens.${kind}`, { cost }),
        icon: "gem",
        use: () => rescue(creature, kind),
      });
  }
  return tools;
}
