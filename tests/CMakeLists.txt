find_package(GTest REQUIRED)

add_library(warpline_test_support INTERFACE)
target_include_directories(warpline_test_support INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(warpline_test_support INTERFACE nlohmann_json::nlohmann_json GTest::gmock)
target_compile_definitions(warpline_test_support INTERFACE WARPLINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
if(NOT MSVC)
    # Optimising the tests themselves costs more time than it saves, unless they search by brute force.
    target_compile_options(warpline_test_support INTERFACE $<IF:$<BOOL:$<TARGET_PROPERTY:BRUTE_FORCE>>,-O1,-O0>)
endif()
if(MINGW)
    target_compile_options(warpline_test_support INTERFACE -Wa,-mbig-obj) # -O0 makes too many sections otherwise
endif()

include(GoogleTest)
function(warpline_test_program folder)
    add_executable(test-${folder})
    warpline_sources(test-${folder} ${folder})
    target_link_libraries(test-${folder} PRIVATE warpline_test_support GTest::gtest_main ${ARGN})
    gtest_discover_tests(test-${folder} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

warpline_test_program(core warpline::core Boost::headers)
warpline_test_program(turn warpline::core)
# This one would not link if the engine came to need a reader.
warpline_test_program(solvers warpline_engine warpline_threads)
set_target_properties(test-solvers PROPERTIES BRUTE_FORCE ON)
warpline_test_program(plans warpline::core)
warpline_test_program(portable warpline_portable)
if(LINUX)
    # The C library always offers threads here, so the linker is told to miss the two ways to start one: POSIX's, and
    # std::thread::_M_start_thread of libstdc++.
    target_link_options(test-portable PRIVATE LINKER:--wrap=pthread_create
        LINKER:--wrap=_ZNSt6thread15_M_start_threadESt10unique_ptrINS_6_StateESt14default_deleteIS1_EEPFvvE)
endif()
warpline_test_program(files warpline::core ZLIB::ZLIB)
warpline_test_program(cli warpline_cli ZLIB::ZLIB)

if(WIN32)
    target_link_libraries(warpline_test_support INTERFACE ws2_32)
    target_sources(test-files PRIVATE platform/windows_test.cpp)
else()
    target_sources(test-files PRIVATE platform/posix_test.cpp)
endif()

if(UNIX)
    add_test(NAME Process.LeavesNoHalfWrittenFileAndRefusesHugeInput
             COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/process_test.sh $<TARGET_FILE:warpline> ${WARPLINE_SANITIZE})
elseif(CMAKE_CROSSCOMPILING)
    add_test(NAME Process.FollowsTheWaysOfWindows
             COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/wine_process_test.sh $<TARGET_FILE:warpline>)
endif()
if(CMAKE_HOST_UNIX)
    add_test(NAME Process.ChecksTheServersCertificate
             COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/certificate_test.sh ${CMAKE_CROSSCOMPILING_EMULATOR}
                     $<TARGET_FILE:warpline>)
endif()
if(UNIX AND NOT WARPLINE_SANITIZE)
    add_test(NAME Install.ServesAnOutsideProgram
             COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh ${PROJECT_BINARY_DIR})
endif()

# Built here too, so that warnings and clang-tidy cover it.
add_executable(example example/main.cpp)
target_link_libraries(example PRIVATE warpline::core)

if(WARPLINE_GUI)
    add_subdirectory(gui)
endif()
