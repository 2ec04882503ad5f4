# Builds the shim as a C library, with its tests and the two programs that the Go benchmarks are
# compared with. The game itself needs none of this: `go build` compiles the shim through cgo.
cmake_minimum_required(VERSION 3.18)
project(cbullet C CXX)

option(SANITIZE "Build with AddressSanitizer and UBSan" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# The same optimisation as cgo's, so that the comparison is fair.
add_compile_options(-O2 -Wall -Wextra)
if(SANITIZE)
  add_compile_options(-g -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(BULLET REQUIRED IMPORTED_TARGET bullet)

file(GLOB SHIM_SOURCES CONFIGURE_DEPENDS physics/cbullet/*.cpp)
add_library(cbullet ${SHIM_SOURCES})
target_include_directories(cbullet PUBLIC physics/cbullet)
target_link_libraries(cbullet PRIVATE PkgConfig::BULLET)
set_target_properties(cbullet PROPERTIES PUBLIC_HEADER physics/cbullet/cbullet.h)
install(TARGETS cbullet)

add_executable(bench_shim physics/native/bench_shim.c physics/native/scenes.c)
target_link_libraries(bench_shim cbullet m)

add_executable(bench_plain physics/native/bench_plain.cpp physics/native/scenes.c)
target_include_directories(bench_plain PRIVATE physics/cbullet)
target_link_libraries(bench_plain PkgConfig::BULLET m)

enable_testing()
add_executable(shim_test physics/native/shim_test.c)
target_link_libraries(shim_test cbullet m)
foreach(name fall refusals short_arrays hinge queries removal)
  add_test(NAME ${name} COMMAND shim_test ${name})
endforeach()
