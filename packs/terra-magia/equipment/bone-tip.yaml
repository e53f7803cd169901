name: Bone Tip
type: mod
icon: fangs
system:
  price: 150
  modifiers:
    - kind: penetration
      value: 2
  triggers:
    - on: hits
      if:
        - test: degrees
          value: "8"
      then:
        - do: effect
          to: other
          effect: bleeding
          formula: "1"
      limit:
        uses: 1
        per: turn
  description: <p>For a weapon. A sliver of Titan bone that steel seems to step aside for.</p>
