import { askThen, type Form } from "../../../../kernel/applications/api/index.ts";
import {
  evaluate,
  i18nText,
  isBlank,
  newSkillKey,
  normalize,
  oneLine,
  parseFormula,
  recordOf,
  requireDistinctNames,
  roundUp,
} from "../../../../kernel/rules/index.ts";
import { localize, localizedChoices, localizeIfKey, localizeText, requireGM } from "../../../../kernel/utils/index.ts";
import { attackBase, mpFormula, POOL_NAMES, recovery, skills, tableSkills, vpFormula } from "../../data/settings.ts";
import { THRESHOLDS } from "../../rules/check.ts";
import { type Recovery, type Rest, RESTS } from "../../rules/rest.ts";
import { poolName, POOLS } from "../../rules/state.ts";
import { type Stat, STATS } from "../../rules/stats.ts";
import { askThreshold } from "./check.ts";

const SAMPLE = { ...recordOf(STATS, () => 4), level: 1 };
const SAVE = { confirm: i18nText("KERNEL.save"), width: 520 };

function askFormula(form: Form, pool: "vp" | "mp", current: string): string {
  const sample = (raw: string): number => roundUp(evaluate(parseFormula(raw, POOL_NAMES), SAMPLE));
  const { text, value } = form.read(
    pool,
    i18nText("TM.Setting.formula", { label: poolName(pool) }),
    current,
    (raw) => ({ text: normalize(raw), value: isBlank(raw) ? 0 : sample(raw) }),
    { wide: true },
  );
  if (text) form.preview([i18nText("TM.Setting.sample", { label: poolName(pool), value })]);
  return text;
}

function askRecovery(form: Form, rest: Rest): Recovery[Rest] {
  const kind = localize(`TM.Rest.Kind.${rest}`);
  form.heading(i18nText("TM.Setting.restores", { rest: kind }));
  return recordOf(POOLS, (pool) =>
    form.integer(`${rest}.${pool}`, poolName(pool), { min: 0, max: 100 }, recovery.get()[rest][pool], {
      narrow: true,
      stepper: false,
      title: `${kind}: ${localizeText(poolName(pool))}`,
    }),
  );
}

export function askForRules(): Promise<void> {
  requireGM(game.user);
  return askThen(
    { ...SAVE, title: i18nText("TM.Setting.rules"), icon: "sliders", template: "terra-magia/dialogs/rules" },
    (form) => {
      form.note(i18nText("TM.Setting.formulaHint", { names: POOL_NAMES.names.join(", ") }));
      const [vp, mp] = [askFormula(form, "vp", vpFormula.get()), askFormula(form, "mp", mpFormula.get())];
      const base = askThreshold(form, attackBase.get(), false, i18nText("TM.Strike.base")) ?? THRESHOLDS.average;
      const shares = recordOf(RESTS, (rest) => form.section(rest, () => askRecovery(form, rest)));
      return () => Promise.all([vpFormula.set(vp), mpFormula.set(mp), attackBase.set(base), recovery.set(shares)]);
    },
  );
}

/** A skill keeps its key through a rename, so every rank and modifier stays with it. */
export function askForSkills(): Promise<void> {
  requireGM(game.user);
  const current = skills();
  const stats = localizedChoices(STATS, "TM.Stat");
  return askThen({ ...SAVE, title: i18nText("TM.Setting.skills"), icon: "list" }, (form) => {
    const table: Record<string, { name: string; stat: Stat }> = {};
    const names: string[] = [];
    const askOwn = (field: string, key: string | undefined, name: string, stat: Stat): boolean => {
      const typed = oneLine(
        form.text(`${field}.name`, i18nText(key ? "TM.Setting.ownSkill" : "TM.Setting.newSkill"), name),
      );
      const chosen = form.select(`${field}.stat`, i18nText("TM.Check.stat"), stats, stat);
      if (typed)
        table[key ?? newSkillKey(typed, [...current.map((skill) => skill.key), ...Object.keys(table)])] = {
          name: typed,
          stat: chosen,
        };
      if (typed) names.push(typed);
      return Boolean(typed);
    };

    form.note(i18nText("TM.Setting.skillsHint"));
    for (const { key, stat, name } of current.filter(({ isBook }) => !isBook))
      askOwn(key, key, localizeText(name), stat);
    for (let row = 0; askOwn(`new.${row}`, undefined, "", "logic"); row++);
    form.heading(i18nText("TM.Setting.rename"));
    for (const { key, stat, name } of current.filter(({ isBook }) => isBook)) {
      const usual = localizeIfKey(`TM.Skill.${key}`);
      const typed = oneLine(
        form.text(key, usual, typeof name === "string" ? name : "", { placeholder: usual, narrow: true }),
      );
      if (typed && typed !== usual) table[key] = { name: typed, stat };
      names.push(typed || usual);
    }
    requireDistinctNames(names);
    return () => tableSkills.set(table);
  });
}
