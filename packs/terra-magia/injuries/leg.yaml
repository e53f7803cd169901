name: Damaged Leg
type: injury
icon: knee-bandage
system:
  key: leg
  allowsProsthetic: true
  modifiers:
    - kind: dice
      value: -1
      stat: swiftness
      when: movement
  description: "<p>Swiftness rolls that involve movement have one disadvantage, unless a prosthetic or a tool
    makes up for the leg. Ruling: Gymnastics, Sneak and Dodge are presumed to involve movement, and the roller
    can switch it.</p>"
