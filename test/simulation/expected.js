/**
 * The parts of the promises that are known not to hold yet, by promise and rule. A history counts them and goes on.
 * `test/table/known-faults.test.js` has short examples, each of which fails once it is mended.
 */
export const EXPECTED = {
  "Time is exact: ticks": "An effect of N rounds ticks more or less often, by when it was given.",
  "Time is exact: areaRounds": "A lasting area ends at the top of a round.",
  "Time is exact: putInArea": "A token that is put down inside a lasting area is not caught.",
  "Time is exact: summonsPlace": "A summon can come before its summoner.",
  "Time is exact: turnsARound": "A change of Turns a round does not reach a fight that is under way.",
  "Time is exact: shortened": "An effect that is given again ends with its last source, and not with its longest.",
  "Nothing is left: castingWithoutEffect": "A second casting takes over the first one's effect.",
  "Nothing is left: effectOverwritten": "An effect replaces another of the same name.",
  "Nothing is left: summonWithoutCause": "A summon outlives its summoner's token.",
  "Nothing is left: causeWithoutSummon": "A summoner's effect outlives the token that it keeps.",
  "Nothing is left: summonOutOfFight": "A summon misses the tracker if the writer's tab closes.",
  "Nothing is left: combatantCutOff": "A token that has gone stays in the tracker if the tab that deleted it closes.",
  "Nothing is left: iconAwaitsTurn":
    "In an effect's last round its icon is wrong until the next turn, if the clock or the tracker is changed by hand.",
  "Serial: twoImports": "Two GMs who import one list at the same moment each make its entries.",
  "Serial: soulsWithNoGM": "A death with no GM online gives no soul to another player's Harvester.",
  "Serial: baseAndToken":
    "If one action hits a sidebar actor and its unlinked token, and the tab closes, the token can be hit twice.",
  "Undo is true: effects": "Effects and areas are put back as values, and are not worked again.",
  "Undo is true: pinned": "A value that Undo puts back on an unlinked token no longer follows its sidebar actor.",
  "Undo is true: reliedOn": "A record does not say which state its roll relied on.",
};
