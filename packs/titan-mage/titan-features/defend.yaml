name: Defend
type: titanFeature
icon: shield-bash
system:
  action: major
  self: true
  boon:
    lasts: turn
    triggers:
      - on: allyIsHit
        if:
          - { test: using, value: weapon }
          - { of: ally, test: within, value: "1" }
          - { of: ally, test: has, value: incapacitated }
        then:
          - { do: takeHit }
  description: <p>Anyone can take this action. Stand over an incapacitated ally, and until your next turn starts you
    take the weapon attacks that are meant for them.</p>
