name: A Notice in Ribmarket
pages:
  - name: Wanted
    type: text
    text:
      content: >-
        <blockquote><p>WANTED: persons who are not afraid of the dark, to fetch one nephew out of Kettle Hill and to
        stop that infernal thumping. Good money. Ask for Odile at the teal awning. Bring your own
        boots.</p></blockquote>

        <h2>Playing your character</h2>

        <ul><li>Open your character in the Actors tab, or double-click your token.</li> <li>Point at anything on the
        sheet to read what it does. Click it to roll it, and you will see your chance first.</li> <li>To attack, choose
        a weapon or a spell on the bar at the foot of the screen, and click an enemy’s name there.</li> <li>When something hits you, the
        bar asks whether you <strong>Block</strong>, <strong>Dodge</strong> or <strong>Take it</strong>.</li>
        <li>Damage takes your vitality (VP) first, and then your health (HP). Spells cost mana (MP).</li> <li>At 0 HP you are dying, and your friends have a few turns in which to help.</li> <li>One Terra Token stops you from dying, and two reroll a check that has failed.</li></ul>
