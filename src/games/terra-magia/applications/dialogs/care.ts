/** Ailments, injuries and revival. */
import { askThen, type Form, ROLL } from "../../../../kernel/applications/index.ts";
import { knownActors, selected } from "../../../../kernel/canvas/index.ts";
import { plain } from "../../../../kernel/data/index.ts";
import { previewOf } from "../../../../kernel/dialogs/index.ts";
import { effectToShakeOff, shakeOffTitle } from "../../../../kernel/engine/index.ts";
import { duration, i18nText, recordOf } from "../../../../kernel/rules/index.ts";
import { changeCount } from "../../../../kernel/transactions/index.ts";
import { localize, localizedChoices, nameOf } from "../../../../kernel/utils/index.ts";
import { afflict, SEVERITY_RANGE } from "../../actions/ailments.ts";
import { shakeOff } from "../../actions/effects.ts";
import { faceInjury, surgeryOf, swapInjury, treat, triggerOf } from "../../actions/injuries.ts";
import { revive } from "../../actions/revive.ts";
import { CreatureModel, ownerOf } from "../../data/actor/creature.ts";
import type { TerraEffectModel } from "../../data/item/effect.ts";
import type { InjuryModel } from "../../data/item/traits.ts";
import { changeAilment } from "../../rules/ailments.ts";
import { ruled } from "../../rules/book.ts";
import { resistOf, shakeOffCheck } from "../../rules/checks.ts";
import { INJURIES, treatmentsFor } from "../../rules/injury.ts";
import { NO_CHOICES } from "../../rules/plan.ts";
import { AILMENTS, poolName, POOLS } from "../../rules/state.ts";
import { askSettled } from "./check.ts";
import * as revival from "../../rules/revival.ts";

export function askToAfflict(creature: CreatureModel): Promise<void> {
  return askThen({ title: i18nText("TM.Ail.add"), icon: "disease", confirm: i18nText("KERNEL.Card.apply") }, (form) => {
    const ailment = form.select(
      "ailment",
      i18nText("TM.Item.FIELDS.ailment.label"),
      localizedChoices(AILMENTS, "TM.Ailment"),
    );
    const severity = form.integer("severity", i18nText("TM.Item.FIELDS.severity.label"), SEVERITY_RANGE, 1);
    const resist =
      severity > 0 && form.check("resist", i18nText("TM.Ail.mayResist"), true, i18nText("TM.Ail.mayResistHint"));
    const choices = resist ? askSettled(form, creature, resistOf(ailment)) : NO_CHOICES;
    if (!resist)
      previewOf(form, (transaction) => transaction.apply(creature, (state) => changeAilment(state, ailment, severity)));
    return () => afflict(creature, ailment, severity, { ...choices, resist });
  });
}

export function askToFace(injury: InjuryModel, skip: boolean): Promise<unknown> {
  if (!injury.ailment) return faceInjury(injury);
  return askThen({ ...ROLL, title: injury.name, skip }, (form) => {
    const choices = askSettled(form, ownerOf(injury), triggerOf(injury));
    return () => faceInjury(injury, choices);
  });
}

export function askToShakeOff(effect: TerraEffectModel, skip: boolean): Promise<void> {
  effectToShakeOff(ownerOf(effect).state(), effect.id);
  return askThen({ ...ROLL, title: shakeOffTitle(effect), skip }, (form) => {
    const choices = askSettled(form, ownerOf(effect), shakeOffCheck(plain(ownerOf(effect)), effect));
    return () => shakeOff(effect, choices);
  });
}

export function askToSwap(injury: InjuryModel): Promise<void> {
  return askThen(
    { title: i18nText("TM.Treat.swap"), icon: "right-left", confirm: i18nText("TM.Treat.swap") },
    (form) => {
      const key = form.select(
        "key",
        i18nText("TM.Treat.swapFor", { name: injury.name }),
        localizedChoices(
          INJURIES.filter((other) => other !== injury.key),
          "TM.Injury",
        ),
        undefined,
        { wide: true },
      );
      return () => swapInjury(injury, key);
    },
  );
}

/** Only those whom this user owns can be made to pay. One of a crowd of tokens counts only while it is selected. */
const ownCreatures = (): CreatureModel[] =>
  knownActors(CreatureModel).filter(
    (one) => one.parent.isOwner && (!one.parent.isToken || selected(CreatureModel).includes(one)),
  );

