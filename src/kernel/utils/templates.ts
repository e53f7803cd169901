import { templatePath } from "./paths.ts";

const NAMES = Object.keys(import.meta.glob("/templates/**/*.hbs")).map((path) =>
  path.slice("/templates/".length, -".hbs".length),
);
const partialName = (name: string): string => `tm/${name}`;

/** Foundry does not wait for `init`, so whatever draws waits for this. */
export let partialsLoaded: Promise<unknown> = Promise.resolve();

export function loadPartials(helpers: Record<string, (...values: never[]) => unknown>): void {
  Handlebars.registerHelper({
    ...helpers,
    tmPartial: partialName,
    tmEither: (first: unknown, second: unknown) => first ?? second,
  });
  partialsLoaded = foundry.applications.handlebars.loadTemplates(
    Object.fromEntries(NAMES.map((name) => [partialName(name), templatePath(name)])),
  );
}
