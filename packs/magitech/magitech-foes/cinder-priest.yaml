name: Cinder Priest
type: magitechFoe
icon: cultist
tint: fire
bars:
  - hp
  - spellPool
system:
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
      value: 4
    appearance:
      value: 2
    charisma:
      value: 4
  skills:
    spellcasting:
      attribute: will
      rank: 3
    religion:
      rank: 2
  defenses:
    brace:
      value: 1
    dodge:
      value: 2
    skepticism:
      value: 3
  armor:
    value: 1
  initiative:
    value: 1
  hp:
    base: 14
  spellPool:
    base: 8
  biography: <p>A preacher who carries the ashes of a god, and means to make more.</p>
items:
  - name: Pyre
    type: magitechSpell
    icon: fire-zone
    system:
      aspect: Fire
      cost: 2
      damage: 3
      defense: dodge
      range: 15
      inflicts:
        - effect: Compendium.terra-magia.magitech-conditions.Item.burning000000000
      description: <p>Flames rise round the unbeliever’s feet.</p>
  - name: An urn of warm ash
    type: magitechCatalyst
    icon: amphora
    tint: fire
    system:
      aspects: Fire
      description: <p>It is never quite cool enough to hold.</p>
  - name: Censer
    type: magitechWeapon
    icon: flail
    system:
      skill: melee
      defense: brace
      damage: 3
      range: 1
      description: <p>It swings on a long chain.</p>
  - name: Last Sermon
    type: magitechAbility
    icon: fire-zone
    system:
      triggers:
        - on: drops
          then:
            - do: effect
              to: foes
              within: 2
              effect: Compendium.terra-magia.magitech-conditions.Item.burning000000000
      description: <p>The urn breaks as the priest falls. This rule is ours, and not the book’s.</p>
