name: The Heart Under Kettle Hill
flags:
  terra-magia:
    handouts:
      - Compendium.terra-magia.adventure.JournalEntry.wantedNotice0000
    scenes:
      - id: ribmarket
        name: 1. Ribmarket
        map: ribmarket
        entrance: [8, 7]
        walls:
          - 0,2 24,2
          - 0,14 24,14
        tokens:
          - actor: Compendium.terra-magia.shops.Actor.odilesOutfitting
            at: [[10, 5]]
          - actor: Compendium.terra-magia.adventure-cast.Actor.clerkBellwether0
            at: [[16, 11]]
      - id: theDig
        name: 2. The Dig
        map: the-dig
        encounter: Compendium.terra-magia.adventure-cast.Actor.krakesCrew000000
        entrance: [3, 6]
        walls:
          - 8,10 7,10 7,12 10,12 10,10 9,10
          - 12.3,11.4 11.3,11.3 11,13.3 14,13.7 14.3,11.7 13.3,11.6
          - 17.9,4.6 19.2,3.1 21.1,2.2
          - 20.2,5.9 21.7,4.7 23.8,4.2
          - 17.9,11.4 19.2,12.9 21.1,13.8
          - 20.2,10.1 21.7,11.3 23.8,11.8
        doors:
          - 8,10 9,10
          - 12.3,11.4 13.3,11.6
        tokens:
          - actor: Compendium.terra-magia.foes.Actor.foremanKrake0000
            at: [[13, 7]]
          - actor: Compendium.terra-magia.foes.Actor.claimJumper00000
            at: [[9, 4], [11, 6], [9, 8]]
          - actor: Compendium.terra-magia.adventure-cast.Actor.krakesStrongbox0
            at: [[14, 9]]
      - id: theGallery
        name: 3. The Gallery
        map: the-gallery
        encounter: Compendium.terra-magia.adventure-cast.Actor.galleryDrones000
        entrance: [3, 7]
        walls:
          - 0,5.6 2.4,5.3 4.8,5.6 6.9,6 8.6,5.8 9.6,4.1 11.4,3 14,2.4 16.7,2.4 19,3 20.8,4.2 21.6,5.4 22.8,6.2 24,6.4
          - 24,9.6 22.9,9.8 21.8,10.4 21,11.4 20.5,12.9 19.1,13.8 17,14 14.6,13.8 12.6,13.4 11,12.8 9.4,11.7 8.6,10.2 6.5,10.1 4.6,10.5 2.5,10.8 0,10.4
          - 10.8,3.1 11.3,4.1 11.4,5.3
          - 14.8,2.4 14.7,3.3 14.5,4.1
          - 18.7,2.8 18.4,3.8 17.8,4.6
          - 11,13.2 11.3,12.1 11.4,10.9
          - 14.8,13.8 14.7,12.9 14.5,12.1
        tokens:
          - actor: Compendium.terra-magia.foes.Actor.surveyDrone00000
            at: [[17, 6], [18, 9]]
          - actor: Compendium.terra-magia.foes.Actor.scrapHound000000
            at: [[15, 8], [15, 11], [16, 5]]
          - actor: Compendium.terra-magia.adventure-cast.Actor.pimTallow0000000
            at: [[18, 12]]
      - id: theHeart
        name: 4. The Heart
        map: the-heart
        encounter: Compendium.terra-magia.adventure-cast.Actor.heartMachine0000
        entrance: [2, 7]
        walls:
          - 0,6.4 2.1,6.2 3.6,5.4 4.9,3.6 7,2.3 9.6,1.5 13,1.1 15.8,1.3 18.2,2.1 20.2,3.4 21.9,5.4 23.2,8 23.7,10.2 23.3,12 22.1,13.3 19.9,14.3 16.9,14.8 13,14.9 9.1,14.7 6.2,14.3 4.2,13.7 3,12.9 2.9,11.8 3.6,10.6 2.1,9.8 0,9.6
          - 7.8,5.3 7.3,5.8 6.7,5.8 6.2,5.3 6.2,4.7 6.7,4.2 7.3,4.2 7.8,4.7 7.8,5.3
          - 7.8,11.3 7.3,11.8 6.7,11.8 6.2,11.3 6.2,10.7 6.7,10.2 7.3,10.2 7.8,10.7 7.8,11.3
          - 17,6.1 15.9,5.3 14.7,5.8 14.3,7.4 15.2,9.7 17.6,11.2 19.3,9.2 19.8,6.9 19.1,5.5 18,5.3 17,6.1
        tokens:
          - actor: Compendium.terra-magia.foes.Actor.thePacemaker0000
            at: [[12, 7]]
