name: Caustic Rust Potion
type: titanPotion
icon: acid
system:
  self: true
  price: 300
  rarity: epic
  artifact: true
  description: <p>Poured on a metal object, it rusts it away. It does nothing to living things.</p>
