/** The action bar's setting. The bar itself loads once the world has. */
import { barShown } from "./shown.ts";

const loaded = () => import("./bar.ts");

export function registerBar(): void {
  barShown.register({
    config: true,
    name: "KERNEL.Bar.show",
    hint: "KERNEL.Bar.showHint",
    onChange: () => void loaded().then(({ bar }) => bar.draw()),
  });
}

/** It stands in Foundry's own place for what goes above the hotbar. */
export async function startBar(): Promise<void> {
  const place = document.getElementById("ui-bottom");
  if (place) (await loaded()).mountBar(place);
}

export const toggleBar = (): Promise<unknown> => barShown.set(!barShown.get());

export async function focusBar(): Promise<void> {
  if (!barShown.get()) await barShown.set(true);
  await (await loaded()).bar.focus();
}

export { barShown };
