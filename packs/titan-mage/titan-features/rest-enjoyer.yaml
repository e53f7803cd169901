name: Rest Enjoyer
type: titanFeature
icon: night-sleep
system:
  key: restEnjoyer
  class: scholar
  level: 1
  exceptions:
    - { rule: respiteGivesBoth, value: 1 }
  description: <p>Each of your respite dice restores both HP and MP.</p>
