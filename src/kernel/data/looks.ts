import { oneLine } from "../rules/index.ts";
import { iconPath, type Patch, showsAllies } from "../utils/index.ts";
import type { ActorModel } from "./actor-model.ts";
import { TOKEN_SIZES } from "./shared-fields.ts";

export function tokenSizeOf(size: unknown): Patch {
  const width = TOKEN_SIZES[oneLine(size)];
  return width ? { "prototypeToken.width": width, "prototypeToken.height": width } : {};
}

/** The picture and the token settings that a new actor gets, by path. */
export function looksOf(kind: typeof ActorModel, picture: unknown, size: unknown): Patch {
  const { FRIENDLY, HOSTILE, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
  const img = picture ?? iconPath(kind.icon);
  return {
    img,
    "prototypeToken.texture.src": img,
    "prototypeToken.actorLink": kind.isCharacter || kind.isPlace,
    "prototypeToken.disposition": kind.isPlace ? NEUTRAL : kind.isCharacter ? FRIENDLY : HOSTILE,
    "prototypeToken.sight.enabled": kind.isCharacter,
    "prototypeToken.displayName": CONST.TOKEN_DISPLAY_MODES.HOVER,
    // Foundry would turn a portrait on its side as it moves.
    "prototypeToken.lockRotation": true,
    "prototypeToken.displayBars": CONST.TOKEN_DISPLAY_MODES[kind.isCharacter && showsAllies.get() ? "ALWAYS" : "OWNER"],
    "prototypeToken.appendNumber": !kind.isCharacter && !kind.isPlace,
    "prototypeToken.bar1.attribute": kind.bars[0] ?? null,
    "prototypeToken.bar2.attribute": kind.bars[1] ?? null,
    ...tokenSizeOf(size),
  };
}
