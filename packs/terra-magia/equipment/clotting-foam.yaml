name: Clotting Foam
type: gear
icon: spray
tint: healing
system:
  price: 30
  consumable: true
  action: minor
  range: 1
  ailment: bleeding
  severity: -10
  description: <p>It hisses, stings, and sets like bread.</p>
