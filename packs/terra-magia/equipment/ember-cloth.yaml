name: Ember Cloth
type: mod
icon: fire-shield
tint: fire
system:
  price: 130
  modifiers:
    - kind: resist
      type: fire
  triggers:
    - on: turnEnds
      if:
        - of: self
          test: has
          value: burning
      then:
        - do: endEffect
          to: self
          effect: burning
  description: <p>For armor. It is woven from something that has already burned.</p>
