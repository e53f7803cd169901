name: Rival Duellist
type: terrinNpc
icon: fencer
tint: slashing
system:
  aspects:
    concept: The Most Admired Blade in Town
    trouble: Needs an Audience
  skills:
    swashbuckle:
      rating: 4
    athletics:
      rating: 3
    provoke:
      rating: 2
    will:
      rating: 1
    notice:
      rating: 1
  biography: <p>A match for any one character, who will concede gracefully if people are watching.</p>
items:
  - name: Flourish
    type: terrinStunt
    icon: sword-spin
    system:
      skill: swashbuckle
      action: attack
      description: <p>When there is a crowd to impress.</p>