function askPayer(form: Form, gold: number, people: CreatureModel[], usual?: CreatureModel): CreatureModel {
  const richest = usual ?? people.toSorted((a, b) => b.gold - a.gold)[0];
  const payer = form.pick(
    "payer",
    i18nText("TM.Treat.payer", { gold }),
    people,
    nameOf,
    i18nText("KERNEL.Refused.nobodyElse"),
    richest,
  );
  previewOf(form, (transaction) => changeCount(transaction, payer, -gold));
  return payer;
}

/** `helper` is the character whose sheet it was asked from, who operates or pays. */
export function askToTreat(helper: CreatureModel, chosen?: InjuryModel, injuries: InjuryModel[] = []): Promise<void> {
  const people = [helper, ...ownCreatures().filter(({ parent }) => parent !== helper.parent)];
  return askThen(
    { title: i18nText("TM.Treat.title"), icon: "notes-medical", confirm: i18nText("TM.Treat.title") },
    (form) => {
      const injury =
        chosen ??
        form.pick(
          "injury",
          i18nText("TYPES.Item.injury"),
          injuries,
          (one) => `${one.name} (${nameOf(ownerOf(one))})`,
          i18nText("TM.Refused.nobodyToTreat"),
        );
      const surgeons = people.filter(({ parent, isFallen }) => parent !== injury.parent.actor && !isFallen);
      const methods = treatmentsFor(injury.mental);
      const method = form.select(
        "method",
        i18nText("TM.Treat.method"),
        localizedChoices(methods, "TM.Treatment"),
        surgeons.length ? methods[0] : methods.at(-1),
        { wide: true },
      );
      form.note(i18nText(`TM.Treat.About.${method}`));
      if (method !== "surgery") {
        const by = askPayer(form, ruled(ownerOf(injury).state(), "treatmentGold"), people, helper);
        return () => treat(injury, method, { ...NO_CHOICES, by });
      }
      const surgeon = form.pick(
        "surgeon",
        i18nText("TM.Treat.surgeon"),
        surgeons,
        nameOf,
        i18nText("TM.Refused.surgerySelf"),
        helper,
      );
      const choices = askSettled(form, surgeon, surgeryOf());
      return () => treat(injury, method, { ...choices, by: surgeon });
    },
  );
}

export function askToRevive(dead: CreatureModel): Promise<void> {
  revival.requireRevivable(dead.state());
  const people = ownCreatures();
  const givers = people.filter(({ life }) => life.state === "alive");
  return askThen(
    {
      title: i18nText("TM.Revive.of", { name: nameOf(dead) }),
      icon: "ankh",
      confirm: i18nText("TM.Revive.confirm"),
      width: 480,
    },
    (form) => {
      form.note(i18nText("TM.LifeLine.dead", { time: duration(revival.timeToRevive(dead.state())) }));
      const points = ruled(dead.state(), "revivalPoints");
      const gold = ruled(dead.state(), "revivalGold");
      const ways = {
        points: localize("TM.Revive.byPoints", { points }),
        gold: localize("TM.Revive.byGold", { gold }),
      };
      if (
        form.select("way", i18nText("TM.Treat.method"), ways, givers.length ? "points" : "gold", { wide: true }) ===
        "gold"
      ) {
        const payer = askPayer(form, gold, people);
        return () => revive(dead, { payer });
      }
      const gifts = givers
        .map((giver) => {
          form.heading(nameOf(giver));
          const label = (pool: (typeof POOLS)[number]) =>
            i18nText("TM.Revive.gives", { name: nameOf(giver), label: poolName(pool) });
          return {
            giver,
            gift: recordOf(POOLS, (pool) =>
              form.integer(`${giver.parent.uuid}.${pool}`, poolName(pool), { min: 0, max: points }, 0, {
                narrow: true,
                title: localize(label(pool).key, label(pool).data),
              }),
            ),
          };
        })
        .filter(({ gift }) => POOLS.some((pool) => gift[pool]));
      revival.requirePoints(
        gifts.map(({ gift }) => gift),
        points,
      );
      previewOf(form, (transaction) => {
        for (const { giver, gift } of gifts)
          transaction.apply(giver, (state) => revival.sacrifice(state, gift, nameOf(giver)));
      });
      return () => revive(dead, { donors: gifts.map(({ giver, gift }) => ({ actor: giver, ...gift })) });
    },
  );
}
