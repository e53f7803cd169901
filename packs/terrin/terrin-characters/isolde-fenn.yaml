name: Isolde Fenn
type: terrinCharacter
icon: witch-face
tint: air
prototypeToken:
  actorLink: true
system:
  aspects:
    concept: Weather Witch of the Salt Marsh
    trouble: The Wind Knows My Temper
    first: Seven Sisters, All Older
    second: I Read People Like Clouds
    third: The Marsh Looks After Its Own
  skills:
    will:
      rating: 4
    empathy:
      rating: 3
    parley:
      rating: 3
    lore:
      rating: 2
    notice:
      rating: 2
    swashbuckle:
      rating: 2
    athletics:
      rating: 1
    stealth:
      rating: 1
    provoke:
      rating: 1
    physique:
      rating: 1
  magics:
    sorcery: true
  fate: 2
  biography: <p>A sorcerer who commands the wind, and can nearly always keep her temper.</p>
items:
  - name: Wind
    type: terrinManifestation
    icon: whirlwind
    tint: air
    system:
      description: <p>It comes when she whistles, and sometimes when she does not.</p>
  - name: Sees It Coming
    type: terrinStunt
    icon: third-eye
    system:
      skill: empathy
      action: defend
      description: <p>When someone lies to her face.</p>
