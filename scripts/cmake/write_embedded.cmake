# Run by vantage_embed at build time: writes FILES to OUTPUT as C string literals.
set(table "")
foreach(path IN LISTS FILES)
  file(RELATIVE_PATH name ${ROOT} ${path})
  file(SIZE ${path} size)
  file(READ ${path} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND table "    {\"${name}\", \"${bytes}\", ${size}},\n")
endforeach()
file(WRITE ${OUTPUT}
     "#include \"base/embedded.h\"\n\nconst EmbeddedFile ${SYMBOL}[] = {\n${table}    {0},\n};\n")
