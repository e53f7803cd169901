name: Water Jet
type: spell
icon: water-bolt
system:
  school: Water
  mp: 1
  range: 12
  roll: attack
  stat: intuition
  ranged: true
  ap: 1
  damage: 1d6 + 2 + extraMp * 2
  damageType: water
  mostExtraMp: 3
  triggers:
    - on: hits
      if:
        - of: other
          test: has
          value: burning
      then:
        - do: endEffect
          to: other
          effect: burning
  description: <p>A needle of water under great pressure. Machines like it even less than people do.</p>
