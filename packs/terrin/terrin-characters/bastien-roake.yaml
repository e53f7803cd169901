name: Bastien Roake
type: terrinCharacter
icon: cavalry
tint: mercenary
prototypeToken:
  actorLink: true
system:
  aspects:
    concept: Cashiered Captain of the Guard
    trouble: Cannot Refuse a Duel
    first: My Sergeant Still Writes
    second: Every Scar Has a Story
    third: First Through the Breach
  skills:
    swashbuckle:
      rating: 4
    physique:
      rating: 3
    athletics:
      rating: 3
    provoke:
      rating: 2
    will:
      rating: 2
    notice:
      rating: 2
    drive:
      rating: 1
    parley:
      rating: 1
    contacts:
      rating: 1
    empathy:
      rating: 1
  biography: <p>A swordsman with no magic and a great deal of nerve. He is the simplest to play.</p>
items:
  - name: Riposte
    type: terrinStunt
    icon: sword-clash
    system:
      skill: swashbuckle
      action: defend
      description: <p>When he faces one opponent, blade to blade.</p>
  - name: Parade Voice
    type: terrinStunt
    icon: shouting
    system:
      skill: provoke
      action: overcome
      description: <p>When he gives an order to someone in uniform.</p>
