/** A button acts once, and is gone when its moment is over or it could do nothing. An open row survives Next turn. */
import { offersOn } from "../generators/cards.js";
import { isPlayer } from "../simulated-table.js";
import { hasKind, idIn, soleResult, wasDone } from "./rounds.js";

const HALF_AN_HOUR = 30 * 60;

/** These change a setting on the card, open a window, or are paid for each time. Every other button acts once. */
const REPEATS =
  /^(welcome\.|\w+\.(threshold|difficulty|halve|double|adjust|waive|oppose|addTargets|favor|invoke|empower|\w+Rune)$|magitech\w+\.(reroll|force)$|strike\.rerollAnswer|titanRespite\.roll)/;
/** These are for the GM to settle at leisure, or have a day of their own. Every other button passes. */
const LASTS =
  /^(\w+\.undo|welcome\.|vigil\.|missedTurns\.|fightEnd\.(award|share)|magitechFlaw\.|titanRespite\.|(check|titanCheck|magitechCheck)\.(threshold|difficulty))/;
/** These only change how hard a hit lands. */
const NEEDS_A_HIT =
  /^(strike\.(rerollDamage|halve|double)|magitechAttack\.(force|avoid|waive)|titanDeed\.(feintStrike|soleBadGuy|powerStrike|\w+Rune))$/;

const buttonsOn = (globals, card) =>
  offersOn(globals, card).flatMap(({ button }) => (button ? `${card.type}.${button}` : []));
const isHeldUp = ({ system }) => system.records.some(({ questions }) => questions?.some(({ holds }) => holds));
/** A row that has settled can be worked again, and one that is withheld or in line can still be applied by itself. */
const hasHit = ({ system }) =>
  system.rows.some(({ applied, waits }) => (applied && system.settles) || ["fallen", "queue"].includes(waits));

function canApply({ game, source }, card) {
  const { checkedPress } = source("kernel/chat/index.ts");
  return (
    Boolean(card.system.kind?.buttons.apply) &&
    source("kernel/rules/refusal.ts").passes(() => checkedPress(card.system, "apply", "all", game.user))
  );
}

function checkOnce(played, broken) {
  const result = soleResult(played);
  if (result && hasKind(played, "press") && /do not own/.test(result.warning))
    broken("refused", `${result.step.args.button} was on offer, and is refused: ${result.warning}`);
  const uses = played.cards.filter(
    (id) => !played.before.snapshot.lists.messages.has(id) && played.after.lists.messages.get(id).type === "titanDeed",
  ).length;
  if (result && hasKind(played, "suggestion") && uses > 1)
    broken("once", `${result.step.args.tool} acted ${uses} times.`);
  if (!result || !wasDone(result) || !hasKind(played, "press", "suggestion") || !played.jobs.length) return;
  const { card: uuid, button, key, tool, alike = 1 } = result.step.args;
  const { globals } = result.tab;
  const card = globals.game.messages.get(idIn(uuid));
  const name = `${card.type}.${button}`;
  const isOffered =
    offersOn(globals, card).filter((offer) =>
      tool ? offer.tool === tool : offer.button === button && offer.key === key,
    ).length >= alike;
  // Outside a fight an effect's check can be tried again at once.
  if (tool?.startsWith("Shake off") && !globals.game.combats.has(card.system.fight)) return;
  // A suggestion that only opens a window, or a level that has been earned twice, is rightly still there.
  if (
    isOffered &&
    (tool
      ? played.jobs.some((job) => /attack|use|check|roll/.test(job.name)) && card.type !== "dying"
      : !REPEATS.test(name))
  )
    broken("once", `${tool ?? name} is still on offer after it has acted.`);
  if (button && !played.cards.length && !played.changes.length)
    broken("idle", `${name} was on offer, and did nothing.`);
}

/** Feint Strike is for a target who is flanked, so it goes when the card is turned on one who is not. */
function checkPosition({ source, fromUuidSync }, card, names, broken) {
  const { who, rows } = card.system;
  const model = (ref) => fromUuidSync(ref.uuid)?.system;
  const targets = rows
    .filter(({ removed }) => !removed)
    .map((row) => ({ model: model(row.who), token: row.who.token && fromUuidSync(row.who.token) }));
  for (const feature of ["feintStrike", "soleBadGuy"].filter((one) => names.includes(`titanDeed.${one}`)))
    if (
      model(who) &&
      targets.every((one) => one.model) &&
      !source("games/titan-mage/actions/position.ts").fitsPosition(feature, model(who), targets)
    )
      broken("futile", `${feature} is on offer against a target that it does not fit.`);
}

