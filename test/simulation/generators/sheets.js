/** What is done on an actor's sheet: its buttons, typing into it, and dropping things on it. */
import { isSecret } from "../worlds/secrets.js";
import { treasure } from "./treasure.js";

/** These change only what the window shows. */
const ONLY_LOOKING =
  /^(open|unfold|toggleEditing|browse|pick|tab|close|edit|copy|config|show(Portrait|Token)|toggleControls|toggleGoods|scene|\w+Effect$(?<!(give|end)Effect))/;
/** These are Foundry's own writes, or end in one. */
const FOUNDRYS = ["addItem", "deleteItem", "joinCombat", "stronger", "weaker"];
/** Each of these opens on one state of the character, so two users who confirm it mean the same thing. */
const SHARED = ["levelUp", "build", "takeReadyMade"];

const itemId = (test) => (c, actor) =>
  c.one(actor.items.filter((item) => test(item) && !(c.isGM && isSecret(item)))).id;
const ofType = (...types) => itemId(({ type }) => types.includes(type));
const goods = itemId(({ system }) => "quantity" in system);
const listed =
  (field, key = "id") =>
  (c, { system }) =>
    c.one(system[field] ?? [])[key];
const actionKind = (c) => c.one(["major", "minor", "reaction"]);

/** The `data-key` of each control that has one. */
const KEYS = {
  useItem: (c, actor) => c.one(actor.sheet.usableItems()).id,
  showInChat: itemId(() => true),
  deleteItem: itemId(() => true),
  addItem: (c) => c.one(Object.entries(c.rules.items).filter(([, model]) => !model.isInternal))[0],
  equip: goods,
  giveItem: goods,
  disguiseItem: goods,
  revealItem: goods,
  identifyItem: goods,
  salvage: ofType("weapon", "armor", "gear"),
  endEffect: itemId(({ system }) => "startedAt" in system),
  roll: (c) => c.one(Object.keys(c.rules.rollNames())),
  ride: (c, { system }) => c.one(system.movement === undefined ? [] : system.companions),
  removeCompanion: (c, { system }) => c.one(system.companions),
  addRow: () => "companions",
  removeRow: (c, { system }) => `companions.${c.one([...system.companions.keys()])}`,
  spend: actionKind,
  regain: actionKind,
  useTool: () => "0",
  stopSustaining: listed("sustained"),
  treat: (c, actor) => (c.rules.id === "terraMagia" ? ofType("injury")(c, actor) : ""),
  swap: ofType("injury"),
  fit: ofType("mod"),
  finish: ofType("project"),
  endCondition: (c) => c.one(["fallen", "poisoned", "bleed"]),
  pass: listed("invokes", "key"),
  discard: listed("invokes", "key"),
  lastNight: ofType("terrinFormula"),
  addSource: () => "twilight",
  removeSource: listed("sources"),
  removeAspect: listed("aspects"),
  end: (c) => c.one(["scene", "scene", "session"]),
};

function chooseClick(c, actor, wanted = () => true) {
  const action = c.one(
    Object.keys(actor.sheet.options.actions).filter(
      (name) => !ONLY_LOOKING.test(name) && name !== "addRow" && wanted(name),
    ),
  );
  if (/stash|shop/.test(action) && !c.actors.some(({ system }) => system.kind.isPlace)) c.giveUp();
  // A GM who hands over or shows what a hidden actor has is telling, and not leaking.
  if (c.isGM && isSecret(actor) && /give$|giveItem|show|stash|visit|loot|shop|shareOut|identify/.test(action))
    c.giveUp();
  return { actor, action, key: { asText: KEYS[action]?.(c, actor) ?? "" }, skip: c.random.chance(0.5) };
}

const click = {
  isClick: true,
  isShared: ({ action }) => SHARED.includes(action),
  act: ({ bench }, { actor, action, key, skip }) => bench.click(actor.sheet, action, { key }, { shiftKey: skip }),
};
const isOurs = (name) => !FOUNDRYS.includes(name);

