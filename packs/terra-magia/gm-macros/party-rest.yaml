name: Party rest
type: script
icon: campfire
command: await game.system.api.useTool("rest");
