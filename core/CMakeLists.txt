# Everything that computes. It links no library that reads or writes files.
add_library(warpline_engine OBJECT)
# In layer order: a folder includes only from those before it.
warpline_sources(warpline_engine base distance rules game turn trips solvers routing routing/leaps groups fleet plans text data api answers)
foreach(table disttabl.dat engines.csv hulls.csv beams.csv torpedoes.csv)
    warpline_embed(warpline_engine ${PROJECT_SOURCE_DIR}/tables/${table})
endforeach()
set(core_headers ${CMAKE_CURRENT_SOURCE_DIR}/include ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(warpline_engine PUBLIC ${core_headers})
target_link_libraries(warpline_engine PUBLIC fmt::fmt nlohmann_json::nlohmann_json Threads::Threads PRIVATE Boost::headers)

# The engine with the readers and writers, as it is installed.
add_library(warpline_core STATIC $<TARGET_OBJECTS:warpline_engine>)
add_library(warpline::core ALIAS warpline_core)
set_target_properties(warpline_core PROPERTIES EXPORT_NAME core)
warpline_sources(warpline_core files files/classic files/nu files/history files/online)
if(WIN32)
    target_sources(warpline_core PRIVATE files/platform/windows.cpp)
    target_link_libraries(warpline_core PRIVATE crypt32 secur32)
else()
    find_package(Iconv REQUIRED)
    target_sources(warpline_core PRIVATE files/platform/posix.cpp)
    target_link_libraries(warpline_core PRIVATE Iconv::Iconv)
endif()
target_compile_features(warpline_core PUBLIC cxx_std_20)
target_include_directories(warpline_core
    PUBLIC "$<BUILD_INTERFACE:${core_headers}>" $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE ${CSV_INCLUDE_DIR} ${ZIP_INCLUDE_DIR})
target_link_libraries(warpline_core
    PUBLIC $<BUILD_INTERFACE:fmt::fmt>
    PRIVATE $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
            Threads::Threads fmt::fmt ZLIB::ZLIB ${CSV_LIBRARY})
# No installed header leads to these, so a program that uses the library need not have them.
target_link_libraries(warpline_core PRIVATE $<BUILD_INTERFACE:CURL::libcurl> $<BUILD_INTERFACE:${ZIP_LIBRARY}>)
