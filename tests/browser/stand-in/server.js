// Serves the stand-in on this machine alone. As a program: node server.js [TURN]

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { run } from "../../../build-addon/wasm.mjs";

export const root = join(import.meta.dirname, "../../..");
const host = new WebAssembly.Module(readFileSync(join(root, "build-addon/bin/host.wasm")));

async function askHost(question, turn = "") {
  let reply;
  await run(host, { turn, plan: "", question }, (part) => (reply = JSON.parse(part)));
  if (reply.error) throw new Error(reply.error);
  return reply;
}

export const demoTurn = () => askHost("demo");

export function turnIn(path) {
  const bytes = readFileSync(path);
  return askHost("read", new TextDecoder().decode(bytes[0] === 0x1f ? gunzipSync(bytes) : bytes));
}

const files = {
  "/": join(import.meta.dirname, "index.html"),
  "/client.js": join(import.meta.dirname, "client.js"),
  "/map.js": join(import.meta.dirname, "map.js"),
  "/warpline.user.js": join(root, "build-addon/warpline.user.js"),
};

/** A reload gets the turn that the host ran last. */
export async function serve(turn) {
  const server = createServer(async (request, response) => {
    const path = request.url.split("?")[0];
    const send = (type, body) =>
      response.writeHead(200, { "Content-Type": `${type}; charset=utf-8` }).end(body);
    try {
      // The turn may be private, so a page of another site whose name leads here gets nothing.
      if (`http://${request.headers.host}/` !== address) {
        response.writeHead(403).end();
      } else if (path === "/turn.json" || path === "/next") {
        turn = path === "/next" ? await askHost("next", await text(request)) : turn;
        send("application/json", JSON.stringify(turn));
      } else {
        send(path === "/" ? "text/html" : "text/javascript", readFileSync(files[path]));
      }
    } catch (error) {
      response.writeHead(path === "/next" ? 400 : 404).end(String(error));
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const address = `http://127.0.0.1:${server.address().port}/`;
  return { address, close: () => server.close().closeAllConnections() };
}

if (import.meta.filename === process.argv[1]) {
  const path = process.argv[2] ?? "demo";
  try {
    const { address } = await serve(await (path === "demo" ? demoTurn() : turnIn(path)));
    console.log(`Open ${address} and click Warpline. Ctrl+C ends this.`);
  } catch (error) {
    console.error(`${path}: ${error.message}`);
    process.exitCode = 2;
  }
}
