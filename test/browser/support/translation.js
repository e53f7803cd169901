/** A language in which any English that is left stands out. */
const [LATIN, OTHER] = ["abcdefghijklmnopqrstuvwxyz", "абсдефгнійкӏмпорԛгѕтиѵԝхуз"];
const disguise = (letter) => OTHER[LATIN.indexOf(letter.toLowerCase())];

/** A reviver for `JSON.parse`. */
export const translate = (_key, text) =>
  typeof text === "string" ? text.replace(/{[\w.]+}|[a-z]/gi, (found) => (found[1] ? found : disguise(found))) : text;
