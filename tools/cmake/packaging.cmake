# The CMake package for warpline::core, the manual, and the Debian package.

include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/warpline)

install(TARGETS warpline_core EXPORT warpline-targets)
install(DIRECTORY core/include/ TYPE INCLUDE)
install(EXPORT warpline-targets NAMESPACE warpline:: DESTINATION ${package_dir})
write_basic_package_version_file(warpline-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES tools/cmake/warpline-config.cmake ${PROJECT_BINARY_DIR}/warpline-config-version.cmake
        DESTINATION ${package_dir})
install(FILES README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "Warpline maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Predicts moves, fuel use and tows as HOST, PHost and Planets.nu compute them,
and finds the cheapest routes.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# libcurl and libzip are found from the programs, but libcurl only recommends the certificates.
set(CPACK_DEBIAN_PACKAGE_DEPENDS ca-certificates)
if(WARPLINE_GUI)
    # No library names the font that the planner needs at least one of.
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", fonts-dejavu-core")
endif()
# Only for programs that link warpline::core.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libcsv-dev, libfmt-dev, zlib1g-dev")
include(CPack)
