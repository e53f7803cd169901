name: Weighted Head
type: mod
icon: weight
system:
  price: 90
  modifiers:
    - kind: damage
      value: 1
  triggers:
    - on: hits
      if:
        - test: using
          value: melee
        - test: degrees
          value: "5"
      then:
        - do: push
          to: other
          formula: "1"
      ask: true
      limit:
        uses: 1
        per: turn
  description: <p>For a weapon. A slug of lead, exactly where it does the most good.</p>
