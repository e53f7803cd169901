/** The action bar: what its user has chosen, drawing it, and what its controls do. */
import { type Answers, closest, isRepeat, keyOf, openSheet, runClick, type Tool } from "../../applications/index.ts";
import { patch } from "../../applications/redraw.ts";
import { press } from "../../chat/index.ts";
import { activeGame, type BarAction, type BarRules, gameOf } from "../../config/index.ts";
import { ActorModel, type Target, UNARMED } from "../../data/index.ts";
import { STANDING_ORDERS } from "../../engine/index.ts";
import { isOneOf, valueAt } from "../../rules/index.ts";
import { setStandingOrder } from "../../table/index.ts";
import { rulesOf } from "../../transactions/index.ts";
import {
  chosenGame,
  combatantOf,
  hasTheTurn,
  hooks,
  localize,
  notify,
  notifyOnError,
  partialsLoaded,
  requireActor,
  turnUnderWay,
} from "../../utils/index.ts";
import { useTogether } from "../suggested-turn/play.ts";
import type { Plan } from "../suggested-turn/steps.ts";
import { focusFirst, hasKeyboard, keepTabStops, moveFocus, scrollSideways } from "./keys.ts";
import { isPlayable } from "./plan-view.ts";
import { Planning } from "./planning.ts";
import { waitingPrompts } from "./prompts.ts";
import { barShown } from "./shown.ts";
import { fightUnderWay, type Subjects, subjectsOf } from "./subjects.ts";
import { type Candidate, candidatesFor, isDown } from "./targets.ts";
import { shakeOffToolsOf } from "./tools.ts";
import { actionView, Aimed, orderView, subjectView } from "./view.ts";

const template = Handlebars.compile("{{> tm/kernel/action-bar}}");

/** More actions than these stand in two rows. */
const ROOMY = 4;

/** What the bar was last drawn from, which is what a click on it means. */
interface Drawn {
  subjects: Subjects;
  rules: BarRules;
  actions: BarAction[];
  aimed: Aimed | undefined;
  candidates: Candidate[];
  tools: Tool[];
}

