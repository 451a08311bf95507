find_package(Qt6 REQUIRED COMPONENTS Test Widgets)

add_executable(test-gui)
warpline_sources(test-gui planner)
target_link_libraries(test-gui PRIVATE warpline_test_support warpline_gui Qt6::Test ZLIB::ZLIB)
warpline_with_the_engine_first(test-gui)
target_compile_definitions(test-gui PRIVATE WARPLINE_PLANNER="$<TARGET_FILE:warpline-planner>")
add_dependencies(test-gui warpline-planner)
gtest_discover_tests(test-gui DISCOVERY_MODE PRE_TEST PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
