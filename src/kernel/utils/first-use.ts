type AsyncFunction = (...inputs: never[]) => Promise<unknown>;
type AsyncExports<Module> = {
  [Name in keyof Module as Module[Name] extends AsyncFunction ? Name : never]: Module[Name];
};

/** Stands in for a module's async functions, and loads the module when one of them is first called. */
export const onFirstUse = <Module>(load: () => Promise<Module>): AsyncExports<Module> =>
  new Proxy({} as AsyncExports<Module>, {
    get:
      (_nothing, name): AsyncFunction =>
      async (...inputs) =>
        ((await load())[name as keyof Module] as AsyncFunction)(...inputs),
  });
