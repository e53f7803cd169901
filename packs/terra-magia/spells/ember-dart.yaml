name: Ember Dart
type: spell
icon: fire-ray
system:
  school: Fire
  mp: 1
  range: 15
  roll: attack
  stat: logic
  ranged: true
  damage: 1d6 + Logic/2
  damageType: fire
  triggers:
    - on: hits
      if:
        - test: degrees
          value: "10"
      then:
        - do: effect
          to: other
          effect: Compendium.terra-magia.conditions.Item.burning000000000
          formula: "1"
  description: <p>You pinch a spark out of the air and flick it. It is the first spell that most mages learn, and
    the one they cast most.</p>
