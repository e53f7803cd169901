/** What an encounter's sheet shows a GM, and what it remembers while it is open. */
import { activeGame, type Game, gameOf } from "../../config/index.ts";
import { levelOf, levelOfParty, roleOf } from "../../data/index.ts";
import { catchRefusal, type Challenge, CHALLENGES, present, Refusal, refuse, signed, slug } from "../../rules/index.ts";
import { iconPath, localize, localizeText, nameAt } from "../../utils/index.ts";
import { type BrowserEntry, loadEntries } from "../browser/entries.ts";
import { foeRulesOf, mayChangeLevel } from "../foes/index.ts";
import { USUAL_RUN } from "../forecast/run.ts";
import { containersOf } from "../trade/index.ts";
import { treasureTables } from "../treasure/index.ts";
import type { Subject } from "./actions.ts";
import { type FoeRow, isHidden, type LineUp, readLineUp, tokensIn } from "./line-up.ts";
import { harmOfRows, oddsView, percent } from "./odds-view.ts";
import { fightOf, type Plan, Planner } from "./planner.ts";

/** The list of foes to add is cut here, and says so. */
const MOST_OFFERED = 40;

const gameFor = ({ encounter }: Subject): Game => gameOf(encounter.parent) ?? activeGame();

const levelText = (level: number | string): string => localize("KERNEL.Encounter.level", { level });

function rowView(row: FoeRow, harm: number | undefined): object {
  const { uuid, name, count, levels, pattern, fallen } = row;
  if (pattern instanceof Refusal)
    return { uuid, name, count, img: iconPath("hooded-figure"), problem: localizeText(pattern.text) };
  const { foe, actor } = pattern;
  const placed = tokensIn(row).length;
  const about = present([
    roleOf(foe) && localize(`KERNEL.Foe.Role.${roleOf(foe)}`),
    levelText(levelOf(foe)) + (levels ? ` (${signed(levels)})` : ""),
    count && harm !== undefined && localize("KERNEL.Encounter.deals", { share: percent(harm) }),
    placed && localize("KERNEL.Encounter.onTheMap", { count: placed }),
    fallen && localize("KERNEL.Encounter.fallen", { count: fallen }),
  ]);
  const { img } = actor;
  const tint = /icons\/([\w-]+)\/[\w-]+\.svg$/.exec(img ?? "")?.[1];
  return { uuid, name, count, img, tint, about: about.join(" · "), hasLevel: mayChangeLevel(foe) };
}

export class EncounterPanel {
  readonly planner: Planner;
  /** Whether the list of foes to add is unfolded. It starts so while the encounter has none. */
  isAdding: boolean | undefined;
  search = "";
  #entries: Promise<BrowserEntry[]> | undefined;
  #tables: ReturnType<typeof treasureTables> | undefined;

  constructor(redraw: () => unknown) {
    this.planner = new Planner(redraw);
  }

  /** What it has read of the world is read again when the sheet next opens. */
  close(): void {
    this.planner.stop();
    this.isAdding = this.#entries = this.#tables = undefined;
  }

  /** The list is read afresh each time that it is unfolded. */
  toggleAdding(): void {
    this.isAdding = !this.isAdding;
    this.search = "";
    this.#entries = undefined;
  }

  async planOf(subject: Subject, lineUp?: LineUp): Promise<Plan> {
    const { encounter, party } = subject;
    const rules = await (gameFor(subject).forecaster?.() ?? refuse("KERNEL.Foe.notInThisGame"));
    const { rows } = lineUp ?? (await readLineUp(subject));
    return { encounter, rules, party, rows, scene: encounter.isOnScene ? subject.scene : undefined };
  }

  /** Those nearest the party's level come first. */
  async #offered(subject: Subject): Promise<object> {
    const { actorType } = await foeRulesOf(gameFor(subject));
    const entries = await (this.#entries ??= loadEntries(gameFor(subject)));
    const gap = ({ facets }: BrowserEntry): number => Math.abs(Number(facets.level ?? 1) - levelOfParty(subject.party));
    // The sidebar's copy stands for a compendium's foe.
    const unwanted = new Set([
      ...subject.members.map(({ parent }) => parent.uuid),
      ...game.actors.map(({ _stats }) => _stats.compendiumSource).filter((uuid) => uuid?.startsWith("Compendium.")),
    ]);
    const found = entries
      .filter(({ type, uuid }) => type === actorType && !unwanted.has(uuid))
      .map((entry) => ({
        ...entry,
        about: present([entry.facets.role, levelText(entry.facets.level ?? 1)]).join(" · "),
      }))
      .filter(({ name, about }) => this.search.split(/\s+/).every((word) => slug(name + about).includes(slug(word))))
      .sort((a, b) => gap(a) - gap(b));
    const count = found.length - MOST_OFFERED;
    return {
      search: this.search,
      foes: found.slice(0, MOST_OFFERED),
      more: count > 0 && localize("KERNEL.Encounter.moreFoes", { count }),
    };
  }

  async #treasure(subject: Subject, { chest }: LineUp): Promise<object> {
    const { encounter, party } = subject;
    const { kind } = containersOf(gameFor(subject)) ?? refuse("KERNEL.Foe.notInThisGame");
    const tables = await (this.#tables ??= treasureTables(gameFor(subject)));
    return {
      coin: localizeText(kind.labelAt(kind.currencies[0] ?? "")),
      usualMoney: !encounter.money && (await foeRulesOf(gameFor(subject))).moneyAt(levelOfParty(party)),
      draws: encounter.draws.map((row) => ({ ...row, name: nameAt(row.table) })),
      tables,
      isPlaced: chest !== undefined,
      isHidden: chest?.hidden ?? false,
    };
  }

  async context(subject: Subject): Promise<object> {
    const { encounter } = subject;
    const lineUp = await readLineUp(subject);
    const plan = await this.planOf(subject, lineUp);
    const fight = catchRefusal(() => fightOf(plan));
    const run = fight instanceof Refusal ? undefined : this.planner.runOf(fight);
    const { search } = this.planner;
    if (!run) this.planner.stop();
    const harm = harmOfRows(plan, run?.reports ?? []);
    const chosen = search?.challenge ?? encounter.challenge;
    this.isAdding ??= !encounter.foes.length;
    return {
      rows: plan.rows.map((row, index) => rowView(row, harm[index])),
      leaving: lineUp.surplus.length > 0 && localize("KERNEL.Encounter.leaving", { count: lineUp.surplus.length }),
      hasHiddenFoes: plan.rows.some((row) => tokensIn(row).some(isHidden)),
      offered: this.isAdding && (await this.#offered(subject)),
      treasure: await this.#treasure(subject, lineUp),
      challenges: (Object.keys(CHALLENGES) as Challenge[]).map((key) => ({
        key,
        label: localize(`KERNEL.Encounter.Challenge.${key}`),
        odds: localize("KERNEL.Encounter.wins", { share: percent(CHALLENGES[key]) }),
        isChosen: key === chosen,
      })),
      grounds: ["open", "scene"].map((key) => ({
        key,
        label: localize(`KERNEL.Forecast.Ground.${key}`),
        isChosen: Boolean(plan.scene) === (key === "scene"),
      })),
      heading: search
        ? localize("KERNEL.Encounter.balancing")
        : localize("KERNEL.Encounter.fights", { count: USUAL_RUN.fights.toLocaleString(game.i18n.lang) }),
      ...(fight instanceof Refusal ? { problem: localizeText(fight.text) } : run && oddsView(plan, fight, run)),
      ...(search && { isRunning: true, progress: Math.round(100 * search.share), verdict: false }),
    };
  }
}
