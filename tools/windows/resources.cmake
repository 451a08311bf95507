# The icon, version and manifest that Windows reads from a program's file.

if(WIN32)
    enable_language(RC)
    find_program(RSVG_CONVERT rsvg-convert REQUIRED)
    find_program(ICOTOOL icotool REQUIRED)
endif()

function(warpline_windows_resources target description)
    if(NOT WIN32)
        return()
    endif()
    set(drawing ${PROJECT_SOURCE_DIR}/gui/warpline-planner.svg)
    set(icon ${CMAKE_CURRENT_BINARY_DIR}/warpline.ico)
    set(manifest ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/program.manifest)
    foreach(size 16 24 32 48 64)
        list(APPEND draw COMMAND ${RSVG_CONVERT} --width ${size} --output icon-${size}.png ${drawing})
        list(APPEND pictures icon-${size}.png)
    endforeach()
    add_custom_command(OUTPUT ${icon} DEPENDS ${drawing} ${draw}
                       COMMAND ${RSVG_CONVERT} --width 256 --output icon-256.png ${drawing}
                       COMMAND ${ICOTOOL} --create --output ${icon} ${pictures} --raw icon-256.png)
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/program.rc.in program.rc @ONLY)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/program.rc ${icon})
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/program.rc PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")
endfunction()
