import { askThen } from "../../applications/index.ts";
import { button, ChatCard, type Offer } from "../../chat/index.ts";
import { activeGame, gameOf, games } from "../../config/index.ts";
import { actorModelOf } from "../../data/index.ts";
import { i18nText, refuse } from "../../rules/index.ts";
import { postCard } from "../../transactions/index.ts";
import {
  audienceFor,
  chosenGame,
  create,
  flagOf,
  flagPath,
  localize,
  localizeAll,
  localizeIfKey,
  notify,
  requireGM,
  update,
} from "../../utils/index.ts";
import { openAdventure } from "../adventure/index.ts";
import { openParty } from "../party/index.ts";

export const gameChoices = (): Record<string, string> =>
  Object.fromEntries(games().map(({ id, language }) => [id, `${language}.title`]));

const playersWithout = (): User[] => game.users.filter((user) => !user.isGM && gameOf(user.character) !== activeGame());

function askForGame(): Promise<void> {
  return askThen({ title: i18nText("KERNEL.Setting.game"), icon: "book", confirm: i18nText("KERNEL.save") }, (form) => {
    const options = localizeAll(gameChoices());
    const id = form.select("game", i18nText("KERNEL.Setting.game"), options, activeGame().id, {
      wide: true,
      hint: localize("KERNEL.Setting.gameHint"),
    });
    return () => chosenGame.set(id);
  });
}

async function createCharacters(): Promise<void> {
  const [type] = Object.entries(activeGame().actors).find(([, { model }]) => model.isCharacter) ?? [];
  for (const user of playersWithout()) {
    const name = localize("KERNEL.Welcome.characterName", { name: user.name });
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
    notify("info", localize("KERNEL.Welcome.plays", { name: user.name, actor: actor.name }));
  }
}

const CHARACTERS = "characters";

/** Each player keeps a character for each game, and gets that one back when the world returns to it. */
export async function restoreCharacters(): Promise<void> {
  for (const user of playersWithout()) {
    const owned = game.actors.filter(
      (actor) =>
        gameOf(actor) === activeGame() && !actorModelOf(actor)?.kind.isPlace && actor.testUserPermission(user, "OWNER"),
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
    lasts: true,
    check: ({ user }) => requireGM(user),
    async ask() {
      await open();
      return null;
    },
  });

export class WelcomeCard extends ChatCard {
  static override template = "kernel/welcome-card";

  override waitsFor(): "gm" {
    return "gm";
  }

  static override buttons = {
    game: opens(askForGame),
    setUp: opens(() => activeGame().setUp?.()),
    party: opens(openParty),
    adventure: opens(openAdventure),
    characters: opens(() =>
      playersWithout().length ? createCharacters() : refuse("KERNEL.Refused.allHaveCharacters"),
    ),
  };

  override view(offer: Offer): object {
    return {
      playing: localizeIfKey(`${activeGame().language}.title`),
      chooseGame: offer("game"),
      setUp: activeGame().setUp && offer("setUp"),
      setUpLabel: localizeIfKey(`${activeGame().language}.setUp`),
      characters: offer("characters"),
      party: offer("party"),
      adventure: activeGame().adventure && offer("adventure"),
    };
  }
}

export async function postWelcome(): Promise<void> {
  await postCard({ type: "welcome", data: {}, audience: audienceFor("gm") });
}
