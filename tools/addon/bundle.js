// Usage: node bundle.js BUILD_FOLDER CACHE_FOLDER
// Writes warpline.user.js, with the worker and the engine inside it.

import { buildSync } from "esbuild";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const largestBytes = 4_000_000;
const [folder, cache] = process.argv.slice(2);
const text = (...path) => readFileSync(join(...path), "utf8");

// It is not minified, so that a player can read what is let into the page.
function bundled(entry, options = {}) {
  const { outputFiles } = buildSync({
    absWorkingDir: join(import.meta.dirname, "../../gui/browser/src"),
    entryPoints: [entry],
    bundle: true,
    write: false,
    target: "es2022",
    loader: { ".css": "text" },
    ...options,
  });
  return outputFiles[0].text;
}

const header = `// ==UserScript==
// @name         Warpline
// @namespace    warpline
// @version      ${text(folder, "CMakeCache.txt").match(/^CMAKE_PROJECT_VERSION:STATIC=(.*)$/m)[1]}
// @description  Warnings, fixes, routes and freight for your ships, worked out in your browser
// @match        https://planets.nu/*
// @match        https://*.planets.nu/*
// @grant        none
// @inject-into  page
// @noframes
// ==/UserScript==
`;

// Boost and libc++ ask for no notice in compiled code.
const emscripten = join(cache, "emscripten-4.0.9/lib/emscripten-4.0.9");
const licences = Object.entries({
  fmt: text("/usr/share/doc/libfmt-dev/copyright"),
  "JSON for Modern C++": text("/usr/share/doc/nlohmann-json3-dev/copyright"),
  utf8proc: text(cache, "utf8proc/source/LICENSE.md"),
  Emscripten: text(emscripten, "LICENSE"),
  musl: text(emscripten, "system/lib/libc/musl/COPYRIGHT"),
})
  .map(([name, licence]) => `\nThe engine contains ${name}, under these terms:\n\n${licence}`)
  .join("")
  .replaceAll(/^/gm, "// ");

const engine = gzipSync(readFileSync(join(folder, "bin/engine.wasm")), { level: 9 });
const define = {
  WORKER_SOURCE: JSON.stringify(bundled("worker.ts")),
  PACKED_ENGINE: JSON.stringify(engine.toString("base64")),
};
const script = `${header}\n${bundled("main.ts", { define })}\n${licences}\n`;
if (Buffer.byteLength(script) >= largestBytes) {
  throw new Error(`The script has ${Buffer.byteLength(script)} bytes, and must stay under ${largestBytes}.`);
}
writeFileSync(join(folder, "warpline.user.js"), script);

// For the stand-in's host, and for the tests of what no engine would send.
for (const name of ["wasm", "entering"]) {
  writeFileSync(join(folder, `${name}.mjs`), bundled(`${name}.ts`, { format: "esm" }));
}
