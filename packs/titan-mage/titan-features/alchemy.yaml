name: Alchemy
type: titanSkill
icon: fizzing-flask
system:
  fee: 1000
  description: <p>Identify potions, and make one simple potion during a respite.</p>
