name: Pass time
type: script
icon: hourglass
command: await game.system.api.useTool("time");
