name: Award Terra Tokens
type: script
icon: cut-diamond
command: await game.system.api.useTool("tokens");
