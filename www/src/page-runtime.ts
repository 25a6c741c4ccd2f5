// The runtime that entry points share. Only they import this: everything else is given a runtime.

import { browserPage } from "./runtime/browser-page.js";
import type { Edition } from "./runtime/loader.js";
import { isWorker } from "./runtime/realm.js";
import { Runtime } from "./runtime/runtime.js";
import { workerPage } from "./runtime/worker-page.js";

const runtimes: Runtime[] = [];

/** An entry point gets a runtime of its own only if its URL names another backend than the page has chosen. */
export function pageRuntime(entryUrl: string, edition: Edition): Runtime {
  const backend = /[?&]backend=([^&#]+)/.exec(entryUrl)?.[1];
  let runtime = runtimes.find(({ connection }) => !backend || connection.settings.suits(backend));
  if (!runtime) {
    runtime = new Runtime(isWorker ? workerPage() : browserPage(), edition);
    runtimes.push(runtime);
  }
  runtime.connection.settings.backendInUrl ??= backend;
  runtime.connection.require(edition);
  return runtime;
}