pages:
  - name: Before you start
    type: text
    text:
      content: >-
        <p>This adventure is for three to five new characters, and takes about three hours. It teaches the system as
        it goes, so nobody needs to have played before. The story, the foes and the maps are ours, and are not from
        the book.</p>

        <h2>The story</h2>

        <p>A Titan lies dead under Kettle Hill. Long ago someone built a machine to keep its heart beating, and last
        week a crew of claim jumpers switched that machine back on. The beat is shaking the town of Ribmarket apart. A
        young surveyor went in to find the cause, and he has not come out.</p>

        <h2>Set up</h2>

        <ol><li>On the welcome card in chat, press <strong>Make a character for each player</strong>.</li> <li>Have
        each player open their character in the Actors tab and press <strong>Take a ready-made one</strong>. Goro,
        Mira, Sarru and Tobias make a good party. <strong>Build a character</strong> takes about ten minutes more. If you add a character of your own, tick it under <strong>Members</strong> in the
        party window.</li> <li>Have the players read @UUID[JournalEntry.wantedNotice0000]{the notice} in their Journal
        tab.</li> <li>Give everyone the Terra Token that starts a game session, and one more for a first evening: [[/award 2 tokens each]].</li></ol>

        <h2>How to use these pages</h2>

        <p>Read the boxed text aloud. Anything that looks like a button is one. When you press a check with no token
        selected, it asks the whole party to roll, so click an empty spot on the map first. When one character does the thing, have their player click that
        skill on their sheet, and tell them the threshold.</p>

        <p>Nothing can go badly wrong, since every card has <strong>Undo</strong>. If you import this adventure again,
        it overwrites nothing, and brings back any whole journal, scene or actor that you have deleted.</p>

        <table><thead><tr><th>Part</th><th>Minutes</th><th>It
        teaches</th></tr></thead><tbody><tr><td>Ribmarket</td><td>35</td><td>Checks and shopping</td></tr> <tr><td>The
        Dig</td><td>45</td><td>Fighting, loot and rest</td></tr> <tr><td>The Gallery</td><td>45</td><td>Traps, dying
        and injuries</td></tr> <tr><td>The Heart</td><td>35</td><td>A boss, and the forecast</td></tr>
        <tr><td>Home</td><td>20</td><td>Salvage, crafting and a level</td></tr></tbody></table>
  - name: 1. Ribmarket
    type: text
    text:
      content: >-
        <p>[[/scene ribmarket0000000]]{Bring the party to Ribmarket}</p>

        <blockquote><p>Ribmarket is built inside the chest of something that died before there were calendars. Lamps
        hang from the ribs, and a tram runs down the spine. Every few seconds the ground gives a thump, and all the
        crockery in town rings together. At the stall with the teal awning, a broad woman is holding a shelf still
        with one hand. She waves you over with the other.</p></blockquote>

        <h2>Odile’s offer</h2>

        <p>Odile’s nephew Pim went into Kettle Hill two days ago to find the cause of the thumping. She offers 400
        gold to whoever brings him home and makes it stop. She is brisk because she is frightened. Ask each player who
        their character is, and why they need the money.</p>

        <p>A check is a d20, plus a stat, plus a d4 for each rank in the skill. The dialog shows the chance before
        anyone rolls. Good reasons earn an advantage, which is one more d4.</p>

        <ul><li>[[/check empathy easy]] shows that she blames herself, since she lent Pim the lamp.</li> <li>[[/check
        persuasion average]] gets something extra for expenses: [[/award 40 gold each]].</li></ul>

        <h2>The clerk</h2>

        <p>Odile says that @UUID[Actor.clerkBellwether0]{Clerk Bellwether} knows who is digging up there. He is on the
        terrace of the tea house, stirring a cup that has gone cold. He insists that Kettle Hill is unclaimed and
        empty. The players can get past that in any way that they think of. Each success below earns one fact, in
        order, and after two failures he hurries off.</p>

        <ul><li>[[/check persuasion average]] appeals to his conscience.</li> <li>[[/check deception average]] makes
        him think that his superiors already know.</li> <li>[[/check investigation easy]] finds the page that is
        missing from his register, in his own pocket.</li></ul>

        <ol><li>Foreman Krake paid him to lose the claim. Krake has three diggers and a box of blasting charges.</li>
        <li>The old survey shows an electric fence just inside the hill. Whoever knows this has an advantage to notice
        it.</li> <li>The machines down there were never made waterproof. Water does double damage to them.</li></ol>

        <p>A player who fails can press <strong>Reroll</strong> on their card for 2 Terra Tokens. If you asked the whole
        party, they first press the small arrow beside their result.
        Whatever happens, Odile can point out the way to the hill.</p>

        <h2>Shopping</h2>

        <p>Open @UUID[Actor.odilesOutfitting]{Odile’s Outfitting} and press <strong>Open the shop</strong>. Each
        player then presses <strong>Trade</strong> on the card in chat, fills a basket, and pays. Odile advises a
        @UUID[Compendium.terra-magia.equipment.Item.traumaPatch00000]{Trauma Patch} each, and she is right.</p>
  - name: 2. The Dig
    type: text
    text:
      content: >-
        <p>[[/scene theDig0000000000]]{Bring the party to the Dig}</p>

        <blockquote><p>The road ends at a camp of muddy tents. Beyond it the hillside has been cut away, and a plank
        bridge leads between four enormous ribs into a blue glow. A big man with a cigar looks up from a crate of
        explosives. “Private dig,” he says. “Go home.”</p></blockquote>

        <p>@UUID[Actor.foremanKrake0000]{Foreman Krake} and three @UUID[Actor.claimJumper00000]{Claim Jumpers} guard
        the way. Krake knows that he has woken something, and he wants one more cartload before he runs. [[/check
        deception hard]] or [[/check sneak hard]] gives the party the first round for free. Otherwise he reaches for
        his pick.</p>

        <h2>Start the fight</h2>

        <ol><li>Open the encounter @UUID[Actor.krakesCrew000000]{Krake’s Crew}. Its chart shows how this fight is
        likely to go for your party. With three characters, press <strong>−</strong> beside the Claim Jumper, and with
        five press <strong>+</strong>. For a stiffer fight, press <strong>Easy</strong> or <strong>Fair</strong>, and it
        sets the counts itself.</li> <li>Press <strong>Put it on the map</strong>. In the Combat tab, roll for everyone
        and begin.</li></ol>

        <h2>A turn</h2>

        <p>A character has three Major actions, one Minor action and one Reaction, and lesser foes have two Major actions. Moving 6 m takes a Major action, and
        so does an attack.</p>

        <ol><li>Drag your token next to an enemy.</li> <li>Choose a weapon
        on the bar at the foot of the screen, and click the enemy’s name there. You need 15 plus the target’s Armor Rating.</li> <li>A foe defends and takes
        the hit by itself. A player who is hit chooses <strong>Block</strong>, <strong>Dodge</strong> or
        <strong>Take it</strong>.</li> <li>Press <strong>End turn</strong>. On the foes’ turn, the GM can press
        <strong>Play this turn</strong>.</li></ol>

        <p>Damage takes vitality (VP) first, and only then health (HP). To play a foe, double-click its
        token and click what it does. Krake opens with his Blasting Charge, which finds its own targets. His diggers are Emboldened within 4 m
        of him, and if he drops, his powder burns the characters within 2 m. His diggers
        run once two of them are down, and he bargains once his VP is gone. He admits that he saw Pim go in, and that
        he pulled a big lever down there himself.</p>

        <h2>Afterwards</h2>

        <p>End the encounter, and click an empty spot on the map so that no token is selected. @UUID[Actor.krakesStrongbox0]{The strongbox} opens if Krake gives up its combination, or to [[/check tech use
        average]] or to [[/check break average]]. Untick <strong>Locked</strong> on its sheet. A player next to it then presses
        <strong>Loot</strong> on their Inventory tab, which lists the box and every dead foe.</p>

        <p>Press <strong>Party rest</strong> in the party window for a Quick Rest, which gives back half of everyone’s
        VP. Then give [[/award 30 xp each]].</p>
  - name: 3. The Gallery
    type: text
    text:
      content: >-
        <p>[[/scene theGallery000000]]{Bring the party to the Gallery}</p>

        <blockquote><p>You walk down the inside of a spine. The thump is much louder here, and each one shakes dust
        from the roof. Ahead, two copper posts stand on either side of the passage. The air smells like the minute before a storm. In the green light beyond them, small shapes are moving around
        someone who is not.</p></blockquote>

        <h2>The fence</h2>

        <p>Ask for [[/check awareness average]]. Anyone who succeeds sees a hair of lightning between the posts.
        [[/check tech use average]] grounds it. If nobody notices, or the attempt fails, select the tokens that walk
        through and press [[/damage 2d6 electricity dodge 15 half]]. Each player presses <strong>Dodge</strong> on their bar.
        The same trap is in the compendiums as
        @UUID[Compendium.terra-magia.traps.Item.arcFence00000000]{Arc Fence}.</p>

        <h2>The drones</h2>

        <blockquote><p>The passage opens into a hall lit by green crystal. In the far corner, behind a heap of rocks,
        a lamp is burning beside someone’s boots. Five machines turn away from the rocks, and begin to measure
        you.</p></blockquote>

        <p>Two @UUID[Actor.surveyDrone00000]{Survey Drones} shoot from a distance while three @UUID[Actor.scrapHound000000]{Scrap Hounds} charge. Open @UUID[Actor.galleryDrones000]{their encounter}, and start the fight as you did at the Dig. Pim is not a part
        of it.</p>

        <h2>Pim is dying</h2>

        <p>@UUID[Actor.pimTallow0000000]{Pim} held out behind the rocks until a few minutes ago. He is at 0 HP, and at
        Stage 3 of 5. The same rules apply to any character who drops, so take them slowly.</p>

        <ol><li>Open his sheet, scroll down to his dying track, and press <strong>Ask for a death check</strong>, then roll it from the card. A failure
        moves him one stage closer to death. Tell the players what you roll. In a fight this card comes by itself on each of his turns.</li> <li>A
        player targets Pim and presses <strong>First aid</strong> on their own sheet. A success makes him stable, so
        that he rolls no more checks. After each failure, let everyone else try before you ask for another death
        check.</li> <li>A player stands next to Pim, targets him and uses a Trauma Patch or a healing spell.
        Any HP ends dying.</li> <li>Because he reached Stage 3, the system now rolls a d8 and
        adds the injury to his sheet. On an 8 he is lucky. Point at the injury to read what it does. It lasts until it
        is treated.</li></ol>

        <blockquote><p>“It’s a heart,” he says. “There’s a machine keeping it going, and it’s speeding up. If it gets
        to sixty a minute, I think the rest of him wakes.” He grips your sleeve. “There are water valves on both
        sides. I couldn’t reach them.”</p></blockquote>

        <p>If Pim dies, his notebook says the same, and a great mage can revive him within twelve days. That makes a
        good second adventure.</p>

        <p>Press <strong>Show the chest</strong> on the encounter, which is what is left of Pim’s pack. Have the players
        loot it, and the drones for their cores, and take a Quick Rest. Then give [[/award 30 xp
        each]].</p>
  - name: 4. The Heart
    type: text
    text:
      content: >-
        <p>[[/scene theHeart00000000]]{Bring the party to the Heart}</p>

        <blockquote><p>The heart is as big as a house, and it is bound in brass. Each beat lifts you slightly off the
        floor. Something unfolds from its side on long, clean, surgical arms. “Obstruction detected,” it says, in a
        kind voice. “Please hold still.”</p></blockquote>

        <p>@UUID[Actor.thePacemaker0000]{The Pacemaker} is a boss. It takes two turns in each round, and the tracker
        lists it twice. It closes in, and uses Defibrillate whenever two characters are within 6 m. That ability returns by
        itself on a die, and its sheet shows when it is ready. It attacks whoever last hurt it, and it ignores the
        dying.</p>

        <p>It mends 3 HP as each of its turns starts, unless water has shorted it out, and below half its HP it has a
        third Major action. The system does both. Describe the small arms at work, and the sparks where water lands, so
        that the players can work it out.</p>

        <p>Look at the odds on @UUID[Actor.heartMachine0000]{its encounter} before you begin. It is built for four
        characters. For three, or if nobody deals water damage as Tobias does, press <strong>A level weaker</strong>
        beside it until you like the odds. If the party is badly hurt, let them take a Full Rest first. If the party
        wins nearly every time, press <strong>Add foes</strong> and give it a Survey Drone. Then press <strong>Put it on
        the map</strong>.</p>

        <h2>The valves</h2>

        <p>There is a blue valve at the north wall, and another at the south wall. Someone next to one can spend a Major action to turn it on the machine, by rolling Athletics or Tech Use from their sheet against Easy.
        On a success, make the Pacemaker your only target and press [[/damage 2d6 water]]. The card doubles it, because of the machine’s weakness, and shorts it out. Each valve
        works once.</p>

        <h2>If someone drops</h2>

        <p>Their turn brings a card that asks for a death check. Remind the others of first aid and their Trauma
        Patches, and remind the player that one Terra Token buys <strong>Stabilize</strong>. If the whole party falls,
        the machine stitches them up and leaves them outside as waste. Use <strong>Set state</strong> on their sheets,
        and let them try again after a Full Rest.</p>

        <blockquote><p>The arms fold neatly away. The heart beats once more, and then, after a long time, it does not.
        Far above you, a whole town notices the quiet.</p></blockquote>

        <p>Have the players loot the machine. Then give [[/award 40 xp each]].</p>
  - name: 5. Home
    type: text
    text:
      content: >-
        <p>[[/scene ribmarket0000000]]{Bring the party to Ribmarket}</p>

        <blockquote><p>People are standing in the street, listening to nothing. Odile comes round her counter faster
        than you would have thought possible.</p></blockquote>

        <p>She pays what she promised: [[/award 400 gold]]. Her shop is open, and she buys what the party has found at
        half its price.</p>

        <h2>Salvage and craft</h2>

        <ol><li>On the Inventory tab, a player presses the <strong>Salvage</strong> icon, with its three arrows, beside a
        @UUID[Compendium.terra-magia.equipment.Item.droneCore0000000]{Drone Core} or the
        @UUID[Compendium.terra-magia.equipment.Item.titanMarrow00000]{Titan Marrow}. A better roll gives better
        materials.</li> <li>On the Crafting tab they press <strong>Get a blueprint</strong>, and buy the one for a
        @UUID[Compendium.terra-magia.equipment.Item.weightedHead0000]{Weighted Head}. It is a mod that adds 1 to a
        weapon’s damage.</li> <li>They click the blueprint, choose the weapon to fit it to, and roll. If they are
        short of materials, the dialog offers to buy the rest.</li> <li>A success starts a project. Press <strong>Pass
        time</strong> in the party window and let five days go by. The mod arrives by itself.</li></ol>

        <h2>A level</h2>

        <p>Everyone now has the 100 XP that a level costs under our starter rules. Each player presses <strong>Level
        up</strong> on their sheet.</p>

        <h2>What next</h2>

        <ul><li>Pim’s injury can be cured by a surgeon or a Stem Chamber, and neither is cheap.</li>
        <li>@UUID[Compendium.terra-magia.foes.Actor.directorHalloran]{Director Halloran} paid Krake to pull that
        lever, and she would like to know who stopped it.</li> <li>For some minutes the Titan had a pulse. Two miles
        away, @UUID[Compendium.terra-magia.foes.Actor.theWakingHand000]{one of its hands} has begun to move.</li></ul>
