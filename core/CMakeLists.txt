# Everything that computes. It links no library that reads or writes files.
add_library(warpline_engine OBJECT)
# In layer order: a folder includes only from those before it.
warpline_sources(warpline_engine base distance rules game turn trips solvers routing routing/leaps groups advice freight fleet plans text data api answers)
foreach(table disttabl.dat engines.csv hulls.csv beams.csv torpedoes.csv)
    warpline_embed(warpline_engine ${PROJECT_SOURCE_DIR}/tables/${table})
endforeach()
set(core_headers ${CMAKE_CURRENT_SOURCE_DIR}/include ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(warpline_engine PUBLIC ${core_headers} PRIVATE ${UTF8PROC_INCLUDE_DIR})
target_link_libraries(warpline_engine PUBLIC fmt::fmt nlohmann_json::nlohmann_json ${UTF8PROC_LIBRARY} PRIVATE Boost::headers)

# The formats that need no disk: Planets.nu turns and plans.
add_library(warpline_formats OBJECT)
warpline_sources(warpline_formats formats formats/nu formats/plans)
warpline_share_unit(formats formats/nu formats/plans)
target_include_directories(warpline_formats PUBLIC ${core_headers})
target_link_libraries(warpline_formats PUBLIC fmt::fmt nlohmann_json::nlohmann_json)

# What the script for the Planets.nu client asks.
add_library(warpline_live OBJECT EXCLUDE_FROM_ALL)
warpline_sources(warpline_live live)
warpline_rarely_hot(warpline_live)
target_link_libraries(warpline_live PUBLIC warpline_engine warpline_formats)

# All of the above, for a system without files, a network or threads, such as a browser. Its users get
# every object, so their link fails if any part comes to need more.
add_library(warpline_portable INTERFACE)
target_sources(warpline_portable INTERFACE $<TARGET_OBJECTS:warpline_engine> $<TARGET_OBJECTS:warpline_formats>
               $<TARGET_OBJECTS:warpline_live> base/workers/without_threads.cpp)
target_link_libraries(warpline_portable INTERFACE warpline_engine warpline_formats)

if(EMSCRIPTEN)
    return()
endif()

# The engine's in_parallel, for a program that has threads.
add_library(warpline_threads OBJECT base/workers/with_threads.cpp)
target_include_directories(warpline_threads PRIVATE ${core_headers})
target_link_libraries(warpline_threads PUBLIC Threads::Threads)

# The engine with the readers and writers, as it is installed.
add_library(warpline_core STATIC $<TARGET_OBJECTS:warpline_engine> $<TARGET_OBJECTS:warpline_formats>
            $<TARGET_OBJECTS:warpline_threads>)
add_library(warpline::core ALIAS warpline_core)
set_target_properties(warpline_core PROPERTIES EXPORT_NAME core)
warpline_sources(warpline_core disk formats/classic formats/csv storage storage/history online)
warpline_share_unit(storage storage/history online)
warpline_rarely_hot(warpline_core)
if(WIN32)
    target_sources(warpline_core PRIVATE disk/platform/windows.cpp)
    target_link_libraries(warpline_core PRIVATE crypt32 secur32)
else()
    find_package(Iconv REQUIRED)
    target_sources(warpline_core PRIVATE disk/platform/posix.cpp)
    target_link_libraries(warpline_core PRIVATE Iconv::Iconv)
endif()
target_compile_features(warpline_core PUBLIC cxx_std_20)
target_include_directories(warpline_core
    PUBLIC "$<BUILD_INTERFACE:${core_headers}>" $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE ${CSV_INCLUDE_DIR} ${ZIP_INCLUDE_DIR})
target_link_libraries(warpline_core
    PUBLIC $<BUILD_INTERFACE:fmt::fmt>
    PRIVATE $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
            Threads::Threads fmt::fmt ZLIB::ZLIB ${CSV_LIBRARY} ${UTF8PROC_LIBRARY})
# No installed header leads to these, so a program that uses the library need not have them.
target_link_libraries(warpline_core PRIVATE $<BUILD_INTERFACE:CURL::libcurl> $<BUILD_INTERFACE:${ZIP_LIBRARY}>)
