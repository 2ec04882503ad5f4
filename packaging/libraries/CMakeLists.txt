# Builds Bullet and Assimp as static libraries, with pkg-config files, from the distribution's
# source packages. Their own CMake files are not used: Debian's patches tie those to the host's
# libraries, and they build much that the game never calls.
cmake_minimum_required(VERSION 3.18)
project(libraries C CXX)

set(SOURCES "" CACHE PATH "The unpacked source packages: bullet, assimp, draco, utfcpp and zlib")

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_compile_options(-O2 -DNDEBUG -w -fno-strict-aliasing -ffunction-sections -fdata-sections -ffile-prefix-map=${SOURCES}=.)
if(MINGW)
  add_compile_options(-Wa,-mbig-obj)
endif()

function(publish name include libs)
  file(WRITE ${CMAKE_BINARY_DIR}/${name}.pc
    "Name: ${name}\nDescription: static\nVersion: 0\n"
    "Cflags: -I\${pcfiledir}/../../${include}\nLibs: -L\${pcfiledir}/.. ${libs}\n")
  install(FILES ${CMAKE_BINARY_DIR}/${name}.pc DESTINATION lib/pkgconfig)
endfunction()

set(BULLET ${SOURCES}/bullet/src)
add_library(bullet STATIC ${BULLET}/btLinearMathAll.cpp ${BULLET}/btBulletCollisionAll.cpp ${BULLET}/btBulletDynamicsAll.cpp)
target_include_directories(bullet PRIVATE ${BULLET})
install(DIRECTORY ${BULLET}/ DESTINATION include/bullet FILES_MATCHING PATTERN *.h)
publish(bullet include/bullet -lbullet)

# Binary FBX is deflated, and COLLADA may be zipped.
set(ZLIB ${SOURCES}/zlib)
file(GLOB ZLIB_FILES ${ZLIB}/*.c ${ZLIB}/contrib/minizip/ioapi.c ${ZLIB}/contrib/minizip/unzip.c)
list(FILTER ZLIB_FILES EXCLUDE REGEX "/gz[a-z]*\\.c$")
add_library(zlib OBJECT ${ZLIB_FILES})
target_include_directories(zlib PUBLIC ${ZLIB} ${ZLIB}/contrib/minizip)
# The graphics driver loads the system's zlib, and must not be handed ours.
target_compile_options(zlib PRIVATE -fvisibility=hidden)

# glTF's compressed meshes: the decoders only.
set(DRACO ${SOURCES}/draco/src)
foreach(part attributes compression core mesh metadata point_cloud)
  file(GLOB_RECURSE files ${DRACO}/draco/${part}/*.cc)
  list(APPEND DRACO_FILES ${files})
endforeach()
list(FILTER DRACO_FILES EXCLUDE REGEX "(_test|encod)[a-z_]*\\.cc$")
list(APPEND DRACO_FILES ${DRACO}/draco/core/encoder_buffer.cc)
foreach(feature MESH_COMPRESSION POINT_CLOUD_COMPRESSION NORMAL_ENCODING STANDARD_EDGEBREAKER PREDICTIVE_EDGEBREAKER BACKWARDS_COMPATIBILITY)
  string(APPEND DRACO_FEATURES "#define DRACO_${feature}_SUPPORTED\n")
endforeach()
file(CONFIGURE OUTPUT draco/draco_features.h CONTENT "#pragma once\n${DRACO_FEATURES}")
add_library(draco OBJECT ${DRACO_FILES})
target_include_directories(draco PUBLIC ${DRACO} ${CMAKE_BINARY_DIR})
set_target_properties(draco PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

# Assimp, with the four importers and the one processing step that package importer asks for.
# It does not compile without the armature and validation steps.
set(ASSIMP ${SOURCES}/assimp)
set(CODE ${ASSIMP}/code)
file(READ ${CODE}/Common/ImporterRegistry.cpp importers)
file(READ ${CODE}/Common/PostStepRegistry.cpp steps)
string(REGEX MATCHALL "ASSIMP_BUILD_NO_[A-Za-z0-9_]+" LEFT_OUT "${importers}${steps}")
list(FILTER LEFT_OUT EXCLUDE REGEX "_NO_((COLLADA|FBX|GLTF|GLTF2|OBJ)_IMPORTER|(TRIANGULATE|ARMATUREPOPULATE|VALIDATEDS)_PROCESS)$")
file(GLOB ASSIMP_FILES
  ${CODE}/CApi/*.cpp ${CODE}/Common/*.cpp ${CODE}/Material/*.cpp
  ${CODE}/PostProcessing/Triangulate*.cpp ${CODE}/PostProcessing/Armature*.cpp ${CODE}/PostProcessing/Validate*.cpp
  ${CODE}/PostProcessing/ProcessHelper.cpp ${CODE}/PostProcessing/ConvertToLHProcess.cpp
  ${CODE}/AssetLib/Collada/*.cpp ${CODE}/AssetLib/FBX/*.cpp ${CODE}/AssetLib/Obj/*.cpp
  ${CODE}/AssetLib/glTF2/*.cpp ${CODE}/AssetLib/glTF/glTFCommon.cpp)
list(FILTER ASSIMP_FILES EXCLUDE REGEX "Export[A-Za-z]*\\.cpp$")
file(STRINGS ${ASSIMP}/CMakeLists.txt project REGEX "^PROJECT")
string(REGEX MATCH "([0-9]+)\\.([0-9]+)\\.([0-9]+)" version "${project}")
set(ASSIMP_VERSION_MAJOR ${CMAKE_MATCH_1})
set(ASSIMP_VERSION_MINOR ${CMAKE_MATCH_2})
set(ASSIMP_VERSION_PATCH ${CMAKE_MATCH_3})
set(ASSIMP_PACKAGE_VERSION 0)
set(GIT_COMMIT_HASH 0)
configure_file(${ASSIMP}/revision.h.in revision.h)
configure_file(${ASSIMP}/include/assimp/config.h.in assimp/config.h)
add_library(assimp STATIC ${ASSIMP_FILES})
target_link_libraries(assimp PRIVATE zlib draco)
target_compile_definitions(assimp PRIVATE ${LEFT_OUT} ASSIMP_BUILD_NO_EXPORT ASSIMP_BUILD_NO_OWN_ZLIB ASSIMP_ENABLE_DRACO
  RAPIDJSON_HAS_STDSTRING=1 RAPIDJSON_NOMEMBERITERATORCLASS)
target_include_directories(assimp PRIVATE ${ASSIMP} ${ASSIMP}/include ${CODE} ${ASSIMP}/contrib/pugixml/src
  ${ASSIMP}/contrib/rapidjson/include ${SOURCES}/utfcpp/usr/include ${SOURCES}/utfcpp/usr/include/utf8cpp)
install(DIRECTORY ${ASSIMP}/include/assimp ${CMAKE_BINARY_DIR}/assimp DESTINATION include)
publish(assimp include "-lassimp -lstdc++ -lm")

install(TARGETS bullet assimp DESTINATION lib)
