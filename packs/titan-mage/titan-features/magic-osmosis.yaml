name: Magic Osmosis
type: titanFeature
icon: magic-swirl
system:
  key: magicOsmosis
  class: scholar
  level: 15
  exceptions:
    - { rule: sharesMp, value: 1 }
  description: <p>One other character of your choice also gains your MP from MP Recycle.</p>
