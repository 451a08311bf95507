find_package(GTest REQUIRED)

add_library(warpline_test_support INTERFACE)
target_include_directories(warpline_test_support INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(warpline_test_support INTERFACE warpline::core nlohmann_json::nlohmann_json
                      GTest::gmock)
target_compile_definitions(warpline_test_support INTERFACE WARPLINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
if(NOT MSVC AND NOT WARPLINE_SANITIZE)
    # Optimising the tests themselves costs more time than it saves.
    target_compile_options(warpline_test_support INTERFACE -O0)
endif()

include(GoogleTest)
function(warpline_test_program folder)
    add_executable(test-${folder})
    warpline_sources(test-${folder} ${folder})
    target_link_libraries(test-${folder} PRIVATE warpline_test_support GTest::gtest_main ${ARGN})
    gtest_discover_tests(test-${folder} DISCOVERY_MODE PRE_TEST)
endfunction()

warpline_test_program(core Boost::headers)
warpline_test_program(files ZLIB::ZLIB)
