name: Rust Bloom
type: spell
icon: acid-blob
system:
  school: Radiation
  mp: 2
  range: 10
  saveSkill: stamina
  saveThreshold: 15
  saveEffect: half
  inflicts:
    - effect: Compendium.terra-magia.conditions.Item.corroded00000000
      severity: 3
  description: <p>Orange flowers of rust open across your target’s armor.</p>
