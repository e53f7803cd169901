import type { Form } from "../../../kernel/applications/index.ts";
import { askIdentity, askToBuild } from "../../../kernel/features/builder/index.ts";
import { i18nText, oneLine, present, range, readWords, recordOf } from "../../../kernel/rules/index.ts";
import { iconPath, localize, localizedChoices } from "../../../kernel/utils/index.ts";
import { create } from "../actions/create.ts";
import type { TerrinActorModel } from "../data/actor/character.ts";
import { skillName, skillNames } from "../data/skills.ts";
import { CHOSEN_BENEFITS, type NewCharacter, PYRAMID, requireAspects, startingBudget } from "../rules/creation.ts";
import { ACTIONS, onLadder } from "../rules/fate.ts";
import { requireRefresh } from "../rules/magic.ts";
import { ASPECTS, MAGICS } from "../rules/state.ts";
import { askForBenefits } from "./dialogs/benefits.ts";

const PORTRAITS = [
  iconPath("terrin/pirate-captain"),
  iconPath("terrin/woman-elf-face"),
  iconPath("terrin/cavalry"),
  iconPath("terrin/plague-doctor-profile"),
  iconPath("terrin/witch-face"),
];
const SUGGESTED = [
  "swashbuckle",
  "athletics",
  "notice",
  "will",
  "physique",
  "parley",
  "lore",
  "stealth",
  "contacts",
  "empathy",
];
const MOST_STUNTS = 5;

function askAspects(form: Form, character: TerrinActorModel): NewCharacter["aspects"] {
  form.note(i18nText("TE.Create.aspectsHint"));
  const aspects = recordOf(ASPECTS, (key) =>
    oneLine(
      form.text(key, character.label(`aspects.${key}`), character.aspects[key], {
        wide: true,
        placeholder: localize(`TE.Create.Example.${key}`),
      }),
    ),
  );
  form.require(() => readWords(aspects.concept, character.label("aspects.concept")));
  return aspects;
}

/** A skill that is chosen for a higher place leaves the lower places, which then take the next that is free. */
function askPyramid(form: Form): string[] {
  const names = skillNames();
  const chosen: string[] = [];
  for (const [place, rating] of PYRAMID.slice(0, Object.keys(names).length).entries()) {
    const free = Object.keys(names).filter((key) => !chosen.includes(key));
    if (rating !== PYRAMID[place - 1]) form.heading(onLadder(rating));
    chosen.push(
      form.select(
        `skill${place}`,
        i18nText("TE.Create.skill", { number: place + 1 }),
        recordOf(free, skillName),
        SUGGESTED.find((key) => free.includes(key)),
      ),
    );
  }
  return chosen;
}

function askMagics(form: Form, { magics }: TerrinActorModel): NewCharacter["magics"] {
  return recordOf(MAGICS, (id) => {
    const isTaken = magics[id] || Boolean(form.answers[id]);
    form.tick(id, { id, label: localize(`TE.Magic.${id}`), detail: localize(`TE.Create.Magic.${id}`) }, isTaken);
    return isTaken;
  });
}

function askStunts(form: Form, best: string[]): NewCharacter["stunts"] {
  const stunts: NewCharacter["stunts"] = [];
  form.note(i18nText("TE.Create.stuntsHint"));
  for (const index of range(MOST_STUNTS)) {
    const name = oneLine(
      form.text(`stunt${index}`, i18nText("TE.Create.stunt", { number: index + 1 }), "", { wide: true }),
    );
    if (name)
      stunts.push({
        name,
        skill: form.select(`stuntSkill${index}`, i18nText("TE.Item.FIELDS.skill.label"), skillNames(), best[index]),
        action: form.select(
          `stuntAction${index}`,
          i18nText("TE.Item.FIELDS.action.label"),
          localizedChoices(ACTIONS, "TE.Action"),
        ),
      });
  }
  return stunts;
}

export function buildCharacter(character: TerrinActorModel): Promise<void> {
  return askToBuild(character, (form, steps) => {
    const aspects = steps.add(i18nText("TE.Actor.FIELDS.aspects.label"), () => askAspects(form, character));
    const skills = steps.add(i18nText("TE.Sheet.skills"), () => askPyramid(form));
    const { magics, benefits } = steps.add(i18nText("TE.Sheet.magic"), () => {
      const chosen = askMagics(form, character);
      form.require(() => requireAspects({ aspects, magics: chosen }));
      form.require(() => requireRefresh(startingBudget(character.refresh.base, { magics: chosen, stunts: [] })));
      const named = recordOf(MAGICS, (magic) => {
        if (!chosen[magic] || character.magics[magic] || !CHOSEN_BENEFITS[magic]) return [];
        form.heading(i18nText(`TE.Magic.${magic}`));
        return askForBenefits(form, magic);
      });
      return { magics: chosen, benefits: named };
    });
    const stunts = steps.add(i18nText("TE.Sheet.stunts"), () => {
      const chosen = askStunts(form, skills);
      form.require(() => requireRefresh(startingBudget(character.refresh.base, { magics, stunts: chosen })));
      return chosen;
    });
    const identity = steps.add(i18nText("KERNEL.Builder.identity"), () => askIdentity(form, character, PORTRAITS));
    const { refresh, slots, used } = startingBudget(character.refresh.base, { magics, stunts });
    steps.summarize(
      [
        { value: refresh, label: i18nText("TE.Create.refresh") },
        { value: Math.max(0, slots - used), label: i18nText("TE.Create.freeStunts") },
      ],
      present(Object.values(aspects)),
    );
    return () => create(character, { aspects, skills, magics, chosen: benefits, stunts, ...identity });
  });
}
