name: "Titan Mage: rules reference"
pages:
  - name: Dice and checks
    type: text
    text:
      content: >-
        <p>All rounding is upward. A check is a d12 + a stat, and succeeds at or above its difficulty: Trivial
        0, Simple 5, Tough 10, Challenging 15, Heroic 20. A link rolls one: [[/check reflex tough]].</p>

        <p>A tilde roll, such as ~(d4,d6), is the difference between two dice. Type it in chat as /r ~(d4,d6)
        + Reflex/2.</p>
  - name: Combat
    type: text
    text:
      content: >-
        <p>Higher Reflex acts first. A turn has a major and a minor action, and the major can be traded for a
        second minor.</p>

        <ul><li>Major: Weapon Attack, Spell Cast, Block, or Defend an incapacitated ally.</li><li>Minor:
        Movement, a minor spell, an offhand attack, Quaff, Reload, Swap Held Equipment, or Hold.</li></ul>

        <p>A weapon's dice are pure damage, which nothing reduces. What it adds is physical, which defense
        reduces. Spells deal magic damage, which magic resistance reduces. A d20 at or below your Presence
        doubles the physical part.</p>

        <em>Ruling:</em> attacks always hit, and offhand dice are physical.
  - name: Going down
    type: text
    text:
      content: >-
        <p>At 0 HP a character is incapacitated and rolls on
        @UUID[Compendium.terra-magia.titan-tables.RollTable.wounds0000000000]{the wound table}, and again for
        each attack on them. The same wound twice kills, except Lucky Save. They get up at 0 HP when the fight
        ends, or at 1 HP when revived.</p>

        <em>Ruling:</em> a foe dies at 0 HP, and only the GM removes a wound.
  - name: Recovery and towns
    type: text
    text:
      content: >-
        <p>A respite takes 4 hours, once a day. After it, roll respite dice (d6) one by one, and give each to
        HP or MP. You have as many as your level between full recoveries, each of which takes a week in
        town.</p>

        <p>A month in town costs 10, 25, 50, 100 or 200 shells, by station. Training for a level has its own
        price and no living expenses. A pearl is 100 shells and a black pearl 1,000.</p>

        <p>You can carry one armor, four hands' worth of weapons and shields, and eight potions.</p>
  - name: Licence
    type: text
    text:
      content: <p>Titan Mage content is adapted from Titan Mage by goubew (https://titanmage.com,
        https://github.com/goubew/titan-mage), licensed under CC BY-NC-SA 4.0
        (https://creativecommons.org/licenses/by-nc-sa/4.0/). It has been reworded and rulings have been
        added. The adapted content is offered under the same licence and is not endorsed by the author.</p>
