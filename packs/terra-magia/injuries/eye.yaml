name: Damaged Eye
type: injury
icon: eyepatch
system:
  key: eye
  modifiers:
    - kind: incoming
      value: 1
      use: ranged
      when: sometimes
  description: <p>A ranged attack from the blind side has one advantage against this character. The attacker switches
    it on in the attack's dialog, unless the GM has given tokens a facing.</p>
