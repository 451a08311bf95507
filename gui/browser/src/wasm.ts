// Runs a module that was built from ../module.hpp. It can reach nothing but the clock.

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  answer(turn: number, plan: number, question: number): void;
}

export interface Texts {
  turn: string;
  plan: string;
  question: string;
}

export async function run(
  module: WebAssembly.Module,
  texts: Texts,
  tell: (part: string) => void,
): Promise<void> {
  // The buffer is another one whenever the memory has grown.
  const bytes = (at: number, size: number): Uint8Array => new Uint8Array(wasm.memory.buffer, at, size);
  const succeed = (): number => 0;
  const instance = await WebAssembly.instantiate(module, {
    warpline: {
      tell: (at: number, size: number): void => {
        tell(new TextDecoder().decode(bytes(at, size)));
      },
    },
    env: { emscripten_notify_memory_growth: succeed },
    wasi_snapshot_preview1: {
      clock_time_get: (_clock: number, _precision: bigint, at: number): number => {
        new DataView(wasm.memory.buffer).setBigUint64(at, BigInt(Math.round(performance.now() * 1e6)), true);
        return 0;
      },
      environ_sizes_get: (count: number, size: number): number => {
        bytes(count, 4).fill(0);
        bytes(size, 4).fill(0);
        return 0;
      },
      environ_get: succeed,
      fd_close: succeed,
    },
  });
  const wasm = instance.exports as unknown as Exports;
  const copyIn = (text: string): number => {
    const encoded = new TextEncoder().encode(text + "\0");
    const at = wasm.malloc(encoded.length);
    bytes(at, encoded.length).set(encoded);
    return at;
  };
  wasm._initialize();
  wasm.answer(copyIn(texts.turn), copyIn(texts.plan), copyIn(texts.question));
}
