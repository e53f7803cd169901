name: Dread Captain Ione
type: magitechFoe
icon: pirate-skull
tint: harm
bars:
  - hp
system:
  actions: 3
  attributes:
    agility:
      value: 4
    fortitude:
      value: 4
    strength:
      value: 3
    reason:
      value: 3
    intuition:
      value: 3
    will:
      value: 4
    appearance:
      value: 3
    charisma:
      value: 4
  skills:
    melee:
      rank: 3
      mastery: true
    ranged:
      rank: 3
    negotiation:
      rank: 2
  defenses:
    brace:
      value: 3
    dodge:
      value: 3
    skepticism:
      value: 3
  armor:
    value: 3
  initiative:
    value: 3
  hp:
    base: 32
  spellPool:
    base: 0
  biography: <p>A boss for a whole crew. She has three actions, and offers good terms to anyone who changes sides.</p>
items:
  - name: Plasma Cutlass
    type: magitechWeapon
    icon: energy-sword
    system:
      skill: melee
      defense: brace
      damage: 6
      range: 1
      description: <p>It seals the wound as it makes it.</p>
  - name: Hand Cannon
    type: magitechWeapon
    icon: blunderbuss
    system:
      damage: 7
      range: 15
      recharge:
        kind: die
        value: 4
      description: <p>It needs a moment to cool between shots.</p>
  - name: Riposte
    type: magitechAbility
    icon: crossed-swords
    system:
      triggers:
        - on: isMissed
          if:
            - of: other
              test: within
              value: "1"
          then:
            - do: attack
              to: other
          limit:
            uses: 1
            per: round
      description: <p>She leaves the opening on purpose. This rule is ours, and not the book’s.</p>
