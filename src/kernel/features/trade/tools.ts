/** The ways into trade's dialogs, which load on first use. */
import type { FollowUps } from "../../chat/index.ts";
import { current, modelsOf, ShopModel } from "../../data/index.ts";
import { actorAt, localize, onFirstUse } from "../../utils/index.ts";

export const { askToGive, askToReceive } = onFirstUse(() => import("./dialogs.ts"));
export const { askForStash, askToOpen, askToShop } = onFirstUse(() => import("./place-dialogs.ts"));
export const { askToLoot } = onFirstUse(() => import("./loot-dialog.ts"));

/** The card that says that a shop has opened leads to it. */
export const shopTools: FollowUps = (records) =>
  modelsOf(
    ShopModel,
    records.flatMap(({ changes }) =>
      changes.flatMap((change) => (change.kind === "edited" ? actorAt(change.uuid) : [])),
    ),
  )
    .filter(({ open }) => open)
    .map((shop) => ({
      label: localize("KERNEL.Shop.trade"),
      icon: "cart-shopping",
      use: () => askToShop({ shop: current(shop) }),
    }));
