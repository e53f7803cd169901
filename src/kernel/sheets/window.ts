import { type Commands, onCommand } from "../commands.ts";
import { attempt } from "../language.ts";
import { registerMenu } from "../settings.ts";
import { partialsLoaded } from "../templates.ts";
import { WindowBase } from "./bases.ts";
import { redraw } from "./redraw.ts";

/** A window that belongs to no document. */
export abstract class SystemWindow extends WindowBase {
  static override DEFAULT_OPTIONS: object = { classes: ["terra-magia"] };

  protected abstract view(): object;
  protected abstract commands(): Commands;
  protected listen?(frame: HTMLElement): void;

  protected override async _prepareContext(): Promise<object> {
    await partialsLoaded;
    return this.view();
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    if (!redraw(content, parts)) super._replaceHTML(parts, content, options);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    onCommand(this.element, () => this.commands());
    this.listen?.(this.element);
  }
}

/** Adds a button to the settings. Foundry wants a window class for it, and this one opens a prompt in its place. */
export function registerPrompt(
  key: string,
  { name, hint, icon }: { name: string; hint: string; icon: string },
  open: () => Promise<void>,
): void {
  class Opener extends foundry.applications.api.ApplicationV2 {
    override render(): Promise<this> {
      void attempt(open);
      return Promise.resolve(this);
    }
  }
  registerMenu(`${key}Menu`, { name, label: name, hint, icon: `fa-solid fa-${icon}`, type: Opener });
}
