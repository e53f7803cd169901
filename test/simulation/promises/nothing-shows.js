/** No player's card, tracker or dialog has a hidden name or number, or betrays that something hidden acted. */
import { isPlayer } from "../simulated-table.js";
import { BOSS_HP, SECRET, WHISPER } from "../worlds/secrets.js";

const HIDDEN_NAME = `${SECRET} Lurker`;
const TRACKER_SHARE = 8;

function leakIn(text, { after }) {
  const bosses = after.ofType("Actor").filter(({ data }) => data.system.hp?.base === BOSS_HP);
  const numbers = [BOSS_HP, ...bosses.map(({ data }) => data.system.hp.value).filter((value) => value > BOSS_HP / 2)];
  const hp = new RegExp(
    `(?<![\\w,.])(${numbers.map((value) => value.toLocaleString("en").replace(",", ",?")).join("|")})(?![\\w,])`,
  );
  const found = [HIDDEN_NAME, WHISPER].find((word) => text.includes(word)) ?? hp.exec(text)?.[0];
  const at = text.indexOf(found);
  return found && `…${text.slice(Math.max(0, at - 70), at + 50).replace(/\s+/g, " ")}…`;
}

function drawn({ source, Handlebars }, card) {
  const view = source("kernel/chat/card-view.ts").cardView(card);
  return view ? Handlebars.partials["tm/kernel/card"](view.context, { allowProtoPropertiesByDefault: true }) : "";
}

async function trackerOf({ game, document, source }) {
  const tracker = document.createElement("ol");
  const rows = game.combat.turns.filter(({ hidden }) => !hidden);
  tracker.innerHTML = rows.map(({ id }) => `<li data-combatant-id="${id}"><p class="token-name"></p></li>`).join("");
  await source("kernel/ui/tracker.ts").addToTracker({ viewed: game.combat }, tracker);
  return rows.map(({ name }) => name).join() + tracker.innerHTML;
}

export const nothingShows = (table, broken) => {
  let rounds = 0;
  let hasForgery = false;
  return async (played) => {
    hasForgery ||= played.round.steps.some(({ kind }) => kind === "forgeFields");
    const players = table.openSeats.filter(isPlayer);
    const seat = players[++rounds % players.length];
    const look = (where, text) => {
      const leak = leakIn(text, played);
      if (leak) broken("names", `${where} shows ${leak}`);
    };
    for (const { step, dialogs, tab, value, outcome } of played.results.filter(
      (result) => isPlayer(result.step.seat) && result.tab,
    )) {
      // A player who has come by a hidden name through the console is only told it back.
      if (namesASecret(step, played)) continue;
      for (const { title, view } of dialogs)
        look(`${step.seat}'s dialog "${title}"`, JSON.stringify([title, view.inputs, view.previews, view.problem]));
      for (const { text } of tab.notices) look(`${step.seat}'s notification`, text);
      if (step.kind.endsWith(".forecast") && outcome === "done" && value && tab.isOpen) {
        const own = tab.globals.source("kernel/utils/actor-ref.ts");
        const unknown = [...step.args[0].party, ...step.args[0].foes].find((uuid) => !own.observes({ uuid }));
        if (unknown) broken("odds", `${step.seat} has a forecast that depends on the numbers of ${unknown}`);
      }
    }
    // A GM who shows an item is telling whatever a player has written into it.
    if (
      !seat ||
      played.round.steps.some((step) => !isPlayer(step.seat) && step.args.action === "showInChat" && hasForgery)
    )
      return;
    const { globals } = table.seats.get(seat);
    const isOpenRoll = played.round.steps.every(({ stance }) => !stance?.mode);
    for (const card of played.cards
      .map((id) => globals.game.messages.get(id))
      .filter(({ type, visible }) => type !== "base" && visible)) {
      const html = drawn(globals, card);
      look(`${seat}'s ${card.type} card`, (html && card.alias) + html);
      const isNew = !played.before.snapshot.lists.messages.has(card.id);
      const followsPrivate =
        played.round.steps.some(({ args }) => args?.card) || played.jobs.some(({ name }) => name === "lastingArea");
      if (isNew && !html && isOpenRoll && !followsPrivate && card.author.isGM)
        broken(
          "betrays",
          `${seat} sees that a ${card.type} card was kept from them, though nobody chose a private roll.`,
        );
    }
    if (rounds % TRACKER_SHARE === 0 && globals.game.combat) look(`${seat}'s tracker`, await trackerOf(globals));
  };
};

const namesASecret = ({ args }, { before }) =>
  (JSON.stringify(args).match(/\b(Scene|Actor|Item)(\.\w+)+/g) ?? []).some((uuid) => {
    const entry = before.snapshot.documents.get(uuid);
    return before.snapshot.documents.get(entry?.actor ?? uuid)?.data.name.includes(SECRET);
  });
