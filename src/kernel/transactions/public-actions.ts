/** The actions that macros can call and listen to. */
import { Model, modelOf } from "../data/index.ts";
import { i18nText, isList, isRecord, recordOf, Refusal, refuse, valueAt } from "../rules/index.ts";
import { causeOf, hooks, SYSTEM_ID } from "../utils/index.ts";

/** Calling it fires its two hooks around `run`. */
export interface PublicAction<Inputs extends unknown[], Result> {
  (...inputs: Inputs): Promise<Result>;
  hook: string;
  run: (...inputs: Inputs) => Promise<Result>;
}

/** A copy of an action's inputs in which `replace` has had its say on each value. It returns nothing to look inside. */
function mapInputs(value: unknown, replace: (value: unknown) => unknown): unknown {
  const replaced = replace(value);
  if (replaced) return replaced;
  if (isList(value)) return value.map((one) => mapInputs(one, replace));
  const isPlain = isRecord(value) && Object.getPrototypeOf(value) === Object.prototype;
  return isPlain ? recordOf(Object.keys(value), (key) => mapInputs(value[key], replace)) : value;
}

/** Listeners get documents, as a macro would have passed them. */
function documentOf(value: unknown): unknown {
  const model = valueAt(value, "model") ?? value;
  return model instanceof Model ? model.parent : undefined;
}

/** A dialog may have been open since before the last change. */
const refreshed = (value: unknown): unknown =>
  value instanceof Model ? modelOf(Model, value.parent, i18nText("KERNEL.Wanted.actor")) : undefined;

/** Gives a refusal a message that a macro can print. */
function readable(error: unknown): unknown {
  if (error instanceof Refusal) error.message = causeOf(error);
  return error;
}

async function withHooks<Result>(hook: string, given: unknown[], work: () => Promise<Result>): Promise<Result> {
  try {
    const before = `${SYSTEM_ID}.pre${hook.charAt(0).toUpperCase()}${hook.slice(1)}`;
    if (!hooks().call(before, ...given)) refuse("KERNEL.Refused.cancelled");
    const result = await work();
    hooks().callAll(`${SYSTEM_ID}.${hook}`, result, ...given);
    return result;
  } catch (error) {
    throw readable(error);
  }
}

/** Gives an action its hooks. Its arguments are the macro API's, with models in place of documents. */
export function action<Inputs extends unknown[], Result>(
  hook: string,
  run: (...inputs: Inputs) => Promise<Result>,
): PublicAction<Inputs, Result> {
  const call = (...inputs: Inputs): Promise<Result> =>
    withHooks(hook, mapInputs(inputs, documentOf) as unknown[], () => run(...(mapInputs(inputs, refreshed) as Inputs)));
  return Object.assign(call, { hook, run });
}

/** An action as macros call it. `read` turns what they pass into its arguments, after the first hook has seen that. */
export const forMacros =
  <Inputs extends unknown[], Result>(
    { hook, run }: PublicAction<Inputs, Result>,
    read: (...raw: unknown[]) => Readonly<NoInfer<Inputs>>,
  ) =>
  (...raw: unknown[]): Promise<Result> =>
    withHooks(hook, raw, () => run(...(read(...raw) as Inputs)));

/** For a public function that answers at once, and so has no hooks. */
export function query<Inputs extends unknown[], Result>(
  work: (...inputs: Inputs) => Result,
): (...inputs: Inputs) => Result {
  return (...inputs) => {
    try {
      return work(...inputs);
    } catch (error) {
      throw readable(error);
    }
  };
}

/** Lets a macro reach the card of an action that resolves to something else, such as its roll. */
export const withCard = <Result extends object>(
  result: Result,
  card: ChatMessage | undefined,
): Result & { card?: ChatMessage } => Object.defineProperty(result, "card", { value: card });

export function rethrowReadable(error: unknown): never {
  throw readable(error);
}
