find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets OPTIONAL_COMPONENTS PrintSupport)

add_library(warpline_gui STATIC)
# In layer order: a folder includes only from those before it.
warpline_sources(warpline_gui model look chart panels window)
qt_wrap_cpp(document_signals model/document.hpp model/fleet_watch.hpp panels/loot_form.hpp)
target_sources(warpline_gui PRIVATE ${document_signals})
target_include_directories(warpline_gui PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(warpline_gui PUBLIC QT_NO_KEYWORDS WARPLINE_VERSION="${PROJECT_VERSION}")
target_link_libraries(warpline_gui PUBLIC warpline::core Qt6::Widgets)
if(TARGET Qt6::PrintSupport)
    target_compile_definitions(warpline_gui PUBLIC WARPLINE_PRINTING)
    target_link_libraries(warpline_gui PRIVATE Qt6::PrintSupport)
else()
    set_source_files_properties(panels/printing.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()

add_executable(warpline-planner WIN32 main.cpp)
target_link_libraries(warpline-planner PRIVATE warpline_gui)
warpline_windows_resources(warpline-planner "Warpline planner")

install(TARGETS warpline-planner)
install(FILES warpline-planner.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES warpline-planner.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
