name: Marrow Coil
type: mod
icon: coiling-curl
tint: radiation
system:
  price: 700
  level: 3
  modifiers:
    - kind: damage
      value: 3
  triggers:
    - on: dropsFoe
      then:
        - do: damage
          to: foes
          within: 2
          type: radiation
          formula: 1d6
  description: <p>For a weapon. It hums, and the weapon hits far harder than you swung it.</p>
