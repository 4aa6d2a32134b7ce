import { readFileSync } from "node:fs";
import { createServer, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";

/**
 * Serves a folder to this computer alone, as a plain static host would. Port 0 is any free one.
 * `site` is the folder whose 404.html answers for what is missing.
 */
export async function serve(
  folder: string,
  port = 0,
  site = folder,
): Promise<{ server: Server; url: string }> {
  const missing = readFileSync(join(site, "404.html"));
  const onNoMatch = (_: unknown, response: ServerResponse) =>
    response.writeHead(404, { "Content-Type": "text/html" }).end(missing);
  const server = createServer(sirv(folder, { dev: true, onNoMatch }));
  await new Promise<void>((listening, failed) => {
    server.once("error", failed).listen(port, "127.0.0.1", listening);
  });
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
}
