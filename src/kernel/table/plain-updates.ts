/** A module's plain update is written by its caller, and the writer adds what follows from it. */
import { actorModelOf, isOwnPlainUpdate, stateBefore } from "../data/index.ts";
import { type Bearer, follow } from "../engine/index.ts";
import { type Audience, oneLine, valueAt } from "../rules/index.ts";
import {
  ASKED_BY,
  commit,
  defineJob,
  hasStaleIcons,
  report,
  rulesOf,
  syncStatusIcons,
  Transaction,
} from "../transactions/index.ts";
import { actorRef, notifyOnError, requireOwner } from "../utils/index.ts";
import { play } from "./world.ts";

interface PlainUpdate {
  actor: Actor;
  /** The states on either side of it, where the game has a card to post. */
  before: object | undefined;
  after: object;
}

const followUpdate = defineJob(
  "plainUpdate",
  async ({ actor, before, after, asker }: PlainUpdate & { asker: unknown }, sender, request) => {
    requireOwner(actor, sender.user);
    await syncStatusIcons([actor]);
    const model = actorModelOf(actor);
    if (!before || !model) return null;
    const user = sender.user.isGM ? game.users.get(oneLine(valueAt(asker, "user"))) : undefined;
    const transaction = new Transaction(user ? { user, audience: valueAt(asker, "audience") as Audience } : sender);
    const rules = rulesOf(model);
    const { title = "", facts = [] } = rules.describeUpdate?.({ before, after }) ?? {};
    transaction.addPlainUpdate(model, before, after);
    transaction.addFacts(model, ...facts);
    if (rules.engine)
      await play(transaction, model, (world, target) =>
        follow(world, { target, before: before as Bearer, after: after as Bearer, intent: undefined }),
      );
    return commit(transaction, { request, draft: report(title, "heart-pulse", { speaker: actorRef(actor) }) });
  },
);

export function onPlainUpdate(actor: Actor, options: object): void {
  const model = actorModelOf(actor);
  const before = stateBefore(options, actor);
  if (model && !actor.pack && isOwnPlainUpdate(options) && (before ?? hasStaleIcons(actor)))
    void notifyOnError(() => followUpdate({ actor, before, after: model.state(), asker: valueAt(options, ASKED_BY) }));
}

const syncIcons = defineJob("icons", async (actors: Actor[], { user }) => {
  for (const actor of actors) requireOwner(actor, user);
  await syncStatusIcons(actors);
  return null;
});

/** Brings icons into line after a change that no transaction made to these actors. */
export function refreshIcons(actors: Actor[]): void {
  const stale = actors.filter((actor) => actor.isOwner && !actor.pack && hasStaleIcons(actor));
  if (stale.length) void notifyOnError(() => syncIcons(stale));
}
