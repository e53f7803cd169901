name: Import a spreadsheet
type: script
icon: notebook
command: await game.system.api.useTool("import");
