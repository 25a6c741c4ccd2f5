import { spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const tools = join(root, ".tools");

// Every script works from the top of the checkout, and prefers the checkout's own tools.
process.chdir(root);
const ownTools = [".tools/bin", ".tools/rust/bin", ".tools/trunk/bin", "node_modules/.bin"].map((folder) =>
  join(root, folder),
);
process.env.PATH = [...ownTools, process.env.PATH].join(delimiter);

export function say(message) {
  console.log(`\n== ${message}`);
}

export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/** Runs a command in the foreground, and ends the script if it fails. */
export function run(command, args, env = {}) {
  const { status, error } = spawnSync(command, args, { stdio: "inherit", env: { ...process.env, ...env } });
  if (status !== 0) fail(`Failed: ${command} ${args.join(" ")}${error ? `\n${error.message}` : ""}`);
}

/** Starts a command beside the caller's work. Awaiting the result ends the caller if that failed. */
export function runBeside(command, args, env = {}) {
  const child = spawn(command, args, { stdio: "inherit", env: { ...process.env, ...env } });
  process.on("exit", () => child.kill());
  const ended = new Promise((resolve) => child.on("exit", resolve));
  return ended.then((status) => status === 0 || fail(`Failed: ${command} ${args.join(" ")}`));
}

/** A command's output, or undefined if it is missing or fails. */
export function output(command, args) {
  const { status, stdout } = spawnSync(command, args, { encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

export function which(...names) {
  const paths = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  return paths.find(existsSync);
}
