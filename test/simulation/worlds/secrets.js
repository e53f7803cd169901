/** What is planted in a world for the players never to come by. Each has a word in it that nothing else has. */

/** In the name of every actor, token and item that the GM keeps hidden for good. */
export const SECRET = "Secret";
/** In a secret block of a description. */
export const WHISPER = "Psst";
/** The boss's HP, which is like no other number at the table. */
export const BOSS_HP = 8_642;

export const SECRET_BLOCK = `<p>Plain to see.</p><section class="secret" id="secret-1"><p>${WHISPER}</p></section>`;

export const isSecret = (document) =>
  [document, document.token, document.parent].some((one) => one?.name?.includes(SECRET));
