// The two hosts of the studio's page. Each can be stopped, and started again at the same address.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { createInterface } from "node:readline";
import { env, flipdeck, inRepository } from "./command.js";

/** @typedef {ProgramHost | StaticHost} Host */

/** `flipdeck studio`. */
export class ProgramHost {
  address = "http://127.0.0.1:0/";
  #flags;
  #stop = async () => {};

  /** @param {string[]} flags */
  constructor(flags = []) {
    this.#flags = flags;
  }

  async start() {
    const flags = ["--port", new URL(this.address).port, "--no-open", ...this.#flags];
    const program = spawn(flipdeck, ["studio", ...flags], { env, stdio: ["ignore", "pipe", "ignore"] });
    const ended = once(program, "exit");
    this.#stop = async () => {
      program.kill();
      await ended;
    };
    for await (const line of createInterface(program.stdout)) {
      this.address = line;
      return;
    }
    assert.fail("`flipdeck studio` printed no address");
  }

  stop() {
    return this.#stop();
  }
}

const SITE = process.env.FLIPDECK_SITE ?? inRepository("target/site");
const FOLDER = "/school/maths/";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/** The static site on the plainest of servers: in a sub-folder, uncompressed, and with no type for WebAssembly. */
export class StaticHost {
  address = `http://127.0.0.1:0${FOLDER}`;
  /** @type {{ name: string, type: string, bytes: Buffer }[]} */
  sent = [];
  /** Files that it pretends not to have. @type {RegExp | null} */
  withheld = null;
  #server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", this.address);
    // Some servers do this, and a service worker must not hand such a response to a new page.
    if (pathname.endsWith("/index.html")) return response.writeHead(301, { Location: "./" }).end();
    const name = pathname.slice(FOLDER.length) || "index.html";
    const isOffered = request.method === "GET" && pathname.startsWith(FOLDER) && !this.withheld?.test(name);
    const bytes = isOffered && (await readFile(path.join(SITE, name)).catch(() => null));
    if (!bytes) return response.writeHead(404).end();
    const type = TYPES[path.extname(name)] ?? "application/octet-stream";
    this.sent.push({ name, type, bytes });
    response.writeHead(200, { "Content-Type": type, "Content-Length": bytes.length }).end(bytes);
  });

  async start() {
    assert(existsSync(path.join(SITE, "index.html")), `these tests need the site: \`cargo studio-site ${SITE}\``);
    await once(this.#server.listen(Number(new URL(this.address).port), "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
    this.address = `http://127.0.0.1:${port}${FOLDER}`;
  }

  async stop() {
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    await closed;
  }
}
