name: Rose Stem Potion
type: titanPotion
icon: rose
system:
  self: true
  price: 100
  rarity: rare
  boon:
    lasts: turns
    turns: 5
    triggers:
      - on: isHit
        if:
          - { test: using, value: attack }
        then:
          - { do: damage, to: other, type: pure, formula: ~(2d4) }
  description: <p>For 5 turns, whoever attacks you takes ~(2d4) damage.</p>
