name: Horseback Riding
type: titanSkill
icon: horse-head
system:
  fee: 300
  description: <p>Ride a trained horse.</p>
