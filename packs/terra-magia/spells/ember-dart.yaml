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
  description: <p>You pinch a spark out of the air and flick it. It is the first spell that most mages learn, and
    the one they cast most.</p>
