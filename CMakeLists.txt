cmake_minimum_required(VERSION 3.22)
project(vantage VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Lua-scriptable 3D scene viewer and camera laboratory")

option(VANTAGE_TESTS "Build the tests and benchmarks, if cmocka is installed" ON)
option(VANTAGE_WERROR "Treat warnings as errors" OFF)
set(VANTAGE_SANITIZE "" CACHE STRING "Sanitizers to build with: address or thread")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(scripts/cmake/compiler.cmake)
include(scripts/cmake/libraries.cmake)
include(scripts/cmake/embed.cmake)
add_subdirectory(src)
include(scripts/cmake/install.cmake)

if(VANTAGE_TESTS AND CMOCKA_FOUND)
  enable_testing()
  add_subdirectory(tests)
endif()