export const offersPass = (table, broken) => {
  /** For each card, the clock and the running fights and Terrin scenes when it was posted. */
  const moments = new Map();
  let open = [];
  const runningIn = (snapshot) => [
    ...snapshot
      .ofType("Combat")
      .filter(({ data }) => data.round > 0)
      .map(({ uuid }) => uuid),
    ...snapshot
      .ofType("Actor")
      .filter(({ data }) => data.system.running)
      .map(({ uuid }) => uuid),
  ];

  return (played) => {
    const { after, before, cards, changes } = played;
    const running = runningIn(after);
    const wasRunning = runningIn(before.snapshot);
    const fighters = (combat) =>
      after
        .ofType("Combatant")
        .filter(({ parent }) => parent === combat)
        .map(({ data }) => after.documents.get(`Scene.${data.sceneId}.Token.${data.tokenId}`))
        .filter(Boolean)
        .map((token) => after.actorOf(token));
    for (const id of cards.filter((one) => !moments.has(one))) {
      const text = JSON.stringify(after.lists.messages.get(id).system.rows ?? after.lists.messages.get(id).system);
      const isPartOf = (uuid) =>
        !before.snapshot.lists.messages.has(id) &&
        wasRunning.includes(uuid) &&
        (uuid.startsWith("Actor") || fighters(uuid).some((actor) => text.includes(`"uuid":"${actor}"`)));
      moments.set(id, { time: after.time, running: running.filter(isPartOf), isOver: false });
    }
    checkOnce(played, broken);

    const sole = soleResult(played);
    if (
      hasKind(played, "applyKey") &&
      sole?.warning &&
      !changes.length &&
      !played.jobs.length &&
      table.gm === sole.tab &&
      open.some((id) => sole.tab.globals.game.messages.get(id)?.visible) &&
      /no longer|no card|closed/i.test(sole.warning)
    )
      broken("key", `Y is refused while a row is open: ${sole.warning}`);
    if (!table.gm) return void (open = []);

    const { globals } = table.gm;
    const cardOf = (id) => globals.game.messages.get(id);
    const isTold =
      table.openSeats.some((seat) => !isPlayer(seat) && table.seats.get(seat).notices.length) ||
      cards.some((id) => !before.snapshot.lists.messages.has(id) && cardOf(id).whisper.length);
    const ended = [];
    for (const [id, moment] of moments) {
      const isOver =
        after.time >= moment.time + HALF_AN_HOUR ||
        (moment.running.length > 0 && moment.running.every((uuid) => !running.includes(uuid)));
      if (isOver && !moment.isOver && cardOf(id) && !hasKind(played, "undo", "undoKey", "previousTurn")) ended.push(id);
      moment.isOver = isOver;
    }
    const player = table.seats.get(table.openSeats.find(isPlayer));
    for (const id of ended)
      for (const viewer of [table.gm, player].filter(Boolean))
        for (const name of buttonsOn(viewer.globals, viewer.globals.game.messages.get(id)).filter(
          (one) => !LASTS.test(one),
        ))
          broken("passes", `${name} is still on offer after its fight, its scene or its half hour.`);
    const hasTargets = (id) => cardOf(id).system.rows?.every(({ who }) => globals.fromUuidSync(who.uuid)) ?? true;
    // A card that an undo has opened again is not reported twice.
    const isNews = (id) =>
      open.includes(id) && !before.snapshot.lists.messages.get(id).system.wasLeftOpen && hasTargets(id);
    if (sole && before.seats.some((seat) => !isPlayer(seat)) && !isTold && ended.some(isNews))
      broken("word", "An open row closed without a word to the GM.");

    const mayBeFutile = (card) =>
      card.system.rows && (card.type === "titanDeed" ? card.system.rerolls.length : !canApply(globals, card));
    for (const card of cards.map(cardOf).filter(mayBeFutile)) {
      const names = buttonsOn(globals, card);
      // A button that went with a secret would give it away, and an attack whose target was removed can get another.
      const rows = card.blind ? [] : (card.system.rows ?? []);
      const isAimed =
        rows.length > 0 &&
        rows.every(
          ({ who, targetRolls, removed }) =>
            !removed && !who.hidden && !targetRolls?.defence?.audience.whisper.length && globals.fromUuidSync(who.uuid),
        );
      for (const name of names.filter((one) => NEEDS_A_HIT.test(one)))
        if (isAimed && !isHeldUp(card) && !canApply(globals, card) && !hasHit(card) && card.system.damage !== null)
          broken("futile", `${name} is on offer, and nobody is hit.`);
      if (card.type === "titanDeed") checkPosition(globals, card, names, broken);
    }

    const isTurn = sole && hasKind(played, "nextTurn");
    const wasOpen = open;
    const isWithheld = ({ system }) => system.rows?.some(({ waits, applied }) => waits === "fallen" && !applied);
    // A row that the GM has undone can be applied again, but nothing waits for that.
    const isTakenBack = ({ system }) => system.rows?.every(({ waits, applied }) => applied || waits === "undone");
    const stillOpen = (id) => cardOf(id) && cardOf(id).type !== "base" && canApply(globals, cardOf(id));
    const isTouched = (id) =>
      cards.includes(id) ||
      ended.includes(id) ||
      isTurn ||
      changes.some(({ type, to }) => type === "Actor" && !to) ||
      !cardOf(id);
    open = [...new Set([...open, ...cards])].filter((id) => !isTouched(id) || stillOpen(id));
    const lost = wasOpen.filter(
      (id) =>
        !open.includes(id) &&
        !moments.get(id).isOver &&
        cardOf(id) &&
        !isWithheld(cardOf(id)) &&
        !changes.some(({ type, to }) => type === "Actor" && !to),
    );
    if (isTurn && lost.length) broken("survives", "An open row did not survive Next turn.");
    if (
      isTurn &&
      wasDone({ ...sole, warning: "" }) &&
      open.some(
        (id) =>
          wasOpen.includes(id) &&
          !isTakenBack(cardOf(id)) &&
          moments.get(id).isFresh !== false &&
          moments.get(id).running.join() === sole.step.args.combat,
      ) &&
      !isTold
    )
      broken("word", "The turn passed over an open row without a word to the GM.");
    if (changes.some(({ type }) => type === "Combat") || hasKind(played, "arrive") || played.closed.length)
      for (const [id, moment] of moments) if (before.snapshot.lists.messages.has(id) || !sole) moment.isFresh = false;
  };
};
