import { catchRefusal, i18nText, Refusal, refuse, type Text } from "../rules/index.ts";
import { localizeText, notifyOnError, templatePath } from "../utils/index.ts";
import { actions, keyOf } from "./actions.ts";
import { type Parts, SystemWindow } from "./bases.ts";
import { type Answers, Form } from "./form.ts";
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

const FILE_MEGABYTES = 10;

function fill<Result>(build: (form: Form) => Result, answers: Answers): { form: Form; result: Result | Refusal } {
  const form = new Form(answers);
  const result = catchRefusal(() => build(form));
  return { form, result: form.problem ?? result };
}

interface DialogContext extends Partial<Pick<Form, "previews" | "chart" | "table">> {
  inputs: Input[];
  sections: Partial<Record<string, Input[]>>;
  problem?: string;
  /** Until the user has answered or pressed something, a problem is only a hint at what is still needed. */
  isTouched: boolean;
  confirm: string;
  cancel: string;
  icon: string;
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
  readonly #resolve: (result: Result | null) => void;

  constructor(question: DialogOptions, build: (form: Form) => Result, resolve: (result: Result | null) => void) {
    super({
      window: { title: localizeText(question.title), icon: `fa-solid fa-${question.icon}` },
      position: { width: question.width ?? 420 },
    });
    this.#question = question;
    this.#answers = question.draft?.load() ?? {};
    this.#build = build;
    this.#resolve = resolve;
  }

  protected override _configureRenderParts(): Parts {
    return { form: { template: templatePath(this.#question.template ?? "kernel/dialog") } };
  }

  #viewOf(answers: Answers): { view: Omit<DialogContext, "isTouched">; form: Form } {
    const { form, result } = fill(this.#build, answers);
    const { inputs, previews, chart, table } = form;
    const shown = result instanceof Refusal ? { problem: localizeText(result.text) } : { previews, chart, table };
    return {
      form,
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

  protected override _prepareContext(): Promise<DialogContext> {
    const { view, form } = this.#viewOf(this.#present);
    // A default that has been shown is as good as chosen, until the user changes something.
    this.#defaults = { ...form.picked, ...this.#defaults };
    this.#shown = { answers: this.#present, view: JSON.stringify(view) };
    return Promise.resolve({ ...view, isTouched: this.#isTouched });
  }

  get #present(): Answers {
    return { ...this.#defaults, ...this.#answers };
  }

  #answer(name: string, value: string | boolean): Promise<unknown> {
    const answers = { ...this.#answers, [name]: value };
    // One answer can replace another field's list, which then starts afresh.
    const lostBefore = fill(this.#build, this.#present).form.lost;
    const { lost } = fill(this.#build, answers).form;
    this.#answers = Object.fromEntries(
      Object.entries(answers).filter(([key]) => !lost.includes(key) || lostBefore.includes(key)),
    );
    this.#defaults = {};
    this.#isTouched = true;
    this.#question.draft?.save(this.#answers);
    return this.render();
  }

  #submit(): void {
    this.#isTouched = true;
    const { form, result } = fill(this.#build, this.#present);
    if (form.next && !(result instanceof Refusal)) return void this.#answer(form.next.name, form.next.value);
    // Nothing is done that the dialog has not shown.
    const isAsShown = JSON.stringify(this.#viewOf(this.#shown.answers).view) === this.#shown.view;
    if (result instanceof Refusal || !isAsShown) return void this.render();
    this.#resolve(result);
    void this.close();
  }

  #step(name: string, by: number): Promise<unknown> {
    const { value } = fill(this.#build, this.#answers).form.inputs.find((input) => input.name === name) ?? {};
    const stepped = String((Number(value) || 0) + by);
    const { inputs } = fill(this.#build, { ...this.#answers, [name]: stepped }).form;
    return inputs.some((input) => input.name === name && input.invalid) ? this.render() : this.#answer(name, stepped);
  }

  async #onInput(field: HTMLInputElement): Promise<unknown> {
    const file = field.files?.[0];
    if (!file) return this.#answer(field.name, field.type === "checkbox" ? field.checked : field.value);
    field.value = "";
    if (file.size > FILE_MEGABYTES * 1_000_000) refuse("KERNEL.Refused.fileSize", { max: FILE_MEGABYTES });
    return fill(this.#build, this.#present).form.files.get(field.name)?.(file, this.#answer.bind(this));
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const frame = this.element;
    frame.addEventListener(
      "input",
      (event) => void notifyOnError(() => this.#onInput(event.target as HTMLInputElement)),
    );

    frame.addEventListener("keydown", (event) => {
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

  async open(): Promise<void> {
    await this.render({ force: true });
    for (const windows of [openDialogs, liveWindows, overviews]) windows.add(this);
    this.raise();
  }

  raise(): void {
    this.bringToFront();
    const ready = this.element.querySelector<HTMLElement>("[type=submit]:not([aria-disabled])");
    (ready ?? this.element.querySelector<HTMLElement>(".tm-root :is(input, select, textarea, button)"))?.focus();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    for (const windows of [openDialogs, liveWindows, overviews]) windows.delete(this);
    this.#resolve(null);
  }
}

/** Asks the user, and resolves to what `build` returns, or to null if the dialog is closed. */
export async function prompt<Result>(question: DialogOptions, build: (form: Form) => Result): Promise<Result | null> {
  const { form, result } = fill(build, question.draft?.load() ?? {});
  const isRefused = result instanceof Refusal;
  // With nothing to change, a dialog could only repeat the refusal.
  if (isRefused && (question.skip || !form.inputs.length)) throw result;
  if (question.skip && !isRefused && !form.needsAnswer) return result;
  const opener = document.activeElement as HTMLElement | null;
  const answer = await new Promise<Result | null>((resolve, reject) => {
    new FormDialog(question, build, resolve).open().catch(reject);
  });
  opener?.focus();
  return answer;
}

/** Asks, and then does what `build` returned. Closing the dialog costs nothing. */
export async function askThen(question: DialogOptions, build: (form: Form) => () => unknown): Promise<void> {
  await (
    await prompt(question, build)
  )?.();
}
