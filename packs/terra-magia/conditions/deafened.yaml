name: Deafened
type: effect
icon: hearing-disabled
system:
  duration:
    value: 1
    unit: minutes
  modifiers:
    - kind: dice
      value: -2
      skill: awareness
      when: usually
  description: <p>You hear nothing but a high whine.</p>
