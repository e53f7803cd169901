name: Leech Wire
type: mod
icon: leeching-worm
tint: harm
system:
  price: 480
  level: 2
  triggers:
    - on: hits
      then:
        - do: heal
          to: self
          pool: vp
          formula: damage / 2
      limit:
        uses: 1
        per: round
  description: <p>For a weapon. A Titan’s nerve runs from the tip to your wrist, and it still knows how to feed.</p>
