name: Drone Core
type: gear
icon: processor
tint: electricity
system:
  price: 160
  description: <p>The thinking part of a drone, about the size of an egg. It salvages well.</p>
