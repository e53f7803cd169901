name: Engage
type: titanFeature
icon: sword-clash
system:
  key: engage
  class: mercenary
  level: 1
  action: minor
  range: 1
  description: <p>Target an enemy within 1 tile. If it leaves its tile before your next turn, a card offers you
    a free attack. It ends when either of you moves.</p>
