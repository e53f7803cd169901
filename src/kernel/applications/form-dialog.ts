import { catchRefusal, i18nText, Refusal, type Text, valueAt } from "../rules/index.ts";
import { localizeText, notifyOnError, templatePath } from "../utils/index.ts";
import { actions, keyOf } from "./actions.ts";
import { type Parts, SystemWindow } from "./bases.ts";
import { type Answers, Form, isSearch } from "./form.ts";
import type { Input } from "./input.ts";
import { liveWindows, overviews } from "./live-windows.ts";
import { openDialogs } from "./open-dialogs.ts";

export interface DialogOptions {
  title: Text;
  icon: string;
  confirm: Text;
  /** What its other button says, where that is not Cancel. */
  cancel?: Text;
  /** Takes the defaults without opening the dialog, as a shift-click does. */
  skip?: boolean;
  width?: number;
  /** A template that lays out the form's sections. Without one, the fields stand in the order in which they are asked. */
  template?: string;
  /** Where its answers are kept as they are given, so that it opens again as it was left. */
  draft?: { load(): Answers; save(answers: Answers): void };
}

export const ROLL = { icon: "dice-d20", confirm: i18nText("KERNEL.roll") };

/** An action that takes longer than this is showing dice or asking more, so its dialog gets out of the way. */
const PATIENCE_MS = 400;
/** These only say that the user has not begun, which they know. */
const NOT_BEGUN: unknown[] = ["KERNEL.Refused.nothingChosen", "KERNEL.Refused.nobodyChosen", "KERNEL.Refused.empty"];

const isNotBegun = ({ text }: Refusal): boolean => NOT_BEGUN.includes(valueAt(text, "key"));

function fill<Result>(build: (form: Form) => Result, answers: Answers): { form: Form; result: Result | Refusal } {
  const form = new Form(answers);
  const result = catchRefusal(() => build(form));
  return { form, result: form.problem ?? result };
}

interface DialogContext extends Partial<Pick<Form, "previews" | "chart">> {
  inputs: Input[];
  sections: Partial<Record<string, Input[]>>;
  /** Why the answers will not do, or why their action was refused. */
  problem?: string;
  confirm: string;
  cancel: string;
  icon: string;
}

interface DialogState {
  /** What it says of its problem. Until the user has caused one or pressed the main button, that is at most a hint. */
  message: string;
  isTouched: boolean;
  isBlocked: boolean;
  isActing: boolean;
  wasRefused: boolean;
}

const problemOf = ({ result }: { result: unknown }): string =>
  result instanceof Refusal ? localizeText(result.text) : "";

/** Whether an answer leads to fields that the user has yet to see, as a new step does, or a choice that needs details. */
function asksAfresh(name: string, before: Form, after: Form): boolean {
  const isTyped = ({ kind }: Input): boolean => ["text", "number", "area"].includes(kind);
  const typedIn = ({ inputs }: Form): string[] => inputs.filter(isTyped).map((input) => input.name);
  const known = new Set(typedIn(before));
  return (
    name === (before.next ?? after.next)?.name || (!known.has(name) && typedIn(after).some((one) => !known.has(one)))
  );
}

