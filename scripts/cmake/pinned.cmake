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
