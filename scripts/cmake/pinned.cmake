# Libraries that are built from a pinned source release. Each is one `pin` row at the end of this
# file, and `use_pinned(NAME)` unpacks it into ${NAME_SOURCE_DIR}. Archives are checked by hash and
# kept in a cache that all build folders share, so only the first build needs the network.
include(FetchContent)
if(POLICY CMP0135)
  cmake_policy(SET CMP0135 NEW)
endif()

if(NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
  set(default_cache "$ENV{XDG_CACHE_HOME}/vantage/sources")
elseif(IS_DIRECTORY "$ENV{HOME}")
  set(default_cache "$ENV{HOME}/.cache/vantage/sources")
else()
  set(default_cache "${CMAKE_BINARY_DIR}/sources")
endif()
set(VANTAGE_SOURCE_CACHE "${default_cache}" CACHE PATH "Where pinned source archives are kept")

# pin(NAME URL upstream SHA256 hash DEBIAN path [DEBIAN_SHA256 hash])
# DEBIAN is the same release below pool/main of Debian's archive. It has a hash of its own if Debian
# repacked it.
function(pin name)
  set_property(GLOBAL PROPERTY pinned_${name} ${ARGN})
endfunction()

# The Debian mirrors that apt is set up to use. Their labels are known only after `apt-get update`.
function(find_debian_mirrors result)
  set(query apt-get indextargets --format "$(REPO_URI)" "Identifier: Packages")
  execute_process(COMMAND ${query} "Label: Debian" OUTPUT_VARIABLE labelled ERROR_QUIET)
  execute_process(COMMAND ${query} --no-release-info OUTPUT_VARIABLE configured ERROR_QUIET)
  string(REGEX MATCHALL "[^\n]+" mirrors "${labelled}")
  string(REGEX MATCHALL "[^\n]+" configured "${configured}")
  list(FILTER configured INCLUDE REGEX "^[^/]+//[^/]+/debian/$")
  list(APPEND mirrors ${configured})
  list(REMOVE_DUPLICATES mirrors)
  set(${result} ${mirrors} PARENT_SCOPE)
endfunction()

# Sets `result` to the file's hash if that is one of the further arguments, and else to "".
function(match_hash result file)
  set(hash "")
  if(EXISTS "${file}")
    file(SHA256 "${file}" hash)
  endif()
  if(NOT hash IN_LIST ARGN)
    set(hash "")
  endif()
  set(${result} "${hash}" PARENT_SCOPE)
endfunction()

# Tries Debian's mirrors, through apt and its proxy settings, then upstream. The archive appears by
# a rename, so builds that run at the same time never see part of one.
function(download_archive archive url debian_path)
  string(RANDOM suffix)
  set(partial "${archive}.${suffix}")
  file(MAKE_DIRECTORY "${VANTAGE_SOURCE_CACHE}")
  find_debian_mirrors(mirrors)
  list(TRANSFORM mirrors APPEND pool/main/${debian_path})
  foreach(address IN LISTS mirrors url)
    cmake_path(GET address FILENAME file)
    if(address STREQUAL url)
      message(NOTICE "Fetching ${url} into ${VANTAGE_SOURCE_CACHE}")
      file(DOWNLOAD ${url} "${partial}" INACTIVITY_TIMEOUT 20 TLS_VERIFY ON STATUS ignored)
    else()
      message(NOTICE "Fetching ${file} from Debian into ${VANTAGE_SOURCE_CACHE}")
      execute_process(COMMAND /usr/lib/apt/apt-helper download-file ${address} "${partial}"
                      OUTPUT_QUIET ERROR_QUIET TIMEOUT 120)
    endif()
    match_hash(hash "${partial}" ${ARGN})
    if(hash)
      file(RENAME "${partial}" "${archive}")
      return()
    endif()
    file(REMOVE "${partial}")
  endforeach()
endfunction()

# CMake's -DFETCHCONTENT_SOURCE_DIR_<NAME>=FOLDER supplies an unpacked release instead.
function(use_pinned name)
  get_property(row GLOBAL PROPERTY pinned_${name})
  cmake_parse_arguments(pin "" "URL;SHA256;DEBIAN;DEBIAN_SHA256" "" ${row})
  cmake_path(GET pin_URL FILENAME file)
  if(NOT file MATCHES "^${name}")
    set(file ${name}-${file})
  endif()
  set(archive "${VANTAGE_SOURCE_CACHE}/${file}")
  set(hashes ${pin_SHA256} ${pin_DEBIAN_SHA256})

  string(TOUPPER ${name} upper_name)
  match_hash(hash "${archive}" ${hashes})
  if(NOT hash AND NOT FETCHCONTENT_SOURCE_DIR_${upper_name})
    download_archive("${archive}" ${pin_URL} ${pin_DEBIAN} ${hashes})
    match_hash(hash "${archive}" ${hashes})
    if(NOT hash)
      message(FATAL_ERROR "Cannot fetch the source of ${name}. Download\n  ${pin_URL}\n"
                          "whose SHA-256 is\n  ${pin_SHA256}\nsave it as\n  ${archive}\n"
                          "and build again.")
    endif()
  endif()

  # SOURCE_SUBDIR names no folder, so that the library's own CMakeLists.txt is not run.
  FetchContent_Declare(${name} URL ${pin_URL} URL_HASH SHA256=${hash} SOURCE_SUBDIR none
                       DOWNLOAD_DIR "${VANTAGE_SOURCE_CACHE}" DOWNLOAD_NAME ${file})
  FetchContent_MakeAvailable(${name})
  set(${name}_SOURCE_DIR "${${name}_SOURCE_DIR}" PARENT_SCOPE)
endfunction()

pin(lua URL https://www.lua.org/ftp/lua-5.4.7.tar.gz
    SHA256 9fbf5e28ef86c69858f6d3d34eccc32e911c1a28b4120ff3e84aaa70cfbf1e30
    DEBIAN l/lua5.4/lua5.4_5.4.7.orig.tar.gz)
pin(meshoptimizer URL https://github.com/zeux/meshoptimizer/archive/refs/tags/v0.22.tar.gz
    SHA256 e296cf0685b6421f84bd8a44d0a3cca82a219500f11c793dfbb6087ec86bb1a3
    DEBIAN m/meshoptimizer/meshoptimizer_0.22+dfsg.orig.tar.xz
    DEBIAN_SHA256 eafe61c2e8840874cb9204f19fc9553d93221f722182ce79c0a1f8d960292470)

# The plain build takes the rest from the system.
pin(cglm URL https://github.com/recp/cglm/archive/refs/tags/v0.9.6.tar.gz
    SHA256 be5e7d384561eb0fca59724a92b7fb44bf03e588a7eae5123a7d796002928184
    DEBIAN c/cglm/cglm_0.9.6.orig.tar.gz)
pin(cmocka URL https://cmocka.org/files/1.1/cmocka-1.1.7.tar.xz
    SHA256 810570eb0b8d64804331f82b29ff47c790ce9cd6b163e98d47a4807047ecad82
    DEBIAN c/cmocka/cmocka_1.1.7.orig.tar.xz)
pin(dejavu
    URL https://github.com/dejavu-fonts/dejavu-fonts/releases/download/version_2_37/dejavu-fonts-ttf-2.37.tar.bz2
    SHA256 fa9ca4d13871dd122f61258a80d01751d603b4d3ee14095d65453b4e846e17d7
    DEBIAN f/fonts-dejavu/fonts-dejavu-core_2.37-6_all.deb
    DEBIAN_SHA256 8892669e51aab4dc56682c8e39d8ddb7d70fad83c369344e1e240bf3ca22bb76)
pin(freetype URL https://download.savannah.gnu.org/releases/freetype/freetype-2.13.3.tar.xz
    SHA256 0550350666d427c74daeb85d5ac7bb353acba5f76956395995311a9c6f063289
    DEBIAN f/freetype/freetype_2.13.3+dfsg.orig.tar.xz
    DEBIAN_SHA256 686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de)
pin(glfw URL https://github.com/glfw/glfw/archive/refs/tags/3.4.tar.gz
    SHA256 c038d34200234d071fae9345bc455e4a8f2f544ab60150765d7704e08f3dac01
    DEBIAN g/glfw3/glfw3_3.4.orig.tar.gz)
pin(imgui URL https://github.com/ocornut/imgui/archive/v1.90.1.tar.gz
    SHA256 21dcc985bb2ae8fe48047c86135dbc438d6980a8f2e08babbda5be820592f282
    DEBIAN i/imgui/imgui_1.90.1+ds.orig.tar.xz
    DEBIAN_SHA256 ecce377df0f90b292f15dcbd83d438bddc162b2388c881132bde18c787572a1c)
pin(libpng URL https://github.com/pnggroup/libpng/archive/refs/tags/v1.6.48.tar.gz
    SHA256 b17e99026055727e8cba99160c3a9a7f9af788e9f786daeadded5a42243f1dd0
    DEBIAN libp/libpng1.6/libpng1.6_1.6.48.orig.tar.gz)
pin(libwebp
    URL https://storage.googleapis.com/downloads.webmproject.org/releases/webp/libwebp-1.5.0.tar.gz
    SHA256 7d6fab70cf844bf6769077bd5d7a74893f8ffd4dfb42861745750c63c2a5c92c
    DEBIAN libw/libwebp/libwebp_1.5.0.orig.tar.gz)
pin(stb URL https://github.com/nothings/stb/archive/5c205738c191bcb0abc65c4febfa9bd25ff35234.tar.gz
    SHA256 cfeab9f800961882d6d22ddf36e965523b33002f4f937de08321304c9ba72af3
    DEBIAN libs/libstb/libstb_0.0~git20241109.5c20573+ds.orig.tar.xz
    DEBIAN_SHA256 a3a5820445a7dd063516bb542a5cd54ced8efc9c5a30bfbaae1bab6dec2c1a74)
pin(zlib URL https://zlib.net/fossils/zlib-1.3.1.tar.gz
    SHA256 9a93b2b7dfdac77ceba5a558a580e74667dd6fede4585b91eefb60f03b72df23
    DEBIAN z/zlib/zlib_1.3.dfsg+really1.3.1.orig.tar.gz
    DEBIAN_SHA256 60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb)
