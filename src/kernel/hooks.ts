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

export function readable(error: unknown): unknown {
  if (error instanceof Refusal) error.message = causeOf(error);
  return error;
}
