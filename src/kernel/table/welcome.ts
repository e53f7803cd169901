import { audienceFor } from "../chat/audience.ts";
import { button, type CardKind } from "../chat/card-kind.ts";
import { WelcomeModel } from "../data/message.ts";
import { create, update } from "../documents/writes.ts";
import { activeGame, gameOf, games } from "../games.ts";
import { label, labelled, notify, words } from "../language.ts";
import { refuse } from "../rules/refusal.ts";
import { phrase } from "../rules/text.ts";
import { chosenGame } from "../settings.ts";
import { openParty } from "../sheets/party-window.ts";
import { askThen } from "../sheets/prompt.ts";
import { postCard } from "../transactions/actions.ts";
import { flagOf, flagPath } from "../utils/flags.ts";
import { requireGM } from "../utils/permissions.ts";

export const gameChoices = (): Record<string, string> =>
  Object.fromEntries(games().map(({ id, language }) => [id, `${language}.title`]));

const playersWithout = (): User[] => game.users.filter((user) => !user.isGM && gameOf(user.character) !== activeGame());

function askForGame(): Promise<void> {
  return askThen({ title: phrase("KERNEL.Setting.game"), icon: "book", confirm: phrase("KERNEL.save") }, (form) => {
    const options = labelled(gameChoices());
    const id = form.select("game", phrase("KERNEL.Setting.game"), options, activeGame().id, {
      wide: true,
      hint: words("KERNEL.Setting.gameHint"),
    });
    return () => chosenGame.set(id);
  });
}

async function createCharacters(): Promise<void> {
  const [type] = Object.entries(activeGame().actors).find(([, { model }]) => model.isCharacter) ?? [];
  for (const user of playersWithout()) {
    const name = words("KERNEL.Welcome.characterName", { name: user.name });
    const owned = game.actors.find((actor) => actor.type === type && actor.testUserPermission(user, "OWNER"));
    const actor =
      owned ??
      (await create("Actor", {
        name,
        type,
        ownership: {
          default: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED,
          [user.id ?? ""]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER,
        },
      }));
    await update(user, { character: actor.id });
    notify("info", words("KERNEL.Welcome.plays", { name: user.name, actor: actor.name }));
  }
}

const CHARACTERS = "characters";

/** Each player keeps a character for each game, and gets that one back when the world returns to it. */
export async function restoreCharacters(): Promise<void> {
  for (const user of playersWithout()) {
    const owned = game.actors.filter(
      (actor) => gameOf(actor) === activeGame() && actor.testUserPermission(user, "OWNER"),
    );
    const kept = owned.find(({ id }) => id === flagOf(user, `${CHARACTERS}.${activeGame().id}`));
    const wanted = kept ?? (owned.length === 1 ? owned[0] : undefined);
    const left = gameOf(user.character);
    if (left && (wanted ?? flagOf(user, `${CHARACTERS}.${left.id}`) !== user.character?.id))
      await update(user, {
        [flagPath(`${CHARACTERS}.${left.id}`)]: user.character?.id,
        ...(wanted && { character: wanted.id }),
      });
  }
}

const opens = (open: () => unknown) =>
  button<object, null>({
    check: ({ user }) => requireGM(user),
    async ask() {
      await open();
      return null;
    },
  });

export const welcomeCard: CardKind<object> = {
  model: WelcomeModel,
  template: "kernel/welcome",
  awaits: () => "gm",
  buttons: {
    game: opens(askForGame),
    setUp: opens(() => activeGame().setUp?.()),
    party: opens(openParty),
    characters: opens(() =>
      playersWithout().length ? createCharacters() : refuse("KERNEL.Refused.allHaveCharacters"),
    ),
  },
  view: (_card, offer) => ({
    playing: label(`${activeGame().language}.title`),
    chooseGame: offer("game"),
    setUp: activeGame().setUp && offer("setUp"),
    setUpLabel: label(`${activeGame().language}.setUp`),
    characters: offer("characters"),
    party: offer("party"),
  }),
};

export async function postWelcome(): Promise<void> {
  await postCard({ type: "welcome", data: {}, audience: audienceFor("gm") });
}
