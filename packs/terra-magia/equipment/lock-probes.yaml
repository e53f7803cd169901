name: Lock Probes
type: gear
icon: lockpicks
system:
  price: 60
  modifiers:
    - kind: dice
      value: 2
      skill: techUse
      when: sometimes
  description: <p>Half of them are for locks with springs, and half for locks with runes.</p>
