name: "Terra Magia: rules reference"
pages:
  - name: Checks
    type: text
    text:
      content: >-
        <p>This is an unofficial summary in our own words. Where the book is silent, our own decision is
        marked as a ruling.</p>

        <p>Roll a d20, add a stat, and add a d4 for each rank in the skill. Reaching the threshold succeeds:
        Easy 10, Average 15, Hard 20, Extreme 25. The distance from it is your degrees of success or
        failure.</p>

        <p>Each advantage adds a d4 and each disadvantage removes one. Below none, the d4s are subtracted. In
        an opposed roll, more degrees of success win.</p>

        <em>Ruling:</em> fractions round up once, a natural 1 or 20 means nothing, and Willpower is Endurance
        with Mental Fortitude.

        <p>A link in any journal rolls a check: [[/check sneak hard]].</p>
  - name: Terra Tokens
    type: text
    text:
      content: >-
        <p>Each player gains one at the start of a game session.</p>

        <ul><li>1: reroll the die and keep the higher, or 2 once you know that it failed</li><li>3: one more
        advantage on a skill check</li><li>1: become stable while dying, or 3 to get up with 1 HP</li><li>3: a
        flashback</li><li>The GM's price: a new fact in the story</li></ul>

        <em>Ruling:</em> a roll is rerolled once at most, and the stable get up for 2.
  - name: Combat
    type: text
    text:
      content: >-
        <p>Engagement is d20 + Swiftness + Intuition. A turn has three Major actions, one Minor and one
        Reaction, and a slower one can pay for a quicker.</p>

        <p>Armor Rating raises the threshold to hurt its wearer, and Armor Penetration cancels it. Meeting the
        threshold exactly is a glancing hit, for half damage. Damage empties VP before HP.</p>

        <em>Ruling:</em> an attack costs a Major and starts from Average. A Block or Dodge costs a Reaction
        and is rolled against Average: more degrees than the attack avoid it, and as many make it glance.
        Resistance halves and weakness doubles.

        <p>Only a shield or a weapon made for it blocks energy. Air adds 1d6 to fire, and water halves it:
        [[/damage 2d6 fire]].</p>
  - name: Ailments
    type: text
    text:
      content: >-
        <p>Severity adds up: minor from 1, moderate from 5, major from 10. An Average Stamina check takes its
        degrees off incoming severity.</p>

        <ul><li>Exhaustion costs the Minor action, then a Major, and at last all but one
        Major.</li><li>Bleeding deals 2 direct damage for each Major action, and from moderate for each
        Reaction. An Average Medicine check ends it while it is minor: [[/ailment bleeding 3]].</li></ul>

        <em>Ruling:</em> Fear is resisted with Mental Fortitude, and the GM says what it does.
  - name: Dying
    type: text
    text:
      content: >-
        <p>At 0 HP you are dying at Stage 1 of 5. On each turn, make an Average Endurance check with Stamina.
        A failure or a hit moves you a stage, and past Stage 5 you die. Ten degrees of success get you up with
        1 HP. Each further drop in a day raises the threshold by 5.</p>

        <p>After the check you may try to will yourself up, against Extreme. A failure moves you a stage.</p>

        <p>Someone else's Medicine check makes you stable. Regaining VP lets you act for 10 rounds, after
        which you die unless you have regained HP. Any HP ends dying: [[/heal 1d4]].</p>

        <em>Ruling:</em> checks start on the turn after the drop, the threshold stops at 25, and an NPC dies
        at 0 HP unless it has death stages.
  - name: Injuries and revival
    type: text
    text:
      content: >-
        <p>Whoever survives Stage 3 or deeper rolls on
        @UUID[Compendium.terra-magia.tables.RollTable.injuries00000000]{the injury table}. Surgery (Extreme
        Medicine and a Full Rest) or a Stem Chamber (10,000 gold) removes an injury. A Phobia needs
        therapy.</p>

        <p>For 12 days the dead can be revived, for five points off the revivers' maximum HP, VP or MP, or for
        100,000 gold. Then roll on @UUID[Compendium.terra-magia.tables.RollTable.revival000000000]{the revival
        table}.</p>

        <em>Ruling:</em> therapy costs 10,000 gold, and the revived have 1 HP and keep their injuries.
  - name: Rest
    type: text
    text:
      content: >-
        <p>A Quick Rest takes 30 minutes and restores half of VP and a quarter of MP. A Full Rest takes 8
        hours and restores all VP, half of MP and a quarter of HP. Sleeping in armor takes a Hard Willpower
        check, or it counts as a Quick Rest. A day without sleep gives 5 Exhaustion.</p>

        <em>Ruling:</em> the shares are of the maximum, and the dying cannot rest.
  - name: Crafting
    type: text
    text:
      content: >-
        <p>You need a blueprint (a quarter of the price, or an Average check to draw one) and materials worth
        half the price. Roll Logic or Intuition against 15, 20 or 25 by item level. The work takes 5 days,
        less one for each degree. A failure loses half the materials. Poor materials give a disadvantage and
        Premium an advantage. An item holds one mod.</p>

        <p>Salvage gives half the price in materials: Poor from 10, Average from 15, Premium from 20. From 25
        it gives the full price in Premium.</p>

        <em>Ruling:</em> a mix counts as its worst part, and a crafted item never gives back more than went
        into it.
