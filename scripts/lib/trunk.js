import { run } from "./shell.js";

export function trunk(command, ...args) {
  // Offline, trunk downloads no tools of its own. But it makes cargo work offline too, so the crates must be here already.
  run("cargo", ["fetch", "--locked"]);
  // By convention any text turns colour off, but trunk refuses all except "true" and "false".
  const env = { NO_COLOR: process.env.NO_COLOR ? "true" : undefined };
  run("trunk", [command, "--offline=true", "--skip-version-check", ...args], env);
}
