import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

/** Serves a folder to this computer alone, as a plain static host would. Port 0 is any free one. */
export async function serve(folder: string, port = 0): Promise<{ server: Server; url: string }> {
  const server = createServer(sirv(folder, { dev: true }));
  await new Promise<void>((listening, failed) => {
    server.once("error", failed).listen(port, "127.0.0.1", listening);
  });
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
}
