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

# Of a template that both use, the linker keeps the first copy. The tests' own, unoptimised, would double their time.
function(warpline_with_the_engine_first target)
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:warpline_engine>)
endfunction()

include(GoogleTest)
# Usage: warpline_test_program(NAME FOLDERS folder... LIBRARIES target...)
function(warpline_test_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LIBRARIES")
    add_executable(test-${name})
    warpline_sources(test-${name} ${arg_FOLDERS})
    target_link_libraries(test-${name} PRIVATE warpline_test_support GTest::gtest_main ${arg_LIBRARIES})
    warpline_with_the_engine_first(test-${name})
    gtest_discover_tests(test-${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES LABELS ${name})
endfunction()

# What can differ between systems: the arithmetic with its checksums, the disk, paths, processes and the network.
warpline_test_program(core FOLDERS core LIBRARIES warpline::core Boost::headers)
warpline_test_program(storage FOLDERS storage online LIBRARIES warpline::core ZLIB::ZLIB)
warpline_test_program(cli FOLDERS cli/system LIBRARIES warpline_cli ZLIB::ZLIB)
target_include_directories(test-cli PRIVATE cli)

# The rest is the same everywhere, and takes long to build and run under an emulator.
if(NOT CMAKE_CROSSCOMPILING)
    warpline_sources(test-cli cli)
    warpline_test_program(turn FOLDERS turn LIBRARIES warpline::core)
    # This one would not link if the engine came to need a reader.
    warpline_test_program(solvers FOLDERS solvers LIBRARIES warpline_engine warpline_threads)
    if(NOT WARPLINE_SANITIZE)
        set_target_properties(test-solvers PROPERTIES BRUTE_FORCE ON)
    endif()
    warpline_test_program(plans FOLDERS plans LIBRARIES warpline::core)
    warpline_test_program(formats FOLDERS formats LIBRARIES warpline::core ZLIB::ZLIB)
    warpline_test_program(portable FOLDERS portable LIBRARIES warpline_portable)
    if(LINUX)
        # The C library always offers threads here, so the linker is told to miss the two ways to start one: POSIX's,
        # and std::thread::_M_start_thread of libstdc++.
        target_link_options(test-portable PRIVATE LINKER:--wrap=pthread_create
            LINKER:--wrap=_ZNSt6thread15_M_start_threadESt10unique_ptrINS_6_StateESt14default_deleteIS1_EEPFvvE)
    endif()
endif()

if(WIN32)
    target_link_libraries(warpline_test_support INTERFACE ws2_32)
    target_sources(test-storage PRIVATE platform/windows_test.cpp)
else()
    target_sources(test-storage PRIVATE platform/posix_test.cpp)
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
if(UNIX AND NOT WARPLINE_SANITIZE)
    add_library(browser_modules OBJECT ${PROJECT_SOURCE_DIR}/gui/browser/engine.cpp browser/stand-in/host.cpp)
    target_include_directories(browser_modules PRIVATE ${PROJECT_SOURCE_DIR}/gui/browser)
    target_link_libraries(browser_modules PRIVATE warpline_test_support warpline_engine)
endif()

if(WARPLINE_GUI)
    add_subdirectory(gui)
endif()
