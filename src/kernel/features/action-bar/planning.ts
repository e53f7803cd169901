/** The GM's suggested turn on the bar: what they have changed, its marks on the map, and playing it. */
import { clearPlanMarks, showPlanMarks } from "../../canvas/plan-marks.ts";
import { type BarRules, gameOf } from "../../config/index.ts";
import { ActorModel, eachOnce, modelsOf } from "../../data/index.ts";
import { Refusal } from "../../rules/index.ts";
import { actingIn, localize } from "../../utils/index.ts";
import { playTurn } from "../suggested-turn/index.ts";
import type { Plan, PlanChange } from "../suggested-turn/steps.ts";
import { idleIn, isPlayable, marksOf, planView, withChoice } from "./plan-view.ts";
import type { Subjects } from "./subjects.ts";

/** The foes whose turn it is, in a game that can suggest one. */
function foesOf({ turn, model }: Subjects): ActorModel[] {
  const isOffered = game.user.isGM && turn && !model.parent.hasPlayerOwner && gameOf(model.parent)?.forecaster;
  const acting = isOffered ? actingIn(turn).map(({ actor }) => actor) : [];
  return eachOnce(modelsOf(ActorModel, acting)).filter(({ isFallen }) => !isFallen);
}

export class Planning {
  isPlaying = false;
  #foes: ActorModel[] = [];
  #changes: Record<string, PlanChange> = {};
  #marked = "";
  readonly #onDrag: (work: () => Promise<void>) => void;

  constructor(onDrag: (work: () => Promise<void>) => void) {
    this.#onDrag = onDrag;
  }

  forget(): void {
    this.#changes = {};
  }

  onCanvasReady(): void {
    this.#marked = "";
  }

  async #suggest(changes: Record<string, PlanChange>): Promise<Plan> {
    return (await import("../suggested-turn/plan.ts")).suggestTurn(this.#foes, changes);
  }

  /** No plan is made from where the foes stand in mid-move. A change that the world has overtaken is dropped. */
  async planFor(subjects: Subjects | undefined): Promise<Plan | undefined> {
    this.#foes = subjects ? foesOf(subjects) : [];
    if (this.isPlaying || !this.#foes.length) return undefined;
    try {
      return await this.#suggest(this.#changes);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!Object.keys(this.#changes).length) return undefined;
      this.forget();
      return this.planFor(subjects);
    }
  }

  /** A change that cannot be played is refused, and is not kept. */
  async #change(uuid: string, change: PlanChange): Promise<void> {
    const changes = { ...this.#changes, [uuid]: change };
    await this.#suggest(changes);
    this.#changes = changes;
  }

  choose(uuid: string, field: string, value: string): Promise<void> {
    return this.#change(uuid, withChoice(this.#changes[uuid] ?? {}, field, value));
  }

  view(plan: Plan | undefined, rules: BarRules, isOpen: boolean): object | undefined {
    if (this.isPlaying) return { text: localize("KERNEL.Bar.Plan.playing") };
    const hasNews = plan && (isPlayable(plan) || idleIn(plan) || Object.keys(this.#changes).length);
    return hasNews ? planView(plan, this.#changes, rules, isOpen) : undefined;
  }

  /** Drawing the marks again would cancel a drag, so it is done only for a new plan. */
  mark(plan: Plan | undefined): void {
    const marked = JSON.stringify([canvas.scene?.id, plan]);
    if (marked === this.#marked) return;
    this.#marked = marked;
    if (!plan) return clearPlanMarks();
    showPlanMarks(marksOf(plan), ({ actor }, to) => {
      const uuid = actor?.uuid ?? "";
      this.#onDrag(() => this.#change(uuid, { ...withChoice(this.#changes[uuid] ?? {}, "move", ""), to }));
    });
  }

  async play(): Promise<void> {
    const playing = playTurn(this.#foes, this.#changes);
    this.isPlaying = true;
    this.forget();
    await playing.finally(() => (this.isPlaying = false));
  }
}
