import { activeGame, games, type SelfChecks } from "../../config/index.ts";
import { cardModelOf } from "../../data/index.ts";
import { oneLine } from "../../rules/index.ts";
import { causeOf, SYSTEM_ID } from "../../utils/index.ts";
import { BAR_CHECKS } from "./bar-checks.ts";
import { newKit } from "./kit.ts";
import { mapChecks } from "./map-checks.ts";
import { drawCards, INTERFACE_CHECKS, sharedChecks } from "./shared-checks.ts";
import { TRACKER_CHECKS } from "./tracker-checks.ts";

/** Foundry tells of a deprecated call only in the console. It returns a function that stops listening. */
function listenForDeprecations(found: Set<string>): () => void {
  const { warn } = console;
  console.warn = (...parts: unknown[]): void => {
    const text = oneLine(parts.map(String).join(" "));
    if (/deprecated/i.test(text)) found.add(text);
    warn(...parts);
  };
  return () => void (console.warn = warn);
}

/** Runs every trial in this Foundry, removes only what it made, and resolves to a report for a bug. */
export async function runSelfCheck(afterEarlierRequests: () => Promise<unknown>): Promise<string> {
  const made: (Actor | Scene)[] = [];
  const earlier = new Set(game.messages.contents);
  const ownCards = (): ChatMessage[] =>
    game.messages.filter(
      (card) =>
        !earlier.has(card) &&
        made.some(({ uuid }) => JSON.stringify([cardModelOf(card)?.data, cardModelOf(card)?.records]).includes(uuid)),
    );
  const groups: [string, SelfChecks][] = [];
  for (const one of games()) groups.push([one.id, { ...(await one.selfChecks()), ...sharedChecks(one) }]);
  groups.push(["map", mapChecks(Object.keys(activeGame().actors)[0] ?? "")]);
  groups.push([
    "kernel",
    { ...INTERFACE_CHECKS, ...TRACKER_CHECKS, ...BAR_CHECKS, cards: () => drawCards(ownCards()) },
  ]);
  const lines: string[] = [];
  const deprecations = new Set<string>();
  const stopListening = listenForDeprecations(deprecations);
  try {
    for (const [group, selfChecks] of groups) {
      for (const [name, trial] of Object.entries(selfChecks)) {
        lines.push(
          await Promise.resolve(newKit(made, afterEarlierRequests))
            .then(trial)
            .then(
              () => `ok   ${group}: ${name}`,
              (error: unknown) => `FAIL ${group}: ${name}: ${causeOf(error)}`,
            ),
        );
      }
    }
  } finally {
    stopListening();
    // The last plain update may still be posting its card.
    await afterEarlierRequests();
    await Promise.all(ownCards().map((card) => card.delete()));
    await afterEarlierRequests();
    await Promise.all(made.map((one) => one.delete()));
  }
  const failed = lines.filter((line) => line.startsWith("FAIL"));
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    `${lines.length - failed.length} of ${lines.length} passed`,
    ...failed,
    `${SYSTEM_ID} ${game.system.version}, Foundry ${game.version}, ${navigator.userAgent}`,
    `Modules: ${modules.join(", ") || "none"}`,
    `Deprecation warnings: ${deprecations.size || "none"}`,
    ...[...deprecations].map((text) => `WARN ${text}`),
    ...lines,
  ].join("\n");
}
