interface HookBus {
  on(name: string, listener: (...values: never[]) => unknown): number;
  off(name: string, id: number): void;
  call(name: string, ...values: unknown[]): boolean;
  callAll(name: string, ...values: unknown[]): unknown;
}

/** Foundry's hooks, without the typings' closed list of names. */
export const hooks = (): HookBus => Hooks;
