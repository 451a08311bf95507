find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test Widgets)

add_executable(bench-planner planner_bench.cpp)
target_include_directories(bench-planner PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(bench-planner PRIVATE WARPLINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(bench-planner PRIVATE warpline_gui Qt6::Test GTest::gtest benchmark::benchmark)
