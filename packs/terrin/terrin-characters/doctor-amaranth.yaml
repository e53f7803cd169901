name: Doctor Amaranth
type: terrinCharacter
icon: plague-doctor-profile
tint: potion
prototypeToken:
  actorLink: true
system:
  aspects:
    concept: Alchemist Struck from the Rolls
    trouble: Tests It on Herself
    first: The College Will Be Sorry
    second: A Bottle for Every Occasion
    third: No Patient Turned Away
  skills:
    lore:
      rating: 4
    juryRig:
      rating: 3
    investigate:
      rating: 3
    will:
      rating: 2
    empathy:
      rating: 2
    notice:
      rating: 2
    resources:
      rating: 1
    parley:
      rating: 1
    physique:
      rating: 1
    athletics:
      rating: 1
  magics:
    alchemy: true
  fate: 3
  biography: <p>An alchemist who knows what everything is made of, and what it does when shaken.</p>
items:
  - name: Bottled Daylight
    type: terrinFormula
    icon: round-potion
    system:
      function: Floods a Room with Blinding Light
      components: Marigold and mirror dust
      description: <p>It is warm, and it rattles.</p>
  - name: Diagnosis
    type: terrinStunt
    icon: stethoscope
    system:
      skill: investigate
      action: overcome
      description: <p>When examining a body, living or not.</p>
