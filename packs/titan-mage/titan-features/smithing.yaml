name: Smithing
type: titanSkill
icon: anvil
system:
  fee: 1000
  description: <p>Judge the worth of weapons, and make common ones in town.</p>
