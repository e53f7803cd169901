name: Pickax
type: titanGear
icon: war-pick
system:
  price: 200
  description: <p>A miner’s tool, for stone and packed earth.</p>
