import { SYSTEM_ID } from "./id.ts";
import { causeOf } from "./language.ts";
import { Refusal, refuse } from "./rules/refusal.ts";

interface HookBus {
  on(name: string, listener: (...values: never[]) => unknown): number;
  call(name: string, ...values: unknown[]): boolean;
  callAll(name: string, ...values: unknown[]): unknown;
}

/** Foundry's hooks, without the typings' closed list of names. */
export const hooks = (): HookBus => Hooks;

/** Makes a step public: it gets a cancellable hook before, a hook after, and refusals that a macro can print. */
export function action<Inputs extends unknown[], Result>(
  name: string,
  work: (...inputs: Inputs) => Promise<Result>,
): (...inputs: Inputs) => Promise<Result> {
  const before = `${SYSTEM_ID}.pre${name.charAt(0).toUpperCase()}${name.slice(1)}`;
  return async (...inputs) => {
    try {
      if (!hooks().call(before, ...inputs)) refuse("KERNEL.Refused.cancelled");
      const result = await work(...inputs);
      hooks().callAll(`${SYSTEM_ID}.${name}`, result, ...inputs);
      return result;
    } catch (error) {
      throw readable(error);
    }
  };
}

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
export const withCard = <Result extends object>(result: Result, card: ChatMessage | undefined): Result =>
  Object.defineProperty(result, "card", { value: card });

function readable(error: unknown): unknown {
  if (error instanceof Refusal) error.message = causeOf(error);
  return error;
}
