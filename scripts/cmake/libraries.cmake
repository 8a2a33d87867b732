# Every third-party library, as a target lib::NAME. Lua and the model readers are always built from
# pinned source. The rest are the system's, unless VANTAGE_PINNED builds them too.
include(${CMAKE_CURRENT_LIST_DIR}/pinned.cmake)

# Gathers the licences of what is compiled into the program. PATTERN picks one out of a source file.
set(VANTAGE_NOTICES ${CMAKE_BINARY_DIR}/THIRD-PARTY.txt)
file(WRITE ${VANTAGE_NOTICES} "Vantage includes the following software, under these licences.\n")
function(add_notice name file)
  cmake_parse_arguments(notice "" PATTERN "" ${ARGN})
  file(READ ${file} text)
  if(notice_PATTERN)
    string(REGEX MATCH "${notice_PATTERN}" text "${text}")
  endif()
  file(APPEND ${VANTAGE_NOTICES} "\n\n== ${name} ==\n\n${text}")
endfunction()

# add_pinned_library(NAME INCLUDE_FOLDERS [SOURCE...]) makes lib::NAME, whose own target is
# pinned_NAME. A SOURCE may be a glob.
function(add_pinned_library name include_folders)
  if(ARGN)
    file(GLOB sources ${ARGN})
    add_library(pinned_${name} STATIC EXCLUDE_FROM_ALL ${sources})
    target_include_directories(pinned_${name} SYSTEM PUBLIC ${include_folders})
    target_compile_options(pinned_${name} PRIVATE -w $<$<CONFIG:Release>:-O2>)
    set_target_properties(pinned_${name} PROPERTIES C_EXTENSIONS ON)
  else()
    add_library(pinned_${name} INTERFACE)
    target_include_directories(pinned_${name} SYSTEM INTERFACE ${include_folders})
  endif()
  add_library(lib::${name} ALIAS pinned_${name})
endfunction()

include(${CMAKE_CURRENT_LIST_DIR}/lua.cmake)
add_notice(Lua ${lua_SOURCE_DIR}/src/lua.h PATTERN "\\* Copyright \\(C\\).*IN THE SOFTWARE\\.")

# meshoptimizer's release carries cgltf and fast_obj, each a single header.
use_pinned(meshoptimizer)
set(source ${meshoptimizer_SOURCE_DIR})
add_pinned_library(meshopt ${source}/src ${source}/src/*codec.cpp ${source}/src/vertexfilter.cpp
                   ${source}/src/indexgenerator.cpp ${source}/src/simplifier.cpp)
add_pinned_library(cgltf ${source}/extern)
add_pinned_library(fast_obj ${source}/extern)
add_notice(meshoptimizer ${source}/LICENSE.md)
add_notice(cgltf ${source}/extern/cgltf.h PATTERN "cgltf is distributed under.*SOFTWARE\\.")
add_notice(fast_obj ${source}/extern/fast_obj.h PATTERN "MIT License.* SOFTWARE\\.")

if(VANTAGE_PINNED)
  include(${CMAKE_CURRENT_LIST_DIR}/libraries_pinned.cmake)
else()
  include(${CMAKE_CURRENT_LIST_DIR}/libraries_system.cmake)
endif()

find_package(Threads REQUIRED)
find_program(GLAD_PROGRAM glad REQUIRED)
set(glad_folder ${CMAKE_BINARY_DIR}/glad)
add_custom_command(
  OUTPUT ${glad_folder}/src/gl.c ${glad_folder}/include/glad/gl.h
  COMMAND ${GLAD_PROGRAM} --quiet --reproducible --api gl:core=3.3,gles2=3.0 --merge
          --extensions=GL_ARB_sample_shading,GL_OES_sample_variables
          --out-path ${glad_folder} c
  VERBATIM)
add_library(glad STATIC ${glad_folder}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_folder}/include)
