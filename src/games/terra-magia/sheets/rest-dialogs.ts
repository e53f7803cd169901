import { previewOf } from "../../../kernel/chat/preview.ts";
import { named } from "../../../kernel/language.ts";
import { percent } from "../../../kernel/rolls/odds-chart.ts";
import { DAY, HOUR, MINUTE } from "../../../kernel/rules/limits.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import type { Form } from "../../../kernel/sheets/form.ts";
import { askWho } from "../../../kernel/sheets/party-window.ts";
import { askThen } from "../../../kernel/sheets/prompt.ts";
import { partyMembers } from "../../../kernel/table/party.ts";
import { modelsOf } from "../../../kernel/table/selection.ts";
import { ARMOR_CHECK, benefit, MAX_DAYS, passTime, rest, sleepsInArmor } from "../actions/rest.ts";
import { awardTokens, spendTokens, TOKEN_RANGE } from "../actions/tokens.ts";
import { Being } from "../models/being.ts";
import { planCheck } from "../rolls/plan.ts";
import { chance } from "../rules/check.ts";
import { REST_SECONDS, RESTS } from "../rules/rest.ts";
import { timeToRevive } from "../rules/revival.ts";
import { TOKEN_COSTS } from "../rules/tokens.ts";

/** Time that would outlast someone's days for revival, or skip their death checks, passes only with a tick. */
function warnOfTheDown(form: Form, seconds: number): void {
  const party = partyMembers().filter((member) => member instanceof Being);
  const atRisk = {
    dead: party.filter((one) => one.isFallen && timeToRevive(one.state()) >= 0 && timeToRevive(one.state()) < seconds),
    dying: party.filter(({ life }) => life.state === "dying"),
  };
  for (const [key, beings] of Object.entries(atRisk)) {
    const names = beings.map(({ name }) => name).join(", ");
    if (names && !form.check(key, phrase(`TM.Time.Anyway.${key}`, { names }))) refuse(`TM.Time.Risk.${key}`, { names });
  }
}

function takesArmorOff(form: Form, being: Being): boolean {
  const { bonus, net, threshold } = planCheck(being, ARMOR_CHECK);
  const hint = phrase("TM.Rest.armorOdds", { chance: percent(chance(bonus, net, threshold ?? 0)) });
  return !form.check(
    `armor.${being.parent.uuid}`,
    phrase("TM.Rest.inArmor", { name: being.name, armor: being.wornArmor?.name ?? "" }),
    true,
    hint,
  );
}

/** For one character, or with a list for the party, whose rest moves the clock. */
export function askToRest(who: Being | Actor[], skip = false): Promise<void> {
  const isParty = !(who instanceof Being);
  return askThen(
    { title: phrase(isParty ? "TM.Rest.party" : "TM.Rest.title"), icon: "bed", confirm: phrase("TM.Rest.title"), skip },
    (form) => {
      const kind = form.select("kind", phrase("TM.Rest.length"), named(RESTS, "TM.Rest.Long"), "quick", { wide: true });
      const beings = isParty ? modelsOf(Being, askWho(form, who)) : [who];
      const unarmored = beings
        .filter((being) => kind === "full" && sleepsInArmor(being) && takesArmorOff(form, being))
        .map(({ parent }) => parent);
      if (isParty) warnOfTheDown(form, REST_SECONDS[kind]);
      previewOf(form, (transaction) => {
        for (const being of beings) benefit(transaction, being, kind);
      });
      return () =>
        rest(
          beings.map(({ parent }) => parent),
          kind,
          { clock: isParty, unarmored },
        );
    },
  );
}

export function askToPassTime(members: Actor[]): Promise<void> {
  return askThen({ title: phrase("TM.Time.pass"), icon: "clock", confirm: phrase("TM.Time.pass") }, (form) => {
    const part = (key: string, initial: number): number =>
      form.whole(key, phrase(`TM.Time.${key}`), { min: 0, max: MAX_DAYS }, initial, { narrow: true });
    const time = { days: part("days", 1), hours: part("hours", 0), minutes: part("minutes", 0) };
    const seconds = time.days * DAY + time.hours * HOUR + time.minutes * MINUTE;
    const nights = Math.floor(seconds / DAY);
    const resting =
      nights && members.length && form.check("rests", phrase("TM.Time.nightly"), true, phrase("TM.Time.nightlyHint"))
        ? askWho(form, members)
        : [];
    if (!seconds) refuse("TM.Refused.noTime");
    warnOfTheDown(form, seconds);
    previewOf(form, (transaction) => {
      for (const being of modelsOf(Being, resting)) benefit(transaction, being, "full", nights);
    });
    return () => passTime({ ...time, resting });
  });
}

export function askToAward(members: Actor[], skip = false): Promise<void> {
  return askThen(
    { title: phrase("TM.Tokens.award"), icon: "gem", confirm: phrase("TM.Tokens.award"), skip },
    (form) => {
      form.note(phrase("TM.Tokens.awardHint"));
      const amount = form.whole("amount", phrase("TM.Field.tokens"), TOKEN_RANGE, 1);
      const actors = askWho(form, members);
      return () => awardTokens(actors, amount);
    },
  );
}

export function askToSpendTokens(being: Being): Promise<void> {
  return askThen({ title: phrase("TM.Field.tokens"), icon: "gem", confirm: phrase("TM.Tokens.spend") }, (form) => {
    const uses = named(["flashback", "fact"], "TM.Tokens");
    const kind = form.select("use", phrase("TM.Tokens.for"), uses);
    const cost =
      kind === "flashback" ? TOKEN_COSTS.flashback : form.whole("cost", phrase("TM.Tokens.price"), TOKEN_RANGE, 1);
    form.note(phrase("TM.Tokens.elsewhere"));
    if (being.tokens < cost) refuse("TM.Refused.tokens", { held: being.tokens, cost });
    form.preview([
      phrase("KERNEL.Fact.moves", { label: phrase("TM.Field.tokens"), from: being.tokens, to: being.tokens - cost }),
    ]);
    return () => spendTokens(being.parent, cost, uses[kind]);
  });
}
