name: Gyro Grip
type: mod
icon: gears
system:
  price: 240
  level: 2
  modifiers:
    - kind: dice
      value: 1
      use: attack
  exceptions:
    - rule: glancingPercent
      value: 100
  description: <p>For a weapon. A spinning weight in the grip corrects your aim before you notice the mistake.</p>
