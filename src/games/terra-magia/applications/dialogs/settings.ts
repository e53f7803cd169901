import { askThen, type Form } from "../../../../kernel/applications/index.ts";
import { askExceptions } from "../../../../kernel/dialogs/index.ts";
import {
  evaluate,
  i18nText,
  isBlank,
  LIMITS,
  newSkillKey,
  normalize,
  oneLine,
  parseFormula,
  recordOf,
  requireDistinctNames,
  roundUp,
} from "../../../../kernel/rules/index.ts";
import { localize, localizedChoices, localizeIfKey, localizeText, requireGM } from "../../../../kernel/utils/index.ts";
import { RULE_WORDS } from "../../data/item/rule-words.ts";
import { attackBase, exceptions, growth, POOL_FORMULAS, recovery, skills, tableSkills } from "../../data/settings.ts";
import { THRESHOLDS } from "../../rules/check.ts";
import { type Growth, requirePlayable, STARTER_FORMULAS, STARTER_GROWTH } from "../../rules/growth.ts";
import { type Recovery, recoveryRule, type Rest, RESTS } from "../../rules/rest.ts";
import { type PoolKey, poolName, POOLS } from "../../rules/state.ts";
import { MAX_RANK, type Stat, STATS } from "../../rules/stats.ts";
import { POOL_NAMES } from "../../rules/usage.ts";
import { askThreshold } from "./check.ts";

const SAMPLE = { ...recordOf(STATS, () => 4), level: 1 };
const SAVE = { confirm: i18nText("KERNEL.save"), width: 520 };

function askFormula(form: Form, pool: PoolKey, initial: string, edition: string): string {
  const sample = (raw: string): number => roundUp(evaluate(parseFormula(raw, POOL_NAMES), SAMPLE));
  const { text, value } = form.read(
    `${edition}${pool}`,
    i18nText("TM.Setting.formula", { label: poolName(pool) }),
    initial,
    (raw) => ({ text: normalize(raw), value: isBlank(raw) ? 0 : sample(raw) }),
    { wide: true, placeholder: localize(pool === "hp" ? "TM.Maximum.hp" : "TM.Maximum.typeIt") },
  );
  if (text) form.preview([i18nText("TM.Setting.sample", { label: poolName(pool), value })]);
  return text;
}

const MOST: Partial<Growth> = { rankCap: MAX_RANK, statPoints: LIMITS.pool, gold: LIMITS.money, xp: LIMITS.money };

const askNumbers = <Key extends keyof Growth>(
  form: Form,
  keys: Key[],
  initial: Growth,
  edition: string,
): Record<Key, number> =>
  recordOf(keys, (key) =>
    form.integer(
      `${edition}${key}`,
      i18nText(`TM.Growth.Rule.${key}`),
      { min: 0, max: MOST[key] ?? LIMITS.stat },
      initial[key],
      { narrow: true, stepper: false },
    ),
  );

function askGrowth(form: Form, initial: Growth, edition: string): Growth {
  form.heading(i18nText("TM.Growth.newCharacter"));
  const start = askNumbers(
    form,
    ["statPoints", "lowestStat", "statCap", "ranks", "rankCap", "picks", "gold"],
    initial,
    edition,
  );
  form.heading(i18nText("TM.Growth.eachLevel"));
  const levels = askNumbers(
    form,
    [
      "levelStatPoints",
      "levelRanks",
      "levelPicks",
      "levelHp",
      "levelVp",
      "levelMp",
      "highestStat",
      "secondTier",
      "thirdTier",
    ],
    initial,
    edition,
  );
  const byXp =
    form.select(
      `${edition}way`,
      i18nText("TM.Growth.way"),
      localizedChoices(["xp", "milestones"], "TM.Growth.Way"),
      initial.xp ? "xp" : "milestones",
    ) === "xp";
  const xp = byXp
    ? form.integer(
        `${edition}xp`,
        i18nText("TM.Growth.Rule.xp"),
        { min: 1, max: LIMITS.money },
        initial.xp || STARTER_GROWTH.xp,
        { stepper: false },
      )
    : 0;
  return { ...start, ...levels, xp };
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
    {
      ...SAVE,
      width: 600,
      title: i18nText("TM.Setting.rules"),
      icon: "sliders",
      template: "terra-magia/dialogs/rules",
    },
    (form) => {
      // Asking for the starter set gives the fields new names, so that they start afresh.
      const edition = String(form.answers.edition ?? "");
      const stored = edition ? { hp: "", ...STARTER_FORMULAS } : recordOf(POOLS, (pool) => POOL_FORMULAS[pool].get());
      form.note(i18nText("TM.Growth.ours"));
      form.button("starter", i18nText("TM.Growth.starter"), (answer) => answer("edition", `${edition}.`));
      form.heading(i18nText("TM.Sheet.pools"));
      form.note(i18nText("TM.Setting.formulaHint", { names: POOL_NAMES.names.join(", ") }));
      const formulas = recordOf(POOLS, (pool) => askFormula(form, pool, stored[pool], edition));
      const table = askGrowth(form, edition ? STARTER_GROWTH : growth.get(), edition);
      form.heading(i18nText("TM.Growth.attacks"));
      const base = askThreshold(form, attackBase.get(), false, i18nText("TM.Strike.base")) ?? THRESHOLDS.average;
      const shares = recordOf(RESTS, (rest) => form.section(rest, () => askRecovery(form, rest)));
      const own = form.section("exceptions", () =>
        askExceptions(form, RULE_WORDS, exceptions.get(), [
          "attackBase",
          ...RESTS.flatMap((rest) => POOLS.map((pool) => recoveryRule(rest, pool))),
        ]),
      );
      requirePlayable(table);
      return () =>
        Promise.all([
          ...POOLS.map((pool) => POOL_FORMULAS[pool].set(formulas[pool])),
          growth.set(table),
          attackBase.set(base),
          recovery.set(shares),
          exceptions.set(own),
        ]);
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