/** Each number that the sheet lets its owner type. */
function typedPaths(specs, prefix = "") {
  return Object.entries(specs).flatMap(([key, spec]) =>
    spec.kind === "group"
      ? typedPaths(spec.fields, `${prefix}${key}.`)
      : spec.kind === "integer" && spec.count
        ? prefix + key
        : [],
  );
}

export const sheets = {
  ...treasure,
  sheetButton: { ...click, weight: 26, choose: (c) => chooseClick(c, c.own(), isOurs) },
  useItem: { ...click, weight: 16, choose: (c) => chooseClick(c, c.own(), (name) => name === "useItem") },
  build: {
    ...click,
    weight: 2,
    choose: (c) =>
      chooseClick(
        c,
        c.own(({ system }) => system.isBlank),
        (name) => SHARED.includes(name),
      ),
  },
  levelUp: {
    ...click,
    choose: (c) =>
      chooseClick(
        c,
        c.own(({ hasPlayerOwner }) => hasPlayerOwner),
        (name) => name === "levelUp",
      ),
  },
  letGo: {
    ...click,
    choose: (c) =>
      chooseClick(
        c,
        c.own(({ system }) => system.companions.length || system.invokes?.length),
        (name) => ["removeCompanion", "discard"].includes(name),
      ),
  },
  rollTogether: {
    games: ["terraMagia", "titanMage", "magitech"],
    choose(c) {
      const tokens = c.several(() => c.token(({ isOwner, actor }) => isOwner && actor.hasPlayerOwner), 5);
      return tokens.length > 1 ? { tokens, ...chooseClick(c, tokens[0].actor, (name) => name === "roll") } : c.giveUp();
    },
    act(globals, { tokens, ...clicked }) {
      for (const { object } of tokens) object?.control({ releaseOthers: false });
      return click.act(globals, { ...clicked, skip: false });
    },
  },
  otherSheetButton: {
    ...click,
    weight: 4,
    choose: (c) =>
      chooseClick(c, c.one(c.actors.filter(({ system: { kind } }) => kind.isPlace || kind.isInternal)), (name) =>
        /^(visit|shareOut|fill|toggleOpen|start|end|\w+(Source|Aspect))$/.test(name),
      ),
  },
  plainButton: { ...click, isFoundrys: true, choose: (c) => chooseClick(c, c.own(), (name) => !isOurs(name)) },
  type: {
    weight: 3,
    choose(c) {
      const actor = c.own(({ isOwner }) => isOwner);
      const { kind } = actor.system;
      const path = c.one([...kind.bars.map((bar) => `${bar}.value`), ...typedPaths(kind.specs), "turns"]);
      return { actor, path, text: path === "turns" ? String(c.number(3)) : c.one(["+", "-", ""]) + c.number(9) };
    },
    act: (_, { actor, path, text }) =>
      actor.sheet._onChangeForm({}, { target: { name: `system.${path}`, value: text, closest() {} } }),
  },
  dropItem: {
    weight: 5,
    choose(c) {
      const types = Object.entries(c.rules.items)
        .filter(([, model]) => !model.isInternal)
        .map(([type]) => type);
      const held = () => c.one(c.one(c.actors).items.filter((item) => !(c.isGM && isSecret(item))));
      return { actor: c.own(), item: c.random.chance(0.6) ? c.listed(types) : held(), skip: c.random.chance(0.6) };
    },
    act: (_, { actor, item, skip }) => item.actor === actor || actor.sheet._onDropItem({ shiftKey: skip }, item),
  },
  dropActor: {
    choose: (c) => ({
      actor: c.own(),
      dropped: c.known(
        (one) => !isSecret(one) && !one.system.kind.isCharacter && !one.items.some(isSecret) && one.system.turns === 1,
      ),
    }),
    act: (_, { actor, dropped }) => actor.sheet._onDropActor({}, dropped),
  },
  toggleStatus: {
    weight: 2,
    isFoundrys: true,
    choose: (c) => ({
      actor: c.own(({ isOwner }) => isOwner),
      id: c.one([...c.tab.globals.CONFIG.statusEffects].filter(({ hud }) => hud !== false)).id,
    }),
    act: (_, { actor, id }) => actor.toggleStatusEffect(id),
  },
};
