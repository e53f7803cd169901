name: Spring Heels
type: mod
icon: spring
system:
  price: 180
  level: 2
  modifiers:
    - kind: speed
      value: 2
  triggers:
    - on: turnStarts
      if:
        - of: self
          test: has
          value: prone
      then:
        - do: endEffect
          to: self
          effect: prone
  description: <p>For armor. Leaf springs run from the calf to the heel.</p>
