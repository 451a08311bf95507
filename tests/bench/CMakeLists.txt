find_package(benchmark REQUIRED)

add_executable(bench-core)
warpline_sources(bench-core core)
target_include_directories(bench-core PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(bench-core PRIVATE WARPLINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(bench-core PRIVATE warpline::core benchmark::benchmark_main)

add_executable(bench-answers)
warpline_sources(bench-answers answers)
target_include_directories(bench-answers PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(bench-answers PRIVATE WARPLINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(bench-answers PRIVATE warpline_cli nlohmann_json::nlohmann_json)

add_executable(bench-advice advice.cpp answers/requests.cpp)
target_include_directories(bench-advice PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(bench-advice PRIVATE WARPLINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(bench-advice PRIVATE warpline::core)

add_executable(bench-freight freight.cpp)
target_include_directories(bench-freight PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(bench-freight PRIVATE WARPLINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(bench-freight PRIVATE warpline::core)

add_executable(bench-input input.cpp)
target_include_directories(bench-input PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bench-input PRIVATE warpline::core nlohmann_json::nlohmann_json)

add_executable(bench-archive archive.cpp)
target_include_directories(bench-archive PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bench-archive PRIVATE warpline::core nlohmann_json::nlohmann_json)

if(WARPLINE_GUI)
    add_subdirectory(planner)
endif()
