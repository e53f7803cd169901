name: Engage
type: titanFeature
icon: sword-clash
system:
  key: engage
  class: mercenary
  level: 1
  action: minor
  description: <p>Target an enemy within 1 tile. If it leaves its tile before your next turn, you may attack it
    at once, for free. It ends when either of you moves.</p>
