name: Traveling Combatant
type: titanFeature
icon: dodging
system:
  key: travelingCombatant
  class: assassin
  level: 9
  triggers:
    - on: isHit
      then:
        - { do: push, to: self, formula: "1" }
      ask: true
    - on: isMissed
      then:
        - { do: push, to: self, formula: "1" }
      ask: true
  description: <p>After any attack or spell that is aimed at you, you may move 1 tile. Its card offers you a step
    straight back. To step another way, pass and move your token.</p>
