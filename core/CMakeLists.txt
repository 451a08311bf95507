add_library(warpline_core STATIC)
add_library(warpline::core ALIAS warpline_core)
set_target_properties(warpline_core PROPERTIES EXPORT_NAME core)

# In layer order: a folder includes only from those before it.
warpline_sources(warpline_core base distance rules game turn trips solvers solvers/route fleet files
                 files/classic files/nu reports api)
foreach(table disttabl.dat engines.csv hulls.csv beams.csv torpedoes.csv)
    warpline_embed(warpline_core ${PROJECT_SOURCE_DIR}/tables/${table})
endforeach()

target_compile_features(warpline_core PUBLIC cxx_std_20)
target_include_directories(warpline_core
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
           $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>
           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE ${CSV_INCLUDE_DIR})
target_link_libraries(warpline_core
    PUBLIC $<BUILD_INTERFACE:fmt::fmt>
    PRIVATE $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
            fmt::fmt ZLIB::ZLIB Iconv::Iconv ${CSV_LIBRARY})
