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

if(WARPLINE_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(WARPLINE_SANITIZE OR WARPLINE_FUZZ)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -O1 -g1 -UNDEBUG
                        -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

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
