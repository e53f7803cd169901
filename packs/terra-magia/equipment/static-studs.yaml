name: Static Studs
type: mod
icon: spiked-armor
tint: electricity
system:
  price: 260
  level: 2
  triggers:
    - on: isHit
      if:
        - of: other
          test: within
          value: "1"
      then:
        - do: damage
          to: other
          type: electricity
          formula: "2"
  description: <p>For armor. They charge as you walk. Warn your friends before they hug you.</p>
