name: The Gallery Drones
type: encounter
icon: crossed-swords
tint: magic
prototypeToken:
  actorLink: true
  disposition: 0
system:
  foes:
    - uuid: Compendium.terra-magia.foes.Actor.surveyDrone00000
      name: Survey Drone
      count: 2
    - uuid: Compendium.terra-magia.foes.Actor.scrapHound000000
      name: Scrap Hound
      count: 3
  draws:
    - table: Compendium.terra-magia.tables.RollTable.supplies00000000
      count: 1
  biography: <p>The fight in the Gallery. The treasure is what is left of Pim’s pack.</p>
