# What every target of the project has in common.

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # Fused multiply-add would make the few floating-point rules depend on the processor.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                        -Wno-missing-field-initializers -ffp-contract=off -fno-math-errno)
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${WARPLINE_WERROR})
if(MINGW)
    # Windows 10, as Qt needs it, and the stack that Linux gives.
    add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN)
    add_link_options(-Wl,--stack,8388608)
    # Otherwise GCC 12 counts on the registers that its own copy of an inline function spares, though the linker
    # may choose another copy. That gives wrong answers.
    add_compile_options(-fno-ipa-ra -fno-ipa-stack-alignment)
endif()

if(WARPLINE_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(WARPLINE_SANITIZE OR WARPLINE_FUZZ)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -O1 -g1 -UNDEBUG
                        -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()
if(WARPLINE_SANITIZE AND NOT WARPLINE_FUZZ)
    # A check at each use of a pointer doubles the time, and AddressSanitizer catches the bad accesses.
    add_compile_options(-fno-sanitize=null,alignment,pointer-overflow,object-size,vptr)
endif()
if(WARPLINE_SANITIZE_THREADS)
    add_compile_options(-fsanitize=thread -O1 -g1)
    add_link_options(-fsanitize=thread)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND (WARPLINE_SANITIZE OR WARPLINE_SANITIZE_THREADS OR MINGW OR NOT WARPLINE_UNITY))
    # GCC takes a tenth less time if it may use a gigabyte before it collects its garbage. The ordinary build is
    # left as it is, for small machines, and since clang-tidy reads its options.
    add_compile_options(--param=ggc-min-heapsize=1000000)
endif()

# For code in which the tests spend little time. Under a sanitizer, optimising it takes longer than it saves.
function(warpline_rarely_hot target)
    if(WARPLINE_SANITIZE OR WARPLINE_SANITIZE_THREADS)
        target_compile_options(${target} PRIVATE -O0)
    endif()
endfunction()

# Gives `target` the .cpp files of each folder. A folder is one unity group.
function(warpline_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
        string(MAKE_C_IDENTIFIER ${folder} group)
        target_sources(${target} PRIVATE ${sources})
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${WARPLINE_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# Adds more folders to the unity group of `first`, so that the templates that they share are compiled once.
function(warpline_share_unit first)
    string(MAKE_C_IDENTIFIER ${first} group)
    foreach(folder IN LISTS ARGN)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# Writes the bytes of `file` as a string literal to embedded/<name>.inc, for `target` to include.
function(warpline_embed target file)
    cmake_path(GET file FILENAME name)
    file(READ ${file} hex HEX)
    string(REPEAT "[0-9a-f]" 64 line)
    string(REGEX REPLACE "(${line})" "\\1\"\n\"" hex "${hex}")
    string(REGEX REPLACE "([0-9a-f][0-9a-f])" "\\\\x\\1" literal "${hex}")
    file(CONFIGURE OUTPUT embedded/${name}.inc CONTENT "\"@literal@\"sv\n" @ONLY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()
