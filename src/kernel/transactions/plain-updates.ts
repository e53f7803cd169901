/** A module's plain update is written by its caller, and the writer adds what follows from it. */
import type { Audience } from "../chat/audience.ts";
import { isOwnPlainUpdate, stateBefore } from "../data/plain-update.ts";
import { hasStaleIcons, syncStatusIcons } from "../documents/status-icons.ts";
import { gameOf } from "../games.ts";
import { attempt } from "../language.ts";
import { actorModelOf } from "../models/actor-model.ts";
import { oneLine } from "../rules/entry.ts";
import { valueAt } from "../rules/values.ts";
import { requireOwner } from "../utils/permissions.ts";
import { commit } from "./commit.ts";
import { defineJob } from "./requests.ts";
import { type Requester, Transaction } from "./transaction.ts";

interface PlainUpdate {
  actor: Actor;
  /** The states on either side of it, where the game has a card to post. */
  before: object | undefined;
  after: object;
}

/** The option that names the user for whom the writer made a plain update. */
const ASKED_BY = "terraMagiaAskedBy";

export const askedBy = ({ user, audience }: Requester): object => ({ [ASKED_BY]: { user: user.id, audience } });

const follow = defineJob(
  "plainUpdate",
  async ({ actor, before, after, asker }: PlainUpdate & { asker: unknown }, sender, request) => {
    requireOwner(actor, sender.user);
    await syncStatusIcons(actor);
    const model = actorModelOf(actor);
    if (!before || !model) return null;
    const user = sender.user.isGM ? game.users.get(oneLine(valueAt(asker, "user"))) : undefined;
    const transaction = new Transaction(user ? { user, audience: valueAt(asker, "audience") as Audience } : sender);
    transaction.recall(model, before, after);
    return commit(transaction, {
      request,
      draft: await gameOf(actor)?.afterUpdate?.(transaction, actor, before, after),
    });
  },
);

export function onPlainUpdate(actor: Actor, options: object): void {
  const model = actorModelOf(actor);
  const before = stateBefore(options, actor);
  if (model && !actor.pack && isOwnPlainUpdate(options) && (before ?? hasStaleIcons(actor)))
    void attempt(() => follow({ actor, before, after: model.state(), asker: valueAt(options, ASKED_BY) }));
}
