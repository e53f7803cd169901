/** Ailments, injuries and revival. */
import { previewOf } from "../../../kernel/chat/preview.ts";
import { changeCount } from "../../../kernel/features/trade/trade.ts";
import { named, nameOf, words } from "../../../kernel/language.ts";
import { duration } from "../../../kernel/rules/duration.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { recordOf } from "../../../kernel/rules/values.ts";
import type { Form } from "../../../kernel/sheets/form.ts";
import { askThen, ROLL } from "../../../kernel/sheets/prompt.ts";
import { knownActors, selected } from "../../../kernel/table/selection.ts";
import { afflict, resistOf, SEVERITY_RANGE } from "../actions/ailments.ts";
import { faceInjury, surgeryOf, swapInjury, treat, triggerOf } from "../actions/injuries.ts";
import { revive } from "../actions/revive.ts";
import { Being, ownerOf } from "../models/being.ts";
import type { InjuryModel } from "../models/traits.ts";
import { changeAilment } from "../rules/ailments.ts";
import { INJURIES, TREATMENT_GOLD, treatmentsFor } from "../rules/injury.ts";
import * as revival from "../rules/revival.ts";
import { AILMENTS, poolName, POOLS } from "../rules/state.ts";
import { askSettled } from "./check-dialog.ts";

export function askToAfflict(being: Being): Promise<void> {
  return askThen({ title: phrase("TM.Ail.add"), icon: "disease", confirm: phrase("KERNEL.Card.apply") }, (form) => {
    const ailment = form.select("ailment", phrase("TM.ItemField.ailment"), named(AILMENTS, "TM.Ailment"));
    const severity = form.whole("severity", phrase("TM.ItemField.severity"), SEVERITY_RANGE, 1);
    const resist =
      severity > 0 && form.check("resist", phrase("TM.Ail.mayResist"), true, phrase("TM.Ail.mayResistHint"));
    const choices = resist ? askSettled(form, being, resistOf(ailment)) : {};
    if (!resist)
      previewOf(form, (transaction) => transaction.apply(being, (state) => changeAilment(state, ailment, severity)));
    return () => afflict(being.parent, ailment, severity, { ...choices, resist });
  });
}

export function askToFace(injury: InjuryModel, skip: boolean): Promise<unknown> {
  if (!injury.ailment) return faceInjury(injury.parent);
  return askThen({ ...ROLL, title: injury.name, skip }, (form) => {
    const choices = askSettled(form, ownerOf(injury), triggerOf(injury));
    return () => faceInjury(injury.parent, choices);
  });
}

export function askToSwap(injury: InjuryModel): Promise<void> {
  return askThen({ title: phrase("TM.Treat.swap"), icon: "right-left", confirm: phrase("TM.Treat.swap") }, (form) => {
    const key = form.select(
      "key",
      phrase("TM.Treat.swapFor", { name: injury.name }),
      named(
        INJURIES.filter((other) => other !== injury.key),
        "TM.Injury",
      ),
      undefined,
      { wide: true },
    );
    return () => swapInjury(injury.parent, key);
  });
}

/** Only those whom this user owns can be made to pay. One of a crowd of tokens counts only while it is selected. */
const ownPeople = (): Being[] =>
  knownActors(Being).filter((one) => one.parent.isOwner && (!one.parent.isToken || selected(Being).includes(one)));

function askPayer(form: Form, gold: number, people: Being[], usual?: Being): Being {
  const richest = usual ?? people.toSorted((a, b) => b.gold - a.gold)[0];
  const payer = form.pick(
    "payer",
    phrase("TM.Treat.payer", { gold }),
    people,
    nameOf,
    phrase("KERNEL.Refused.nobodyElse"),
    richest,
  );
  previewOf(form, (transaction) => changeCount(transaction, payer, -gold));
  return payer;
}

/** `helper` is the character whose sheet it was asked from, who operates or pays. */
export function askToTreat(helper: Being, chosen?: InjuryModel, injuries: InjuryModel[] = []): Promise<void> {
  const people = [helper, ...ownPeople().filter(({ parent }) => parent !== helper.parent)];
  return askThen(
    { title: phrase("TM.Treat.title"), icon: "notes-medical", confirm: phrase("TM.Treat.title") },
    (form) => {
      const injury =
        chosen ??
        form.pick(
          "injury",
          phrase("TYPES.Item.injury"),
          injuries,
          (one) => `${one.name} (${nameOf(ownerOf(one))})`,
          phrase("TM.Refused.nobodyToTreat"),
        );
      const surgeons = people.filter(({ parent, isFallen }) => parent !== injury.parent.actor && !isFallen);
      const methods = treatmentsFor(injury.mental);
      const method = form.select(
        "method",
        phrase("TM.Treat.method"),
        named(methods, "TM.Treatment"),
        surgeons.length ? methods[0] : methods.at(-1),
        { wide: true },
      );
      form.note(phrase(`TM.Treat.About.${method}`));
      if (method !== "surgery") {
        const by = askPayer(form, TREATMENT_GOLD, people, helper).parent;
        return () => treat(injury.parent, method, { by });
      }
      const surgeon = form.pick(
        "surgeon",
        phrase("TM.Treat.surgeon"),
        surgeons,
        nameOf,
        phrase("TM.Refused.surgerySelf"),
        helper,
      );
      const choices = askSettled(form, surgeon, surgeryOf());
      return () => treat(injury.parent, method, { ...choices, by: surgeon.parent });
    },
  );
}

export function askToRevive(dead: Being): Promise<void> {
  revival.requireRevivable(dead.state());
  const people = ownPeople();
  const givers = people.filter(({ life }) => life.state === "alive");
  return askThen(
    {
      title: phrase("TM.Revive.of", { name: nameOf(dead) }),
      icon: "ankh",
      confirm: phrase("TM.Revive.confirm"),
      width: 480,
    },
    (form) => {
      form.note(phrase("TM.LifeLine.dead", { time: duration(revival.timeToRevive(dead.state())) }));
      const ways = {
        points: words("TM.Revive.byPoints", { points: revival.REVIVAL_POINTS }),
        gold: words("TM.Revive.byGold", { gold: revival.REVIVAL_GOLD }),
      };
      if (
        form.select("way", phrase("TM.Treat.method"), ways, givers.length ? "points" : "gold", { wide: true }) ===
        "gold"
      ) {
        const payer = askPayer(form, revival.REVIVAL_GOLD, people).parent;
        return () => revive(dead.parent, { payer });
      }
      const gifts = givers
        .map((giver) => {
          form.heading(nameOf(giver));
          const label = (pool: (typeof POOLS)[number]) =>
            phrase("TM.Revive.gives", { name: nameOf(giver), label: poolName(pool) });
          return {
            giver,
            gift: recordOf(POOLS, (pool) =>
              form.whole(`${giver.parent.uuid}.${pool}`, poolName(pool), { min: 0, max: revival.REVIVAL_POINTS }, 0, {
                narrow: true,
                title: words(label(pool).key, label(pool).data),
              }),
            ),
          };
        })
        .filter(({ gift }) => POOLS.some((pool) => gift[pool]));
      revival.requireFivePoints(gifts.map(({ gift }) => gift));
      previewOf(form, (transaction) => {
        for (const { giver, gift } of gifts)
          transaction.apply(giver, (state) => revival.sacrifice(state, gift, nameOf(giver)));
      });
      return () => revive(dead.parent, { donors: gifts.map(({ giver, gift }) => ({ actor: giver.parent, ...gift })) });
    },
  );
}
