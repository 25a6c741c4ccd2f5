import { run } from "./shell.js";

export function trunk(command, ...args) {
  // By convention any text turns colour off, but trunk refuses all except "true" and "false".
  const env = { NO_COLOR: process.env.NO_COLOR ? "true" : undefined };
  run("trunk", [command, "--offline=true", "--skip-version-check", ...args], env);
}
