import { type Spec, type Specs, type Text, valueAt, type Values } from "../rules/index.ts";

type Field = foundry.data.fields.DataField.Any;

function fieldOf(spec: Spec): Field {
  const { fields } = foundry.data;
  const presence = (initial: unknown): object =>
    spec.isOptional ? { required: false, initial: undefined } : { required: true, initial };
  switch (spec.kind) {
    case "integer": {
      const { min, max, initial } = spec;
      return new fields.NumberField({
        ...presence(initial),
        integer: !spec.isLength,
        nullable: initial === null || spec.isNullable === true,
        min,
        max,
      });
    }
    case "text":
    case "formula":
      return new fields.StringField({
        ...presence(spec.isNullable ? null : spec.initial),
        blank: true,
        nullable: spec.isNullable === true,
      });
    case "choice": {
      if (!spec.closed) return new fields.StringField({ ...presence(spec.initial), blank: true });
      const choices = Object.keys(spec.options());
      return new fields.StringField({ ...presence(spec.initial), blank: choices.includes(""), choices });
    }
    case "html":
      return new fields.HTMLField({ ...presence(""), blank: true });
    case "flag":
      return new fields.BooleanField(presence(spec.initial));
    case "group":
      return new fields.SchemaField(
        schemaOf(spec.fields),
        spec.isOptional || spec.isNullable ? { ...presence(null), nullable: spec.isNullable === true } : {},
      );
    case "list":
      return new fields.ArrayField(fieldOf(spec.of), spec.isOptional ? presence(undefined) : {});
    case "map":
      return new fields.TypedObjectField(fieldOf(spec.of));
    case "data":
      return new fields.ObjectField({ ...presence(null), nullable: true });
    case "words":
      return new fields.AnyField(presence(""));
  }
}

export function schemaOf(specs: Specs): Record<string, Field> {
  return Object.fromEntries(Object.entries(specs).map(([key, spec]) => [key, fieldOf(spec)]));
}

interface ModelClass {
  specs: Specs;
  new (...inputs: never[]): object;
}

/** The dotted paths into some stored values. */
export type PathInto<Stored> = {
  [Key in keyof Stored & string]:
    | Key
    | (Stored[Key] extends readonly unknown[]
        ? never
        : Stored[Key] extends object
          ? `${Key}.${PathInto<Stored[Key]>}`
          : never);
}[keyof Stored & string];

/** What a model knows of its own fields' paths, so that a misspelt one does not compile. */
interface TypedPaths<Fields extends Specs> {
  /** For the compiler alone. */
  readonly fieldValues?: Values<Fields>;
  readonly stored: Values<Fields>;
  label(path: PathInto<Values<Fields>>): Text;
}

/** The path of one of a model's stored fields. */
export type FieldPath<Instance extends { fieldValues?: object }> = PathInto<Required<Instance>["fieldValues"]>;

/** What an update's `system` gives for one of a model's fields. Anyone may have written it. */
export const changeTo = <Instance extends { fieldValues?: object }>(
  system: unknown,
  path: FieldPath<Instance>,
): unknown => valueAt(system, path);

/** A model, to read the fields that only some of its kinds have. */
export const mayHave = <Fields>(model: unknown): Partial<Fields> => model ?? {};

type Extended<Base extends ModelClass, Fields extends Specs> = Omit<Base, "prototype"> &
  (new (...inputs: ConstructorParameters<Base>) => InstanceType<Base> & Values<Fields> & TypedPaths<Fields>);

/** A base class with more stored fields, typed from their specs. */
export function withFields<Base extends ModelClass, Fields extends Specs>(
  base: Base,
  fields: Fields,
): Extended<Base, Fields> {
  const Parent: ModelClass = base;
  class WithFields extends Parent {
    static override specs = { ...base.specs, ...fields };

    label(this: { labelAt(path: string): Text }, path: string): Text {
      return this.labelAt(path);
    }
  }
  return WithFields as unknown as Extended<Base, Fields>;
}
