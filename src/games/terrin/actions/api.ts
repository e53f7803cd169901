export { compel, concede, declare } from "./fate-points.ts";
export { passInvoke } from "./invokes.ts";
export { brew, castRitual, channel, lastNight, learnFormula, prepareRitual, takeMagic } from "./magic.ts";
export { takeHit } from "./resolve.ts";
export { roll, treat } from "./roll.ts";
export { addAspect, addSource, end, removeAspect, removeSource, startScene } from "./scene.ts";
