name: Death
type: titanWound
icon: death-skull
system:
  key: death
  description: <p>The character dies.</p>
