name: Charge
type: titanFeature
icon: charging-bull
system:
  mostTargets: 1
  key: charge
  class: mercenary
  level: 13
  gate: d12
  condition: fallen
  range: 1
  description: <p>After moving in a straight line up to an enemy, Shove it for free. A card offers it.</p>
