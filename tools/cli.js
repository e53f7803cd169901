#!/usr/bin/env node
import { readFile } from "node:fs/promises";
import path from "node:path";
import { parseArgs } from "node:util";
import open from "open";
import { checkedWorld } from "../sandbox/common/stored.js";
import { serve } from "../sandbox/serve.js";
import { install } from "./install.js";
import { DIST, ROOT } from "./paths.js";

const USAGE = `Usage:
  terra-magia try [--port N] [--no-open] [--system DIR] [--world FILE]   Serve the sandbox on this computer
  terra-magia install <Foundry data folder>                              Copy the system into Foundry`;
const USUAL_PORT = 30013;
const OPTIONS = {
  port: { type: "string" },
  "no-open": { type: "boolean" },
  system: { type: "string" },
  world: { type: "string" },
  help: { type: "boolean", short: "h" },
};

/** npm runs scripts from the project's root, and a relative path is meant from where the user stands. */
const fromUser = (folder) => path.resolve(process.env.INIT_CWD ?? ".", folder);

async function readWorld(file) {
  const text = await readFile(fromUser(file), "utf8").catch((error) => {
    const reason = { ENOENT: "There is no such file.", EISDIR: "It is a folder." }[error.code] ?? error.message;
    throw new Error(`The world "${file}" cannot be read. ${reason}`);
  });
  try {
    return checkedWorld(JSON.parse(text.trim()));
  } catch (error) {
    const reason = error instanceof SyntaxError ? `It is not JSON: ${error.message}` : error.message;
    throw new Error(`"${file}" is not a stored world. ${reason}`, { cause: error });
  }
}

async function trySandbox(options) {
  const port = Number(options.port ?? USUAL_PORT);
  if (!Number.isInteger(port) || port < 0 || port > 65535)
    throw new Error(`--port must be a number from 0 to 65535, not "${options.port}".`);
  const stored = options.world === undefined ? undefined : await readWorld(options.world);
  const world =
    options.system || stored ? {} : JSON.parse(await readFile(path.join(ROOT, "tools/example-world.json"), "utf8"));
  const address = await serve({ system: options.system ? fromUser(options.system) : DIST, port, world, stored }).catch(
    (error) => {
      throw error.code === "EADDRINUSE" ? new Error(`Port ${port} is in use. Choose another with --port.`) : error;
    },
  );
  console.log(`The sandbox is at ${address} (Ctrl+C stops it)`);
  if (stored)
    console.log(`A browser that has a world keeps it. Start afresh under Settings to open "${options.world}".`);
  if (!options["no-open"]) await open(address);
}

try {
  const {
    values,
    positionals: [command, ...rest],
  } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.help) console.log(USAGE);
  else if (command === "try" && !rest.length) await trySandbox(values);
  else if (command === "install" && rest.length === 1)
    console.log(`Installed in ${await install(fromUser(rest[0]))}. Restart Foundry to load it.`);
  else throw new Error(USAGE);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
