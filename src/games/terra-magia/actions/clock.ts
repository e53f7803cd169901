/** What the game clock sets off, on the active GM's client. */
import { audienceFor } from "../../../kernel/outcomes/audience.ts";
import { transact } from "../../../kernel/outcomes/cards.ts";
import { queued } from "../../../kernel/outcomes/queue.ts";
import { whoIs } from "../../../kernel/outcomes/who.ts";
import { presentMembers } from "../../../kernel/table/party.ts";
import { everyone, modelsOf } from "../../../kernel/table/selection.ts";
import { Being } from "../models/being.ts";
import type { VigilData } from "../models/cards.ts";
import { ProjectModel } from "../models/workshop.ts";
import { vigorEndsAt } from "../rules/dying.ts";
import { missesSleep } from "../rules/rest.ts";
import { deliver } from "./projects.ts";

async function askGM(about: VigilData["about"], beings: Being[]): Promise<void> {
  const data: VigilData = { about, who: beings.map(({ parent }) => whoIs(parent)), answered: false };
  if (beings.length) await transact(() => ({ type: "vigil", data, audience: audienceFor("gm") }));
}

export async function timePassed(from: number, to: number): Promise<void> {
  // The action that moved the clock may still be writing.
  const beings = await queued(() => Promise.resolve(everyone(Being)));
  const ready = beings
    .filter(({ isFallen }) => !isFallen)
    .flatMap((being) => being.itemsOf(ProjectModel))
    .filter(({ readyAt }) => readyAt !== null && readyAt > from && readyAt <= to);
  if (ready.length) await deliver(ready, Math.max(...ready.map(({ readyAt }) => readyAt ?? 0)));
  await askGM(
    "vigor",
    beings.filter(
      (being) =>
        being.life.state === "borrowed" &&
        !being.state().turn.combat &&
        from < vigorEndsAt(being.life) &&
        vigorEndsAt(being.life) <= to,
    ),
  );
  await askGM(
    "sleep",
    modelsOf(Being, presentMembers()).filter(
      ({ sleptAt, life }) => life.state === "alive" && missesSleep(sleptAt ?? 0, from, to),
    ),
  );
}
