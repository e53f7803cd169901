name: Damaged Torso
type: injury
icon: ribcage
system:
  key: torso
  modifiers:
    - kind: dice
      value: -1
      stat: endurance
  description: "<p>Every Endurance roll has one disadvantage. Ruling: that includes death checks and Willpower.</p>"
