# Language levels, warnings and sanitizers, for every target.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# No fused multiply-add, so that a take gives the same trace on every processor.
add_compile_options(-Wall -Wextra -Wshadow -fno-math-errno -ffp-contract=off)
if(VANTAGE_WERROR)
  add_compile_options(-Werror)
endif()

if(WIN32)
  # Standard C's printf and strtod in place of Microsoft's, and a longjmp that unwinds nothing.
  add_compile_definitions(__USE_MINGW_ANSI_STDIO=1 __USE_MINGW_SETJMP_NON_SEH _WIN32_WINNT=0x0A00)
  add_link_options(-static LINKER:--stack,8388608)
endif()
if(EMSCRIPTEN)
  # Once it sees -Os, Emscripten turns all inlining off, which slows a frame's script by half.
  add_compile_options(-finline-functions)
endif()
# With these the C++ libraries need nothing of C++'s run-time library but new and delete.
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions;-fno-rtti;-fno-threadsafe-statics>")

if(VANTAGE_SANITIZE STREQUAL "address")
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
elseif(VANTAGE_SANITIZE STREQUAL "thread")
  set(sanitizers -fsanitize=thread)
elseif(VANTAGE_SANITIZE)
  message(FATAL_ERROR "VANTAGE_SANITIZE must be address or thread")
endif()
if(sanitizers)
  add_compile_options(${sanitizers} -fno-omit-frame-pointer)
  add_compile_definitions(VANTAGE_SANITIZED)
  add_link_options(${sanitizers})
endif()
