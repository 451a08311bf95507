// Answers one question, off the page's thread.

import type { Part } from "./replies";
import { run, type Texts } from "./wasm";

export interface Job extends Texts {
  /** Until a worker has compiled it, the module gzipped and in base 64. */
  engine: WebAssembly.Module | string;
}

export type Report = { compiled: WebAssembly.Module } | { part: Part } | { done: true };

function report(what: Report): void {
  postMessage(what);
}

async function compile(packed: string): Promise<WebAssembly.Module> {
  const letters = atob(packed);
  const gzipped = new Uint8Array(letters.length).map((_, index) => letters.charCodeAt(index));
  const inflated = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  const compiled = await WebAssembly.compile(await new Response(inflated).arrayBuffer());
  report({ compiled });
  return compiled;
}

async function work(job: Job): Promise<void> {
  try {
    const module = typeof job.engine === "string" ? await compile(job.engine) : job.engine;
    await run(module, job, (part) => report({ part: JSON.parse(part) as Part }));
    report({ done: true });
  } catch (error) {
    report({
      part: { error: `the engine has failed (${error instanceof Error ? error.message : "in C++"})` },
    });
  }
}

onmessage = (event: MessageEvent<Job>): void => void work(event.data);
