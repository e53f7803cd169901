import { PROMISES } from "./promises/index.js";
import { SimulatedTable } from "./simulated-table.js";
import { NeverQuiet } from "../table/support/clock.js";
import { Random } from "../table/support/random.js";
import { newWorld } from "./worlds/index.js";

/** Lays a history's table, and holds each round that is played at it to the promises. */
export class Judge {
  /** The first thing that is wrong: its `name`, such as "Serial: order", and its `text`. */
  failure;

  /** `only` names the one failure to look for. */
  static async begin({ seed, gameId, core, seats, lags, showsAllies, plant }, { only } = {}) {
    const { world, now } = await newWorld(gameId, core, new Random(seed, "world"));
    world.settings.push({ _id: "showAllies000000", key: "terra-magia.showAllies", value: String(showsAllies) });
    // An assistant can write for the table only with this permission.
    world.settings.push({ _id: "permissions00000", key: "core.permissions", value: '{"SETTINGS_MODIFY":[3,4]}' });
    const judge = new Judge();
    const table = (judge.table = await SimulatedTable.open(world, seats, { seed, core, lags, now, plant }));
    const promises = Object.entries(PROMISES).filter(([promise]) => !only || only.startsWith(promise));
    judge.checks = promises.map(([promise, make]) =>
      make(table, (rule, text) => {
        const name = `${promise}: ${rule}`;
        if (!only || name === only) judge.failure ??= { name, text };
      }),
    );
    return judge;
  }

  async play(round) {
    const started = process.cpuUsage();
    const { snapshot } = this.table;
    try {
      const played = await this.table.play(round);
      played.cpuMs = process.cpuUsage(started).user / 1_000;
      for (const check of this.checks) await check(played);
      return played;
    } catch (error) {
      if (!(error instanceof NeverQuiet)) throw error;
      this.failure ??= { name: "Nothing sticks: busy", text: error.message };
      return { before: { snapshot }, after: snapshot, results: [], jobs: [], changes: [], closed: [] };
    }
  }
}
