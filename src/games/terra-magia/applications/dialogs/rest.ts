import { askThen, type Form } from "../../../../kernel/applications/index.ts";
import { modelsOf, plain } from "../../../../kernel/data/index.ts";
import { askWho, previewOf } from "../../../../kernel/dialogs/index.ts";
import { percent } from "../../../../kernel/dice/index.ts";
import { partyMembers } from "../../../../kernel/features/party/index.ts";
import { DAY, HOUR, i18nText, MINUTE, refuse } from "../../../../kernel/rules/index.ts";
import { localizedChoices } from "../../../../kernel/utils/index.ts";
import { ARMOR_CHECK, MAX_DAYS, passTime, previewRest, rest, sleepsInArmor } from "../../actions/rest.ts";
import { awardTokens, spendTokens, TOKEN_RANGE } from "../../actions/tokens.ts";
import { CreatureModel } from "../../data/actor/creature.ts";
import { chance } from "../../rules/check.ts";
import { planCheck } from "../../rules/plan.ts";
import { REST_SECONDS, RESTS } from "../../rules/rest.ts";
import { timeToRevive } from "../../rules/revival.ts";
import { FLASHBACK_COST } from "../../rules/tokens.ts";

/** Time that would outlast someone's days for revival, or skip their death checks, passes only with a tick. */
function warnOfDyingAndDead(form: Form, seconds: number): void {
  const party = partyMembers().filter((member) => member instanceof CreatureModel);
  const atRisk = {
    dead: party.filter((one) => one.isFallen && timeToRevive(one.state()) >= 0 && timeToRevive(one.state()) < seconds),
    dying: party.filter(({ life }) => life.state === "dying"),
  };
  for (const [key, creatures] of Object.entries(atRisk)) {
    const names = creatures.map(({ name }) => name).join(", ");
    if (names && !form.check(key, i18nText(`TM.Time.Anyway.${key}`, { names })))
      refuse(`TM.Time.Risk.${key}`, { names });
  }
}

function takesArmorOff(form: Form, creature: CreatureModel): boolean {
  const { bonus, net, threshold } = planCheck(plain(creature), ARMOR_CHECK);
  const hint = i18nText("TM.Rest.armorOdds", { chance: percent(chance(bonus, net, threshold ?? 0)) });
  return !form.check(
    `armor.${creature.parent.uuid}`,
    i18nText("TM.Rest.inArmor", { name: creature.name, armor: creature.wornArmor?.name ?? "" }),
    true,
    hint,
  );
}

/** For one character, or with a list for the party, whose rest moves the clock. */
export function askToRest(who: CreatureModel | Actor[], skip = false, card?: ChatMessage): Promise<void> {
  const isParty = !(who instanceof CreatureModel);
  return askThen(
    {
      title: i18nText(isParty ? "TM.Rest.party" : "TM.Rest.title"),
      icon: "bed",
      confirm: i18nText("TM.Rest.title"),
      skip,
    },
    (form) => {
      const kind = form.select("kind", i18nText("TM.Rest.length"), localizedChoices(RESTS, "TM.Rest.Long"), "quick", {
        wide: true,
      });
      const creatures = isParty ? modelsOf(CreatureModel, askWho(form, who)) : [who];
      const unarmored = creatures.filter(
        (creature) => kind === "full" && sleepsInArmor(creature) && takesArmorOff(form, creature),
      );
      if (isParty) warnOfDyingAndDead(form, REST_SECONDS[kind]);
      previewOf(form, (transaction) => {
        for (const creature of creatures) previewRest(transaction, creature, kind);
      });
      return () => rest(creatures, kind, { clock: isParty, unarmored, card });
    },
  );
}

export function askToPassTime(members: Actor[]): Promise<void> {
  return askThen({ title: i18nText("TM.Time.pass"), icon: "clock", confirm: i18nText("TM.Time.pass") }, (form) => {
    const part = (key: string, initial: number): number =>
      form.integer(key, i18nText(`TM.Time.${key}`), { min: 0, max: MAX_DAYS }, initial, { narrow: true });
    const time = { days: part("days", 1), hours: part("hours", 0), minutes: part("minutes", 0) };
    const seconds = time.days * DAY + time.hours * HOUR + time.minutes * MINUTE;
    const nights = Math.floor(seconds / DAY);
    const resting =
      nights &&
      members.length &&
      form.check("rests", i18nText("TM.Time.nightly"), true, i18nText("TM.Time.nightlyHint"))
        ? askWho(form, members)
        : [];
    if (!seconds) refuse("TM.Refused.noTime");
    warnOfDyingAndDead(form, seconds);
    previewOf(form, (transaction) => {
      for (const creature of modelsOf(CreatureModel, resting)) previewRest(transaction, creature, "full", nights);
    });
    return () => passTime({ ...time, resting: modelsOf(CreatureModel, resting) });
  });
}

export function askToAward(members: Actor[], skip = false): Promise<void> {
  return askThen(
    { title: i18nText("TM.Tokens.award"), icon: "gem", confirm: i18nText("TM.Tokens.award"), skip },
    (form) => {
      form.note(i18nText("TM.Tokens.awardHint"));
      const amount = form.integer("amount", i18nText("TM.Actor.FIELDS.tokens.label"), TOKEN_RANGE, 1);
      const actors = askWho(form, members);
      return () => awardTokens(modelsOf(CreatureModel, actors), amount);
    },
  );
}

export function askToSpendTokens(creature: CreatureModel): Promise<void> {
  return askThen(
    { title: i18nText("TM.Actor.FIELDS.tokens.label"), icon: "gem", confirm: i18nText("TM.Tokens.spend") },
    (form) => {
      const uses = localizedChoices(["flashback", "fact"], "TM.Tokens");
      const kind = form.select("use", i18nText("TM.Tokens.for"), uses);
      const cost =
        kind === "flashback" ? FLASHBACK_COST : form.integer("cost", i18nText("TM.Tokens.price"), TOKEN_RANGE, 1);
      form.note(i18nText("TM.Tokens.elsewhere"));
      if (creature.tokens < cost) refuse("TM.Refused.tokens", { held: creature.tokens, cost });
      form.preview([
        i18nText("KERNEL.Fact.moves", {
          label: i18nText("TM.Actor.FIELDS.tokens.label"),
          from: creature.tokens,
          to: creature.tokens - cost,
        }),
      ]);
      return () => spendTokens(creature, cost, uses[kind]);
    },
  );
}
