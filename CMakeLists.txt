cmake_minimum_required(VERSION 3.21)
project(Nightjar VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "Stealth game about seeing and not being seen")

option(BUILD_TESTING "Build the tests" ON)
option(NIGHTJAR_HEADLESS "Build only the commands that need no library" OFF)
option(NIGHTJAR_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(NIGHTJAR_SANITIZE_THREADS "Build with ThreadSanitizer" OFF)
option(NIGHTJAR_FUZZ "Build the targets in tests/fuzz with libFuzzer; needs clang" OFF)
option(NIGHTJAR_CGAL "Measure CGAL too in the sight benchmark; needs a C++ compiler" OFF)
option(NIGHTJAR_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

include(GNUInstallDirs)
include(tools/cmake/Modules.cmake)
# It is part of the C library on Linux.
find_package(Iconv REQUIRED)
set_target_properties(Iconv::Iconv PROPERTIES NIGHTJAR_HEADER_PREFIX iconv)
if(NOT NIGHTJAR_HEADLESS)
  include(tools/cmake/Libraries.cmake)
endif()

add_subdirectory(engine)
add_subdirectory(game)
add_subdirectory(tools)
add_subdirectory(tools/package)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
