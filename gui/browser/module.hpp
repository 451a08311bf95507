#pragma once

#include <cstddef>

// What a WebAssembly module and src/wasm.ts offer each other. All texts are UTF-8.
extern "C" {

/// The module's. Each text ends with a zero.
void answer(const char* turn, const char* plan, const char* question);

/// The script's, for each part of the reply.
#ifdef __wasm__
__attribute__((import_module("warpline"), import_name("tell")))
#endif
void tell(const char* text, std::size_t size);
}
