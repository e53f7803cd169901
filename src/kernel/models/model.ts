import { labelled } from "../language.ts";
import { isBlank, readChoice, readCount, readFlag, readWhole, tidy } from "../rules/entry.ts";
import { parseFormula, requireNoRange } from "../rules/formula.ts";
import { type Spec, specAt, type Specs } from "../rules/spec.ts";
import { phrase, type Text } from "../rules/text.ts";
import { schemaOf } from "./fields.ts";

// eslint-disable-next-line @typescript-eslint/no-generated-empty-object-type -- the fields are typed from their specs
type NoFields = Record<never, never>;

/** A data model whose schema comes from specs. */
export class Model<Parent extends Actor | Item | ChatMessage> extends foundry.abstract.TypeDataModel<NoFields, Parent> {
  static specs: Specs = {};
  /** The language key under which each field's label stands, by its path. */
  static labels = "";

  static override defineSchema(): NoFields {
    return schemaOf(this.specs);
  }

  static labelAt(path: string): Text {
    const key = `${this.labels}.${path.replace(/\.\d+/g, "")}`;
    const kind = specAt(this.specs, path)?.kind;
    // A language key cannot be both a text and the parent of others.
    return phrase(kind === "list" || kind === "group" ? `${key}.label` : key);
  }

  labelAt(path: string): Text {
    return (this.constructor as typeof Model).labelAt(path);
  }

  specAt(path: string): Spec | undefined {
    return specAt((this.constructor as typeof Model).specs, path);
  }

  /** The stored values, without what effects and preparation add. */
  get stored(): Record<string, unknown> {
    return this._source;
  }
}

/** Foundry makes a new model on every change, so one that was kept across a write or a dialog is asked for afresh. */
export const current = <Kept extends { parent: Actor | Item }>(model: Kept): Kept =>
  model.parent.system as unknown as Kept;

/** Gives a group a `total` that is worked out when it is read, since preparation may not look at the clock or other actors. */
export function deriveTotal(group: object, get: () => number): void {
  // An effect that is aimed at the total by mistake does nothing, as on any derived value.
  Object.defineProperty(group, "total", { get, set: () => undefined, configurable: true });
}

export function optionsOf(spec: Spec & { kind: "choice" }): Record<string, string> {
  return labelled(spec.options());
}

/** The value to store for what a user typed, or a refusal that names the cause. */
export function readValue(spec: Spec, raw: unknown, name: Text, current?: unknown): unknown {
  switch (spec.kind) {
    case "whole":
      if (spec.initial === null && isBlank(raw)) return null;
      return spec.count && typeof current === "number"
        ? readCount(raw, current, name, spec)
        : readWhole(raw, name, spec);
    case "flag":
      return readFlag(raw, name);
    case "choice":
      return readChoice(raw, name, optionsOf(spec));
    case "formula":
      if (isBlank(raw)) return "";
      requireNoRange(raw);
      if (typeof spec.check === "function") spec.check(tidy(raw));
      else parseFormula(raw, spec.check);
      return tidy(raw);
    case "text":
      return String(raw).trim();
    default:
      return raw;
  }
}
