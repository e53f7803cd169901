name: Krake's Crew
type: encounter
icon: crossed-swords
tint: magic
prototypeToken:
  actorLink: true
  disposition: 0
system:
  foes:
    - uuid: Compendium.terra-magia.foes.Actor.foremanKrake0000
      name: Foreman Krake
      count: 1
    - uuid: Compendium.terra-magia.foes.Actor.claimJumper00000
      name: Claim Jumper
      count: 3
  biography: <p>The fight at the Dig. Their treasure is in the strongbox.</p>
