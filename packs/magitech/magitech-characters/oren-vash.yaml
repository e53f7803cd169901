name: Oren Vash
type: magitechCharacter
icon: alien-stare
tint: magic
bars:
  - hp
  - spellPool
prototypeToken:
  actorLink: true
system:
  race: Human
  archetype: Mage
  luck: 1
  attributes:
    agility:
      value: 2
    fortitude:
      value: 2
    strength:
      value: 2
    reason:
      value: 3
    intuition:
      value: 3
    will:
      value: 5
    appearance:
      value: 2
    charisma:
      value: 2
  skills:
    spellcasting:
      attribute: will
      rank: 3
      mastery: true
    arcana:
      rank: 2
    flameReading:
      rank: 1
    perception:
      rank: 1
  defenses:
    brace:
      value: 1
    dodge:
      value: 2
    skepticism:
      value: 3
  armor:
    value: 0
  initiative:
    value: 1
  hp:
    base: 12
  spellPool:
    base: 8
  biography: <p>A scholar who touched the wrong relic, and now carries a piece of the void.</p>
items:
  - name: Void Bolt
    type: magitechSpell
    icon: black-hole-bolas
    system:
      aspect: Void
      cost: 1
      damage: 4
      defense: dodge
      range: 15
      description: <p>A small piece of nothing, thrown hard.</p>
  - name: Crush Down
    type: magitechSpell
    icon: gravitation
    system:
      aspect: Void
      cost: 2
      damage: 2
      defense: brace
      range: 10
      inflicts:
        - effect: Compendium.terra-magia.magitech-conditions.Item.prone00000000000
      description: <p>For a moment, his target weighs as much as a shuttle.</p>
  - name: A starless shard
    type: magitechCatalyst
    icon: floating-crystal
    system:
      aspects: Void
      description: <p>No light comes back out of it.</p>
  - name: Well Read
    type: magitechPerk
    icon: book-pile
    system:
      modifiers:
        - kind: edge
          skill: arcana
          situational: true
      description: <p>When the answer is in a very old book.</p>
  - name: Hears It Whisper
    type: magitechFlaw
    icon: psychic-waves
    system:
      description: <p>The shard has opinions, and shares them at bad moments.</p>
  - name: Feed the Void
    type: magitechAbility
    icon: black-hole-bolas
    system:
      modifiers:
        - kind: damage
          formula: 2 * extraMp
          if:
            - test: using
              value: spell
      triggers:
        - on: dropsFoe
          then:
            - do: heal
              to: self
              pool: spellPool
              formula: "1"
          limit:
            uses: 1
            per: round
      description: <p>The shard takes as much as he will give it, and pays a little back. This rule is ours, and not the book’s.</p>
