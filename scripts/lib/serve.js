import { createServer } from "node:http";
import sirv from "sirv";

/** Serves a folder on a free loopback port. `intercept` may answer first, and returns true if it did. */
export async function serve(folder, intercept = () => false) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => intercept(request, response) || files(request, response));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { origin: `http://127.0.0.1:${server.address().port}`, close };
}
