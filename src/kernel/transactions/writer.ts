/**
 * One tab of the active GM is the writer. A tab becomes it by storing a claim, which the server puts in order with every
 * other write, and by waiting for those before it to stop.
 */
import { hooks, isFromNewerRelease, notifyOnError, TAB, worldSetting, writingGM } from "../utils/index.ts";
import { queued } from "./queue.ts";
import { CLOSED_TAB, stateOfTab, untilNotWriting, whileWriting } from "./tabs.ts";

interface Claim {
  id: string;
  user: string;
  tab: string;
}

const writerClaim = worldSetting<Claim>("writer", { id: "", user: "", tab: "" });

/** The term in which no GM is online, and each user writes what they own. */
export const ALONE = "alone";

/** The claims that this tab has seen, any of whose tabs may be in the middle of an action. */
const earlierClaims = new Map<string, Claim>();

let isClaiming = false;
let onTermChanged = (): void => undefined;
let onTakeOver = (): Promise<void> => Promise.resolve();

/** Names the present writer's time in office. There is none while the active GM has yet to claim it. */
export function currentTerm(): string | undefined {
  const gm = writingGM();
  const { id, user } = writerClaim.get();
  if (!gm) return ALONE;
  return user === gm.id ? id : undefined;
}

/** Whether this tab is the one that writes in a term. */
export const writesIn = (term: string | undefined): boolean =>
  term !== undefined && term === currentTerm() && (term === ALONE || writerClaim.get().tab === TAB);

/** Whether this tab is the writer, and a GM's. */
export const isWriter = (): boolean => game.user.isGM && writesIn(currentTerm());

async function takeOver({ id }: Claim): Promise<void> {
  const players = game.users.filter((user) => user.active && !user.isGM).map((user) => ({ user: user.id }));
  await Promise.all([...earlierClaims.values(), ...players].map(untilNotWriting));
  if (writesIn(id)) await whileWriting(onTakeOver);
}

function onClaim(claim: Claim): void {
  earlierClaims.set(claim.tab, claim);
  // It is queued before any request of its term can be.
  if (claim.tab === TAB) void queued(() => notifyOnError(() => takeOver(claim)));
  if (claim.user !== game.user.id) void claimWriter();
  onTermChanged();
}

async function claimWriter(): Promise<void> {
  if (isClaiming || writingGM() !== game.user || isFromNewerRelease()) return;
  isClaiming = true;
  await notifyOnError(async () => {
    // Two GMs who join together can both claim, and the one who is not active may be the one that is stored.
    do await writerClaim.set({ id: foundry.utils.randomID(), user: game.user.id, tab: TAB });
    while (writingGM() === game.user && writerClaim.get().user !== game.user.id);
  });
  isClaiming = false;
}

let isChecking = false;

/** Another tab of the active GM takes the writer's place if that has closed. */
export async function checkOnWriter(): Promise<void> {
  const claim = writerClaim.get();
  if (isChecking || !game.user.isActiveGM || claim.tab === TAB) return;
  isChecking = true;
  const isClosed = (await stateOfTab(claim)) === "closed";
  isChecking = false;
  if (isClosed && claim.id === writerClaim.get().id) await claimWriter();
}

let activeGM: User | null = null;

function onPresence(): void {
  const isNew = activeGM !== game.users.activeGM;
  activeGM = game.users.activeGM;
  if (isNew) void claimWriter();
  onTermChanged();
}

export function registerWriter(): void {
  writerClaim.register({ onChange: onClaim });
}

/** `takeOver` runs on a tab that has just become the writer, before any request. */
export function startWriter(listeners: { termChanged: () => void; takeOver: () => Promise<void> }): void {
  onTermChanged = listeners.termChanged;
  onTakeOver = listeners.takeOver;
  const claim = writerClaim.get();
  earlierClaims.set(claim.tab, claim);
  hooks().on("userConnected", onPresence);
  addEventListener("pagehide", () => writerClaim.get().tab === TAB && localStorage.setItem(CLOSED_TAB, TAB));
  addEventListener("storage", ({ key }) => key === CLOSED_TAB && void checkOnWriter());
  onPresence();
}
