name: The Machine at the Heart
type: encounter
icon: crossed-swords
tint: magic
prototypeToken:
  actorLink: true
  disposition: 0
system:
  foes:
    - uuid: Compendium.terra-magia.foes.Actor.thePacemaker0000
      name: The Pacemaker
      count: 1
  biography: <p>The last fight. The forecast knows nothing of the valves, so a party that uses them does better.</p>
