# A library, so that tests can run commands without starting a process.
add_library(warpline_cli STATIC)
warpline_sources(warpline_cli io plots commands parsing)
warpline_rarely_hot(warpline_cli)
target_include_directories(warpline_cli PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(warpline_cli PRIVATE WARPLINE_VERSION="${PROJECT_VERSION}")
target_link_libraries(warpline_cli PUBLIC warpline::core PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

add_executable(warpline main.cpp)
target_link_libraries(warpline PRIVATE warpline_cli)
warpline_windows_resources(warpline "Warpline command line")

install(TARGETS warpline)
install(FILES warpline.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME warpline)
