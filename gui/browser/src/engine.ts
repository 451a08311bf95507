// Each question gets a worker of its own. Ending that is the only way to stop a search, and frees its memory.

import type { Part, Question } from "./replies";
import type { Job, Report } from "./worker";

// The bundler fills these in.
declare const WORKER_SOURCE: string;
declare const PACKED_ENGINE: string;

let engine: Job["engine"] = PACKED_ENGINE;
let workerAddress: string | undefined;

export interface Asking {
  turn: string;
  plan: string;
  question: Question;
  /** Once it is aborted, no further part is told. */
  signal?: AbortSignal;
  onPart?: (part: Part) => void;
}

/** Resolves to the last part of the reply, or to none if it was aborted. */
export function ask({ turn, plan, question, signal, onPart }: Asking): Promise<Part> {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) {
      resolve({});
      return;
    }
    workerAddress ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
    const worker = new Worker(workerAddress);
    let last: Part = {};
    const end = (outcome: Part | Error): void => {
      worker.onmessage = null;
      worker.terminate();
      if (outcome instanceof Error) {
        reject(outcome);
      } else {
        resolve(outcome);
      }
    };
    signal?.addEventListener("abort", () => end({}));
    worker.onerror = (event): void => {
      event.preventDefault();
      end(new Error("this page does not let the engine run"));
    };
    worker.onmessage = ({ data }: MessageEvent<Report>): void => {
      try {
        if ("compiled" in data) {
          engine = data.compiled;
        } else if ("done" in data) {
          end(last);
        } else if (data.part.error !== undefined) {
          end(new Error(data.part.error));
        } else {
          last = data.part;
          onPart?.(last);
        }
      } catch (error) {
        end(error instanceof Error ? error : new Error(String(error)));
      }
    };
    worker.postMessage({ engine, turn, plan, question: JSON.stringify(question) } satisfies Job);
  });
}
