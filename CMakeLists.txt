cmake_minimum_required(VERSION 3.22)
project(vantage VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Lua-scriptable 3D scene viewer and camera laboratory")

option(VANTAGE_TESTS "Build the tests and benchmarks, if cmocka is installed" ON)
option(VANTAGE_PINNED "Build every library from pinned source" ${CMAKE_CROSSCOMPILING})
option(VANTAGE_WERROR "Treat warnings as errors" OFF)
set(VANTAGE_SANITIZE "" CACHE STRING "Sanitizers to build with: address or thread")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# A folder with one of these names holds code for that platform alone.
if(EMSCRIPTEN)
  set(VANTAGE_PLATFORM web)
elseif(WIN32)
  set(VANTAGE_PLATFORM windows)
else()
  set(VANTAGE_PLATFORM posix)
endif()

include(scripts/cmake/compiler.cmake)
include(scripts/cmake/libraries.cmake)
include(scripts/cmake/embed.cmake)
add_subdirectory(src)
if(NOT CMAKE_CROSSCOMPILING)
  include(scripts/cmake/install.cmake)
endif()

if(VANTAGE_TESTS AND TARGET lib::cmocka)
  enable_testing()
  add_subdirectory(tests)
endif()
