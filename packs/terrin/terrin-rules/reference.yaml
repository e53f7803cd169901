name: "Terrin: rules reference"
pages:
  - name: Rolls
    type: text
    text:
      content: >-
        <p>This is an unofficial summary of the mechanics, in our own words.</p>

        <p>Roll four Fate dice and add a skill. Against a difficulty or another roll, less fails, equal ties,
        1 or 2 more succeeds, and 3 more succeeds with style. Every roll overcomes, creates an advantage,
        attacks or defends. A link rolls one: [[/check notice good]].</p>

        <p>After the dice, invoke an aspect for +2 or a reroll. That costs a fate point, once for each aspect,
        or a free invoke. Then press Resolve. Accepting a compel earns a fate point, and refusing costs
        one.</p>
  - name: Harm
    type: text
    text:
      content: <p>Absorb a hit with at most one stress box and any free consequences, or be taken out. Whoever
        inflicts a consequence gets a free invoke on it. Conceding before a roll earns a fate point, and one
        for each consequence from the conflict. Stress clears when the conflict ends. A treated consequence
        clears after a whole scene, game session or scenario.</p>
  - name: Essence
    type: text
    text:
      content: >-
        <p>A scene's Essence is rated from +2 to +8. Times of power, large fires, crowds and sacrifices are
        its sources. Two equal sources merge into one that is 2 higher, and only the highest counts.</p>

        <em>Ruling:</em> the lowest pair merges first, and using magic never lowers the rating by itself.
  - name: The five magics
    type: text
    text:
      content: >-
        <p>Sorcery, Seeing and Enchanting each cost 1 Refresh and a stunt slot. Alchemy and Ritual Magic each
        need an aspect that tells of them.</p>

        <ul><li>A Sorcerer needs Essence, can fill a consequence slot to channel some, and gains free invokes
        when it rises.</li><li>A Seer's powers each have their own need.</li><li>An Enchanter pays a fate
        point to add the Essence rating to a roll that involves an artifact.</li><li>An Alchemist tries one
        infusion at each time of power, and keeps two.</li><li>A ritual needs Preparation Aspects of half its
        rating, and Essence of at least its rating.</li></ul>
  - name: Licence
    type: text
    text:
      content: <p>This work is based on Fate Core System and Fate Accelerated Edition (found at
        http://www.faterpg.com/), products of Evil Hat Productions, LLC, developed, authored, and edited by
        Leonard Balsera, Brian Engard, Jeremy Keller, Ryan Macklin, Mike Olson, Clark Valentine, Amanda
        Valentine, Fred Hicks, and Rob Donoghue, and licensed for our use under the Creative Commons
        Attribution 3.0 Unported license (http://creativecommons.org/licenses/by/3.0/).</p>