export class ActionBar {
  readonly element = document.createElement("div");
  readonly planning = new Planning((work) => void this.#run("drag", work));
  #followsTurn = true;
  /** The action that was last chosen for each actor. */
  readonly #chosen = new Map<string, string>();
  /** Advantage and the boxes hold for one action in one turn. */
  #answers: { for: string; given: Answers } = { for: "", given: {} };
  #unfolded: "plan" | "waiting" | "" = "";
  #turn = "";
  #drawn: Drawn | undefined;
  #drawings = 0;

  constructor() {
    const { element } = this;
    element.id = "tm-action-bar";
    element.append(document.createElement("div"));
    element.addEventListener("click", (event) => void this.#onClick(event));
    element.addEventListener("change", (event) => void this.#run("change", () => this.#onChange(event)));
    element.addEventListener("wheel", scrollSideways, { passive: true });
    element.addEventListener("keydown", (event) => moveFocus(element, event));
  }

  onSelected(): void {
    this.#followsTurn = false;
  }

  #noteTurn(): void {
    const fight = fightUnderWay();
    const turn = [fight?.id, turnUnderWay(fight?.combatant?.actor ?? undefined)].join();
    if (turn === this.#turn) return;
    this.#turn = turn;
    this.#followsTurn = true;
    this.planning.forget();
    this.#unfolded = "";
  }

  async #read(subjects: Subjects): Promise<Drawn> {
    const { model } = subjects;
    const rules = await (gameOf(model.parent) ?? activeGame()).bar();
    const actions = isDown(model) ? [] : rules.actionsOf(model);
    const attacks = combatantOf(model.parent) ? actions.filter(({ aim }) => aim?.at === "foes") : [];
    const usual = attacks.find(({ key }) => key !== UNARMED) ?? attacks[0];
    const action = actions.find(({ key }) => key === this.#chosen.get(model.parent.uuid)) ?? usual;
    const purpose = [this.#turn, action?.item?.name ?? action?.key, subjects.turn ? "" : model.parent.uuid].join();
    if (purpose !== this.#answers.for) this.#answers = { for: purpose, given: {} };
    return {
      ...{ subjects, rules, actions },
      aimed: action && new Aimed(subjects, rules, action, this.#answers.given),
      candidates: action ? candidatesFor(model, action) : [],
      tools: [...(rules.toolsOf?.(model) ?? []), ...shakeOffToolsOf(model)],
    };
  }

  #context(plan: Plan | undefined): object | undefined {
    const { prompts, count } = waitingPrompts();
    if (!this.#drawn && !count) return undefined;
    const prompt = prompts.find(({ isOwn }) => isOwn);
    const waiting = {
      prompt: prompt && { ...prompt, order: prompt.target && orderView(prompt.target) },
      waiting: count - Number(Boolean(prompt)),
      list: this.#unfolded === "waiting" && prompts.filter((one) => one !== prompt),
    };
    if (!this.#drawn) return { game: chosenGame.get(), ...waiting };
    const { subjects, rules, actions, aimed, candidates, tools } = this.#drawn;
    const { model, turn } = subjects;
    const planned = this.planning.view(plan, rules, this.#unfolded === "plan");
    const isDone = plan ? !isPlayable(plan) : isSpent(model);
    const isPlayers = model.parent.hasPlayerOwner;
    return {
      ...waiting,
      game: gameOf(model.parent)?.id,
      subject: subjectView(subjects, rules),
      turn: turn && localize(`KERNEL.Bar.${game.user.isGM && isPlayers ? "theirTurn" : "yourTurn"}`),
      isEndLoud: !count && !this.planning.isPlaying && isDone,
      plan: planned,
      changes: valueAt(planned, "rows"),
      actions: actions.map((action) => actionView(action, aimed?.action)),
      aimed: aimed && {
        name: aimed.action.name,
        node: `${model.parent.uuid} ${aimed.action.key}`,
        targets: aimed.targetViews(model, candidates),
        inputs: aimed.form.inputs,
      },
      order: rulesOf(model).engine && orderView(model.parent.uuid),
      tools: tools.map((tool, index) => ({ ...tool, isLoud: !index && !actions.length && !prompt })),
      node: model.parent.uuid,
      isDense: actions.length + tools.length > ROOMY,
    };
  }

  async draw(): Promise<void> {
    const drawing = ++this.#drawings;
    await partialsLoaded;
    this.#noteTurn();
    const subjects = barShown.get() ? subjectsOf(this.#followsTurn) : undefined;
    const drawn = subjects && (await this.#read(subjects));
    if (drawing !== this.#drawings) return;
    this.#drawn = drawn;
    const plan = await this.planning.planFor(subjects);
    if (drawing !== this.#drawings) return;
    const context = barShown.get() ? this.#context(plan) : undefined;
    const fresh = document.createElement("div");
    fresh.innerHTML = context ? template(context, { allowProtoPropertiesByDefault: true }) : "";
    const hadKeyboard = hasKeyboard(this.element);
    patch(this.element.firstElementChild as HTMLElement, fresh);
    keepTabStops(this.element, hadKeyboard);
    this.planning.mark(plan);
  }

  async focus(): Promise<void> {
    await this.draw();
    focusFirst(this.element);
  }

  async #run(id: string, work: () => unknown): Promise<void> {
    await runClick(`bar ${id}`, work);
    await this.draw();
  }

  #onChange({ target }: Event): unknown {
    const { name, value, checked, dataset } = target as HTMLInputElement;
    const uuid = keyOf(target as HTMLElement);
    if (dataset.field) return this.planning.choose(uuid, dataset.field, value);
    if (name === "order" && isOneOf(STANDING_ORDERS, value))
      return setStandingOrder(requireActor({ uuid, name }), value);
    this.#answers.given = { ...this.#answers.given, [name]: checked };
    return undefined;
  }

  /** The dialog goes by the tokens that are targeted. */
  #openDialog({ subjects: { model } }: Drawn, { key, item }: BarAction, target?: Target): unknown {
    target?.token?.object?.setTarget(true, { releaseOthers: true });
    return gameOf(model.parent)?.useShortcut(model.parent, item?.id ? { item: key } : { roll: key }, false);
  }

  #act(drawn: Drawn, action: string, key: string, isShift: boolean): unknown {
    const { subjects, rules, actions, aimed, candidates, tools } = drawn;
    const { model, turn } = subjects;
    const clicked = actions.find((one) => one.key === key);
    const target = candidates.find(({ token, model: { parent } }) => (token ?? parent).uuid === key);
    const step = (by: number): void => {
      const given = { ...this.#answers.given, [key]: String(Number(this.#answers.given[key] ?? 0) + by) };
      if (aimed && !new Aimed(subjects, rules, aimed.action, given).form.problem) this.#answers.given = given;
    };
    const handlers: Record<string, () => unknown> = {
      choose: () =>
        clicked &&
        (clicked.aim && !isShift ? this.#chosen.set(model.parent.uuid, key) : this.#openDialog(drawn, clicked)),
      aim: () =>
        aimed &&
        target &&
        (isShift ? this.#openDialog(drawn, aimed.action, target) : useTogether(rules, aimed.at(target).uses)),
      dialog: () => aimed && this.#openDialog(drawn, aimed.action),
      more: () => step(1),
      fewer: () => step(-1),
      spend: () => rules.mark?.(model, key, true),
      regain: () => rules.mark?.(model, key, false),
      useTool: () => tools[Number(key)]?.use(!isShift),
      play: () => Promise.all([this.planning.play(), this.draw()]),
      endTurn: () => hasTheTurn(model.parent) && !this.planning.isPlaying && turn?.nextTurn(),
      sheet: () => openSheet(model.parent),
    };
    return handlers[action]?.();
  }

  async #onClick(event: MouseEvent): Promise<void> {
    const control = closest(event, "[data-action]");
    const { action = "", button = "" } = control?.dataset ?? {};
    // A second click on a target is a second attack. On these it would act for whoever comes next.
    if (!control || (isRepeat(event) && ["press", "play", "endTurn", "useTool"].includes(action))) return;
    const key = keyOf(control);
    const message = game.messages.get(control.closest<HTMLElement>("[data-card]")?.dataset.card ?? "");
    await this.#run([action, message?.id, button, key].join(), () => {
      if (message && action === "press")
        return press(message, button, key, event.shiftKey !== "quick" in control.dataset);
      if (action === "unfold") return (this.#unfolded = this.#unfolded === key ? "" : (key as "plan"));
      if (action === "hide") return barShown.set(false).then(() => notify("info", localize("KERNEL.Bar.hidden")));
      return this.#drawn && this.#act(this.#drawn, action, key, event.shiftKey);
    });
  }
}

/** Whether they have none left of their first kind of action. */
function isSpent(model: ActorModel): boolean {
  const [first] = model.actionsThisTurn();
  return first !== undefined && first.spent >= first.allowed;
}

export const bar = new ActionBar();

const PAUSE_MS = 16;

const CHANGES = ["Actor", "Item", "Token", "Wall", "Combat", "Combatant", "ChatMessage"].flatMap((type) =>
  ["create", "update", "delete"].map((step) => step + type),
);

export function mountBar(place: HTMLElement): void {
  place.prepend(bar.element);
  // An action on a hundred actors draws it once.
  const redraw = foundry.utils.debounce(() => void notifyOnError(() => bar.draw()), PAUSE_MS);
  const others = ["controlToken", "targetToken", "sightRefresh", "canvasReady", "userConnected", "updateWorldTime"];
  hooks().on("controlToken", (_token: unknown, isSelected: boolean) => isSelected && bar.onSelected());
  hooks().on("canvasReady", () => bar.planning.onCanvasReady());
  for (const name of [...CHANGES, ...others, "updateUser"]) hooks().on(name, redraw);
  redraw();
}
