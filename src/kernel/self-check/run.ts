import { cardModelOf } from "../data/card-model.ts";
import { games } from "../games.ts";
import { query } from "../hooks.ts";
import { SYSTEM_ID } from "../id.ts";
import { causeOf } from "../language.ts";
import { phrase } from "../rules/text.ts";
import { confirmThen, prompt } from "../sheets/prompt.ts";
import { defineJob } from "../transactions/requests.ts";
import { requireGM } from "../utils/permissions.ts";
import { newKit, type Trials } from "./kit.ts";
import { drawCards, INTERFACE_TRIALS, sharedTrials } from "./trials.ts";

const afterEarlierRequests = defineJob("nothing", () => Promise.resolve(null));

/** Runs every trial in this Foundry, removes only what it made, and resolves to a report for a bug. */
export async function selfCheck(): Promise<string> {
  query(requireGM)(game.user);
  const made: Actor[] = [];
  const earlier = new Set(game.messages.contents);
  const ownCards = (): ChatMessage[] =>
    game.messages.filter(
      (card) =>
        !earlier.has(card) &&
        made.some(({ uuid }) => JSON.stringify([cardModelOf(card)?.data, cardModelOf(card)?.records]).includes(uuid)),
    );
  const groups: [string, Trials][] = [
    ...games().map((one): [string, Trials] => [one.id, { ...one.trials, ...sharedTrials(one) }]),
    ["kernel", { ...INTERFACE_TRIALS, cards: () => drawCards(ownCards()) }],
  ];
  const lines: string[] = [];
  try {
    for (const [group, trials] of groups) {
      for (const [name, trial] of Object.entries(trials)) {
        lines.push(
          await trial(newKit(made)).then(
            () => `ok   ${group}: ${name}`,
            (error: unknown) => `FAIL ${group}: ${name}: ${causeOf(error)}`,
          ),
        );
      }
    }
  } finally {
    // The last plain update may still be posting its card.
    await afterEarlierRequests(null);
    await Promise.all(ownCards().map((card) => card.delete()));
    await Promise.all(made.map((actor) => actor.delete()));
  }
  const failed = lines.filter((line) => line.startsWith("FAIL"));
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    `${lines.length - failed.length} of ${lines.length} passed`,
    ...failed,
    `${SYSTEM_ID} ${game.system.version}, Foundry ${game.version}, ${navigator.userAgent}`,
    `Modules: ${modules.join(", ") || "none"}`,
    ...lines,
  ].join("\n");
}

export function askForSelfCheck(): Promise<void> {
  const title = phrase("KERNEL.SelfCheck.title");
  return confirmThen(title, phrase("KERNEL.SelfCheck.warning"), async () => {
    const found = await selfCheck();
    await prompt({ title, icon: "stethoscope", confirm: phrase("KERNEL.Sheet.done"), width: 640 }, (form) =>
      form.area("report", phrase("KERNEL.SelfCheck.report"), found),
    );
  });
}
