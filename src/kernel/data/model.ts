import {
  i18nText,
  isBlank,
  normalize,
  parseFormula,
  readChoice,
  readCount,
  readFlag,
  readInteger,
  readLength,
  requireNoRange,
  type Spec,
  specAt,
  type Specs,
  type Text,
} from "../rules/index.ts";
import { localizeAll } from "../utils/index.ts";
import { schemaOf } from "./schema.ts";

// eslint-disable-next-line @typescript-eslint/no-generated-empty-object-type -- the fields are typed from their specs
type NoFields = Record<never, never>;

/** A data model whose schema comes from specs. */
export class Model<Parent extends Actor | Item | ChatMessage> extends foundry.abstract.TypeDataModel<NoFields, Parent> {
  static specs: Specs = {};

  /** The words that a book prints after a price, which an import leaves out. */
  static units: string[] = [];
  /** The fields that the compendium browser shows and filters by. */
  static browsedFields: string[] = [];

  static override defineSchema(): NoFields {
    return schemaOf(this.specs);
  }

  /** The language key under which a field's label and hint stand, where Foundry looks for them too. */
  static keyAt(path: string): string {
    const keys = this.LOCALIZATION_PREFIXES.map((prefix) => `${prefix}.FIELDS.${path.replace(/\.\d+/g, ".element")}`);
    return keys.find((key) => game.i18n.has(`${key}.label`)) ?? keys[0] ?? "";
  }

  static labelAt(path: string): Text {
    return i18nText(`${this.keyAt(path)}.label`);
  }

  keyAt(path: string): string {
    return (this.constructor as typeof Model).keyAt(path);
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
  Object.defineProperty(group, "total", { get, set: () => undefined, configurable: true, enumerable: true });
}

export function optionsOf(spec: Spec & { kind: "choice" }): Record<string, string> {
  return localizeAll(spec.options());
}

/** The value to store for what a user typed, or a refusal that names the cause. */
export function readValue(spec: Spec, raw: unknown, name: Text, current?: unknown): unknown {
  switch (spec.kind) {
    case "integer":
      if (spec.initial === null && isBlank(raw)) return null;
      if (spec.isLength) return readLength(raw, name, spec);
      return spec.count && typeof current === "number"
        ? readCount(raw, current, name, spec)
        : readInteger(raw, name, spec);
    case "flag":
      return readFlag(raw, name);
    case "choice":
      return readChoice(raw, name, optionsOf(spec));
    case "formula":
      if (isBlank(raw)) return "";
      requireNoRange(raw);
      if (typeof spec.check === "function") spec.check(normalize(raw));
      else parseFormula(raw, spec.check);
      return normalize(raw);
    case "text":
      return String(raw).trim();
    default:
      return raw;
  }
}

export type AnyModel = Model<Actor> | Model<Item>;
