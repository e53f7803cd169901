import { label, named, say, words } from "../../../kernel/language.ts";
import { isBlank, oneLine, tidy } from "../../../kernel/rules/entry.ts";
import { evaluate, parseFormula, roundUp } from "../../../kernel/rules/formula.ts";
import { newSkillKey, requireDistinctNames } from "../../../kernel/rules/names.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { recordOf } from "../../../kernel/rules/values.ts";
import type { Form } from "../../../kernel/sheets/form.ts";
import { askThen } from "../../../kernel/sheets/prompt.ts";
import { requireGM } from "../../../kernel/utils/permissions.ts";
import { attackBase, mpFormula, POOL_WORDS, recovery, skills, tableSkills, vpFormula } from "../models/settings.ts";
import { THRESHOLDS } from "../rules/check.ts";
import { RESTS } from "../rules/rest.ts";
import { poolName, POOLS } from "../rules/state.ts";
import { type Stat, STATS } from "../rules/stats.ts";
import { askThreshold } from "./check-dialog.ts";

const SAMPLE = { ...recordOf(STATS, () => 4), level: 1 };
const SAVE = { confirm: phrase("KERNEL.save"), width: 520 };

function askFormula(form: Form, pool: "vp" | "mp", current: string): string {
  const sample = (raw: string): number => roundUp(evaluate(parseFormula(raw, POOL_WORDS), SAMPLE));
  const { text, value } = form.read(
    pool,
    phrase("TM.Setting.formula", { label: poolName(pool) }),
    current,
    (raw) => ({ text: tidy(raw), value: isBlank(raw) ? 0 : sample(raw) }),
    { wide: true },
  );
  if (text) form.preview([phrase("TM.Setting.sample", { label: poolName(pool), value })]);
  return text;
}

export function askForRules(): Promise<void> {
  requireGM(game.user);
  return askThen({ ...SAVE, title: phrase("TM.Setting.rules"), icon: "sliders" }, (form) => {
    form.note(phrase("TM.Setting.formulaHint", { names: POOL_WORDS.names.join(", ") }));
    const [vp, mp] = [askFormula(form, "vp", vpFormula.get()), askFormula(form, "mp", mpFormula.get())];
    const base = askThreshold(form, attackBase.get(), false, phrase("TM.Strike.base")) ?? THRESHOLDS.average;
    const shares = recordOf(RESTS, (rest) => {
      form.heading(phrase("TM.Setting.restores", { rest: phrase(`TM.Rest.Kind.${rest}`) }));
      const title = (pool: string): string => `${words(`TM.Rest.Kind.${rest}`)}: ${pool}`;
      return recordOf(POOLS, (pool) =>
        form.whole(`${rest}.${pool}`, poolName(pool), { min: 0, max: 100 }, recovery.get()[rest][pool], {
          narrow: true,
          stepper: false,
          title: title(say(poolName(pool))),
        }),
      );
    });
    return () => Promise.all([vpFormula.set(vp), mpFormula.set(mp), attackBase.set(base), recovery.set(shares)]);
  });
}

/** A skill keeps its key through a rename, so every rank and modifier stays with it. */
export function askForSkills(): Promise<void> {
  requireGM(game.user);
  const current = skills();
  const stats = named(STATS, "TM.Stat");
  return askThen({ ...SAVE, title: phrase("TM.Setting.skills"), icon: "list" }, (form) => {
    const table: Record<string, { name: string; stat: Stat }> = {};
    const names: string[] = [];
    const askOwn = (field: string, key: string | undefined, name: string, stat: Stat): boolean => {
      const typed = oneLine(
        form.text(`${field}.name`, phrase(key ? "TM.Setting.ownSkill" : "TM.Setting.newSkill"), name),
      );
      const chosen = form.select(`${field}.stat`, phrase("TM.Check.stat"), stats, stat);
      if (typed)
        table[key ?? newSkillKey(typed, [...current.map((skill) => skill.key), ...Object.keys(table)])] = {
          name: typed,
          stat: chosen,
        };
      if (typed) names.push(typed);
      return Boolean(typed);
    };

    form.note(phrase("TM.Setting.skillsHint"));
    for (const { key, stat, name } of current.filter(({ isBook }) => !isBook)) askOwn(key, key, say(name), stat);
    for (let row = 0; askOwn(`new.${row}`, undefined, "", "logic"); row++);
    form.heading(phrase("TM.Setting.rename"));
    for (const { key, stat, name } of current.filter(({ isBook }) => isBook)) {
      const usual = label(`TM.Skill.${key}`);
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
