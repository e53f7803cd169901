name: Corroded
type: effect
icon: acid-blob
tint: radiation
system:
  duration:
    unit: rest
  hasSeverity: true
  modifiers:
    - kind: armor
      value: -1
    - kind: armor
      value: -1
      from: 3
    - kind: armor
      value: -1
      from: 5
  description: <p>Your armor is pitted and smoking, until you have time to patch it.</p>
