name: "The Magitech Chronicles: rules reference"
pages:
  - name: The roll
    type: text
    text:
      content: >-
        <p>This is an unofficial summary of the mechanics, in our own words.</p>

        <p>Roll a d6 for each point of attribute and skill. A 5 or 6 is a success, and so is a 4 with Mastery.
        Reach the difficulty threshold (DT) to pass. Successes beyond it are extra, and add to damage or set
        off effects. A link rolls one: [[/check agility piloting 3]].</p>

        <p>An Edge adds 2 successes, once, unless something nullifies it. The GM may grant up to 3 favor dice
        for a good description.</p>

        <em>Ruling:</em> no face is special, and an empty pool rolls nothing, though an Edge still counts.
  - name: Luck
    type: text
    text:
      content: >-
        <p>Letting your Flaw do you real harm earns 1 Luck, if the GM agrees. Spend 1 to:</p>

        <ul><li>reroll any roll</li><li>make an opponent reroll</li><li>avoid an attack</li><li>gain an Edge
        and drop every penalty on a roll</li></ul>

        <em>Ruling:</em> a reroll throws the whole pool, and stands even if it is worse.
  - name: Combat and experience
    type: text
    text:
      content: >-
        <p>Initiative is Agility + your bonus + 1d6, and a round has 2 actions.</p>

        <em>Ruling:</em> an attack's DT is the defense that it names. A hit deals its damage + extra successes
        − Armor. At 0 HP a character is down, and the GM decides the rest.

        <p>One step up costs the current rating × 3 XP for a skill, × 4 for an attribute and × 5 for a
        defense.</p>
