# The whole project, when Emscripten builds it: the engine as WebAssembly, and a host for the stand-in page.
# WARPLINE_LIBRARIES is the folder that tools/addon/setup.sh fills.

set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
add_compile_options(-fwasm-exceptions)
add_compile_definitions(BOOST_NO_CXX98_FUNCTION_BASE FMT_HEADER_ONLY UTF8PROC_STATIC)
include_directories(SYSTEM ${WARPLINE_LIBRARIES}/include)
foreach(header_only Boost::headers fmt::fmt nlohmann_json::nlohmann_json)
    add_library(${header_only} INTERFACE IMPORTED)
endforeach()

enable_language(C)
set(UTF8PROC_INCLUDE_DIR ${WARPLINE_LIBRARIES}/utf8proc/source)
set(UTF8PROC_LIBRARY utf8proc)
add_library(utf8proc STATIC ${UTF8PROC_INCLUDE_DIR}/utf8proc.c)
target_compile_options(utf8proc PRIVATE -w)

add_subdirectory(core)

# A module that needs none of Emscripten's JavaScript: gui/browser/src/wasm.ts runs it.
function(warpline_module name)
    add_executable(${name} ${ARGN})
    set_target_properties(${name} PROPERTIES SUFFIX .wasm)
    target_include_directories(${name} PRIVATE gui/browser tests)
    target_link_libraries(${name} PRIVATE warpline_portable)
    # Above -O1 the link needs a newer Binaryen than conda-forge gives this Emscripten. The stack comes first,
    # so that running over it traps, and cannot change an answer.
    target_link_options(${name} PRIVATE -O1 -fwasm-exceptions --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0
                        -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB -sSTACK_SIZE=8MB
                        -sEXPORTED_FUNCTIONS=_answer,_malloc LINKER:--stack-first,--strip-all)
endfunction()

warpline_module(engine gui/browser/engine.cpp)
warpline_module(host tests/browser/stand-in/host.cpp)
