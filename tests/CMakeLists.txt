platform_sources(support_sources support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC system lib::cmocka)
if(WIN32)
  set(drive Z:) # Where Wine shows the host's files.
  target_include_directories(test_support PUBLIC support/windows)
  target_compile_options(test_support PUBLIC "SHELL:-include support/windows/posix.h"
                                             -Werror=implicit-function-declaration)
endif()
if(EMSCRIPTEN)
  # Node runs these on the host's own files. Optimising each link would take longer than the tests.
  target_link_options(test_support PUBLIC -O1 -sNODERAWFS -sEXIT_RUNTIME)
endif()
target_compile_definitions(test_support PUBLIC _GNU_SOURCE VANTAGE_PROGRAM="${drive}$<TARGET_FILE:vantage>"
                                               VANTAGE_ROOT="${drive}${PROJECT_SOURCE_DIR}"
                                               VANTAGE_BUILD="${drive}${PROJECT_BINARY_DIR}")

# Each test_NAME.c in or below FOLDER is the program and test FOLDER_NAME, linked to the given
# layers only. The folder's other C files are helpers that its tests share.
function(vantage_tests folder)
  platform_sources(tests ${folder}/test_*.c)
  platform_sources(helpers ${folder}/*.c)
  list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
  set(libraries test_support ${ARGN})
  if(helpers)
    add_library(${folder}_test_helpers STATIC ${helpers})
    target_link_libraries(${folder}_test_helpers PUBLIC ${libraries})
    set(libraries ${folder}_test_helpers)
  endif()
  foreach(source IN LISTS tests)
    string(REGEX REPLACE ".*/test_(.*)\\.c" "${folder}_\\1" name ${source})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE ${libraries})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT 240)
  endforeach()
endfunction()

set(layers math base input world camera panes script edit)
if(NOT EMSCRIPTEN) # The tests of these need threads or processes, or are slow in Node.
  list(APPEND layers system check session)
endif()
foreach(layer IN LISTS layers)
  vantage_tests(${layer} ${layer})
endforeach()
target_link_libraries(camera_test_helpers PUBLIC world_test_helpers)
if(EMSCRIPTEN)
  # Two need locales and threads, and the third is slow in Node.
  set(disabled script_interpreter script_sandbox camera_solid_properties)
  set_tests_properties(${disabled} PROPERTIES DISABLED ON)
  get_directory_property(tests TESTS)
  list(REMOVE_ITEM tests ${disabled})
  add_custom_target(core_tests DEPENDS ${tests})
  return() # The rest need GL or processes. tests/web drives the program in a browser.
endif()
vantage_tests(ui ui window glad)
vantage_tests(app app)
vantage_tests(render render)
vantage_tests(pictures app $<$<PLATFORM_ID:Linux>:EGL>)
# The same pictures on OpenGL ES 3.0 keep the renderer within what WebGL 2 has.
if(NOT WIN32)
  set(gles_tests geometry ground projections)
endif()
foreach(name IN LISTS gles_tests)
  add_test(NAME pictures_${name}_gles COMMAND pictures_${name})
  set_tests_properties(pictures_${name}_gles PROPERTIES LABELS pictures TIMEOUT 240
                                                        ENVIRONMENT VANTAGE_TEST_GLES=1)
endforeach()

# These run the built program as a user would.
vantage_tests(scenes script) # One loads the scenes itself, to count their shapes.
if(WIN32)
  return() # The rest drive X11 and Wayland, or measure.
endif()
find_package(PkgConfig REQUIRED)
pkg_check_modules(X11 REQUIRED IMPORTED_TARGET x11)
vantage_tests(window system window lib::glfw PkgConfig::X11) # One test stands in for GLFW.

add_subdirectory(bench)
add_subdirectory(fuzz)
