name: Titanbone Harness
type: armor
icon: ribcage
system:
  price: 1800
  ar: 4
  level: 3
  modifiers:
    - kind: resist
      type: crushing
  description: <p>Cut from a single rib. It is lighter than it looks, and faintly warm.</p>
