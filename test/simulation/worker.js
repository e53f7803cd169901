/** Plays each seed that its parent sends, and answers with what happened. */
import { playHistory } from "./history.js";
import { shrink, tell } from "./shrink.js";

process.on("message", async (seed) => {
  const { plan, rounds, failure, actions, outcomes, played } = await playHistory(seed);
  const story = failure && tell(await shrink({ plan, rounds, failure }));
  process.send({ seed, actions, outcomes, played, story });
});
