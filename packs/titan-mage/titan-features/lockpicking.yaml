name: Lockpicking
type: titanSkill
icon: lockpicks
system:
  fee: 2000
  description: <p>Try to pick locks.</p>
