/** What a game's own part of the self-check works with. */
export interface SelfCheckKit {
  /** A scratch actor, which is removed afterwards with every card about it. */
  actor(type: string, system?: object): Promise<Actor>;
  item(actor: Actor, type: string, system?: object): Promise<Item>;
  /** A token of the actor on a scratch scene of 1 m squares, by its column and row. */
  token(actor: Actor, column: number, row: number, isLinked?: boolean): Promise<TokenDocument>;
  /** A scratch scene, which is removed afterwards. */
  scene(data: object): Promise<Scene>;
  /** Resolves when the writer has done all that was asked of it. */
  settled(): Promise<unknown>;
  /** Throws unless the value at a path of the document's `system` is as expected. */
  expect(document: Actor | Item, path: string, expected: unknown): void;
  /** Throws the fault unless something is so. */
  ensure(isSo: unknown, fault: string): void;
}

/** Named steps, each of which throws if something is wrong. */
export type SelfChecks = Record<string, (kit: SelfCheckKit) => Promise<unknown>>;
