name: Star Potion
type: titanPotion
icon: magic-potion
system:
  self: true
  price: 50
  boon:
    lasts: turns
    turns: 3
    triggers:
      - on: turnStarts
        then:
          - { do: heal, to: self, pool: mp, formula: 1d4 }
  description: <p>Gain 1d4 MP at the start of each of your next 3 turns.</p>