class FormDialog<Result> extends SystemWindow {
  static override DEFAULT_OPTIONS: object = {
    actions: actions<FormDialog<unknown>>({
      more(_event, target) {
        void this.#step(keyOf(target), 1);
      },
      fewer(_event, target) {
        void this.#step(keyOf(target), -1);
      },
      choose(_event, { dataset: { name = "", value = "" } }) {
        void this.#answer(name, value);
      },
      async button(_event, target) {
        await fill(this.#build, this.#present).form.buttons.get(keyOf(target))?.(this.#answer.bind(this));
        await this.render();
      },
    }),
  };

  #answers: Answers = {};
  #defaults: Answers = {};
  #isTouched = false;
  /** What is on the screen, and the answers that it was drawn from. */
  #shown = { answers: this.#answers, view: "" };
  readonly #question: DialogOptions;
  readonly #build: (form: Form) => Result;
  readonly #opener = document.activeElement as HTMLElement | null;
  #resolve: (result: Result | null) => void = () => undefined;
  #refusal: Refusal | undefined;
  /** What was confirmed. It stays on the screen while its action changes what it was drawn from. */
  #actingOn: DialogContext | undefined;
  #closing: Promise<unknown> | undefined;

  constructor(question: DialogOptions, build: (form: Form) => Result) {
    super({
      window: { title: localizeText(question.title), icon: `fa-solid fa-${question.icon}` },
      position: { width: question.width ?? 420 },
    });
    this.#question = question;
    this.#answers = question.draft?.load() ?? {};
    this.#build = build;
  }

  protected override _configureRenderParts(): Parts {
    return { form: { template: templatePath(this.#question.template ?? "kernel/dialog") } };
  }

  #viewOf(answers: Answers): { view: DialogContext; form: Form; result: Result | Refusal } {
    const { form, result } = fill(this.#build, answers);
    const { inputs, previews, chart } = form;
    const shown = result instanceof Refusal ? { problem: localizeText(result.text) } : { previews, chart };
    return {
      form,
      result,
      view: {
        ...form.context,
        ...shown,
        inputs,
        sections: Object.groupBy(inputs, ({ section = "" }) => section),
        confirm: localizeText(form.next?.label ?? this.#question.confirm),
        cancel: localizeText(this.#question.cancel ?? i18nText("KERNEL.cancel")),
        icon: form.next ? "arrow-right" : this.#question.icon,
      },
    };
  }

  protected override _prepareContext(): Promise<DialogContext & DialogState> {
    const atRest = { message: "", isTouched: this.#isTouched, isBlocked: false, isActing: false, wasRefused: false };
    if (this.#actingOn) return Promise.resolve({ ...this.#actingOn, ...atRest, isActing: true });
    const { view, form, result } = this.#viewOf(this.#present);
    // A default that has been shown is as good as chosen, until the user changes something.
    this.#defaults = { ...form.picked, ...this.#defaults };
    this.#shown = { answers: this.#present, view: JSON.stringify(view) };
    const isBlocked = result instanceof Refusal;
    const problem = this.#refusal ? localizeText(this.#refusal.text) : view.problem;
    const message = isBlocked && !this.#isTouched && isNotBegun(result) ? "" : (problem ?? "");
    return Promise.resolve({ ...view, ...atRest, problem, message, isBlocked, wasRefused: Boolean(this.#refusal) });
  }

  get #present(): Answers {
    return { ...this.#defaults, ...this.#answers };
  }

  #answer(name: string, value: string | boolean): Promise<unknown> {
    if (this.#actingOn) return this.render();
    const answers = { ...this.#answers, [name]: value };
    // One answer can replace another field's list, which then starts afresh.
    const before = fill(this.#build, this.#present);
    const after = fill(this.#build, answers);
    this.#answers = Object.fromEntries(
      Object.entries(answers).filter(([key]) => !after.form.lost.includes(key) || before.form.lost.includes(key)),
    );
    this.#defaults = {};
    this.#refusal = undefined;
    // An answer is not blamed for a problem that was there before it.
    const isCause = problemOf(before) !== problemOf(after);
    this.#isTouched = !asksAfresh(name, before.form, after.form) && (this.#isTouched || isCause);
    this.#question.draft?.save(this.#answers);
    return this.render();
  }

  #submit(): void {
    if (this.#actingOn) return;
    this.#isTouched = true;
    this.#refusal = undefined;
    const { form, result, view } = this.#viewOf(this.#present);
    if (form.next && !(result instanceof Refusal)) return void this.#answer(form.next.name, form.next.value);
    // Nothing is done that the dialog has not shown.
    const isAsShown = JSON.stringify(this.#viewOf(this.#shown.answers).view) === this.#shown.view;
    if (result instanceof Refusal || !isAsShown) return void this.render();
    this.#actingOn = view;
    openDialogs.delete(this);
    void this.render();
    this.#resolve(result);
  }

  #step(name: string, by: number): Promise<unknown> {
    const { value } = fill(this.#build, this.#answers).form.inputs.find((input) => input.name === name) ?? {};
    const stepped = String((Number(value) || 0) + by);
    const { inputs } = fill(this.#build, { ...this.#answers, [name]: stepped }).form;
    return inputs.some((input) => input.name === name && input.invalid) ? this.render() : this.#answer(name, stepped);
  }

  #onInput(field: HTMLInputElement): Promise<unknown> {
    return this.#answer(field.name, field.type === "checkbox" ? field.checked : field.value);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const frame = this.element;
    frame.addEventListener(
      "input",
      (event) => void notifyOnError(() => this.#onInput(event.target as HTMLInputElement)),
    );

    frame.addEventListener("keydown", (event) => {
      // A search has shown what it found already, so Enter in its box has nothing to confirm.
      if (event.key === "Enter" && isSearch((event.target as Partial<HTMLInputElement>).name)) event.preventDefault();
      if (event.key !== "Escape") return;
      // Foundry's own Escape would close the sheet behind it too.
      event.stopPropagation();
      void this.close();
    });
    frame.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
    });
  }

  /** Shows the dialog, with why its last answer was refused if it was. It resolves to null if the dialog is closed. */
  async ask(refusal?: Refusal): Promise<Result | null> {
    await this.#closing;
    const answered = new Promise<Result | null>((resolve) => (this.#resolve = resolve));
    this.#refusal = refusal;
    this.#actingOn = undefined;
    await this.render({ force: true });
    for (const windows of [openDialogs, liveWindows, overviews]) windows.add(this);
    this.raise();
    const answer = await answered;
    this.#opener?.focus();
    return answer;
  }

  /** Does `work` with an answer. Where that is refused, the dialog shows why and takes another. */
  async act<Done>(
    answer: Result | null,
    work: (answer: Result) => Done | Promise<Done>,
    mayRetry = () => true,
  ): Promise<Done | null> {
    if (answer === null) return null;
    const timer = setTimeout(() => void this.close(), PATIENCE_MS);
    try {
      const done = await work(answer);
      void this.close();
      return done;
    } catch (error) {
      clearTimeout(timer);
      if (error instanceof Refusal && mayRetry()) return await this.act(await this.ask(error), work, mayRetry);
      void this.close();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  raise(): void {
    this.bringToFront();
    const ready = this.element.querySelector<HTMLElement>("[type=submit]:not([aria-disabled])");
    (ready ?? this.element.querySelector<HTMLElement>(".tm-root :is(input, select, textarea, button)"))?.focus();
  }

  override close(...options: []): Promise<unknown> {
    return (this.#closing = super.close(...options));
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    for (const windows of [openDialogs, liveWindows, overviews]) windows.delete(this);
    this.#resolve(null);
  }
}

/** The answer, where it is known without opening the dialog. */
function unasked<Result>(question: DialogOptions, build: (form: Form) => Result): { result: Result } | undefined {
  const { form, result } = fill(build, question.draft?.load() ?? {});
  const isRefused = result instanceof Refusal;
  // With nothing to change, a dialog could only repeat the refusal.
  if (isRefused && (question.skip || !form.inputs.length)) throw result;
  return question.skip && !isRefused && !form.needsAnswer ? { result } : undefined;
}

/** The dialog that gave each answer. */
const sources = new WeakMap<object, FormDialog<unknown>>();
const isObject = (value: unknown): value is object => Object(value) === value;

/** Asks the user, and resolves to what `build` returns, or to null if the dialog is closed. */
export async function prompt<Result>(question: DialogOptions, build: (form: Form) => Result): Promise<Result | null> {
  const known = unasked(question, build);
  if (known) return known.result;
  const dialog = new FormDialog<unknown>(question, build);
  const answer = (await dialog.ask()) as Result | null;
  if (answer !== null) void dialog.close();
  if (isObject(answer)) sources.set(answer, dialog);
  return answer;
}

/** Does `work` with an answer. If it came from `prompt` and is refused, its dialog comes back as it was left. */
export function actOn<Done>(
  answer: unknown,
  work: (answer: unknown) => Promise<Done>,
  mayRetry: () => boolean,
): Promise<Done | null> {
  const dialog = isObject(answer) ? sources.get(answer) : undefined;
  return dialog ? dialog.act(answer, work, mayRetry) : work(answer);
}

/** Asks, and then does what `build` returned. If that is refused, the dialog stays open. Closing it costs nothing. */
export async function askThen(question: DialogOptions, build: (form: Form) => () => unknown): Promise<void> {
  const known = unasked(question, build);
  if (known) return void (await known.result());
  const dialog = new FormDialog(question, build);
  await dialog.act(await dialog.ask(), (action) => action());
}
