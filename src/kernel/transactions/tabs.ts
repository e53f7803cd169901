/** Finds out whether another tab is still writing. Foundry says only which users are online, and a user can have several tabs. */
import { SYSTEM_ID, TAB } from "../utils/index.ts";
import { socketMessage } from "./socket.ts";

/** A user's one tab, or with no `tab`, whichever of theirs answers. */
export interface TabRef {
  user: string;
  tab?: string;
}

/** A tab that has not answered by now is taken to be closed. */
const SILENCE_MS = 4_000;
const POLL_MS = 50;

/** A tab leaves its id here as it closes, so that a reload need not wait for its silence. */
export const CLOSED_TAB = `${SYSTEM_ID}.closedTab`;

let isWriting = false;

/** Marks this tab as writing for as long as the work lasts. */
export async function whileWriting<Result>(work: () => Promise<Result>): Promise<Result> {
  isWriting = true;
  try {
    return await work();
  } finally {
    isWriting = false;
  }
}

const answers = new Map<string, "idle" | "writing" | undefined>();

const answer = socketMessage<{ id: string; isWriting: boolean }>("tabState", (state) => {
  if (answers.has(state.id)) answers.set(state.id, state.isWriting ? "writing" : "idle");
});

const ask = socketMessage<TabRef & { id: string }>("tabQuestion", ({ id, user, tab = TAB }) => {
  if (user === game.user.id && tab === TAB) answer({ id, isWriting });
});

const pause = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve, POLL_MS));
const hasLeft = ({ user, tab }: TabRef): boolean =>
  !game.users.get(user)?.active || localStorage.getItem(CLOSED_TAB) === tab;

export async function stateOfTab(other: TabRef): Promise<"idle" | "writing" | "closed"> {
  if (other.tab === TAB) return "idle";
  const id = foundry.utils.randomID();
  const deadline = performance.now() + SILENCE_MS;
  answers.set(id, undefined);
  if (!hasLeft(other)) ask({ ...other, id });
  while (!answers.get(id) && !hasLeft(other) && performance.now() < deadline) await pause();
  const state = answers.get(id) ?? "closed";
  answers.delete(id);
  return state;
}

export async function untilNotWriting(other: TabRef): Promise<void> {
  while ((await stateOfTab(other)) === "writing");
}
