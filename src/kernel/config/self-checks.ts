/** What a game's own part of the self-check works with. */
export interface SelfCheckKit {
  /** A scratch actor, which is removed afterwards with every card about it. */
  actor(type: string, system?: object): Promise<Actor>;
  item(actor: Actor, type: string, system?: object): Promise<Item>;
  /** Throws unless the value at a path of the actor's `system` is as expected. */
  expect(actor: Actor, path: string, expected: unknown): void;
}

/** Named steps, each of which throws if something is wrong. */
export type SelfChecks = Record<string, (kit: SelfCheckKit) => Promise<unknown>>;
