# Writes OUTPUT, which gives FILES through the function NAME. The assembler reads them in, since a
# compiler would need minutes and gigabytes for the largest as a string literal.
set(pieces "")
set(entries "")
set(count 0)
foreach(path IN LISTS FILES)
  get_filename_component(name "${path}" NAME)
  file(SIZE "${path}" size)
  string(REGEX REPLACE "([\"\\\\])" "\\\\\\1" quoted "${path}")
  set(label bouton_${NAME}_${count})
  math(EXPR count "${count} + 1")
  string(APPEND pieces "asm(READ_ONLY \"\\n.globl ${label}\\n${label}: \"
    R\"path(.incbin \"${quoted}\")path\" \"\\n.byte 0\\n.popsection\");
[[gnu::visibility(\"hidden\")]] extern const char ${label}[] asm(\"${label}\");
")
  string(APPEND entries "      {\"${name}\", {${label}, ${size}}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"text/embedded.h\"
#ifdef __APPLE__
#define READ_ONLY \".pushsection __TEXT,__const\"
#else
#define READ_ONLY \".pushsection .rodata\"
#endif
namespace bouton {
${pieces}std::span<const EmbeddedFile> ${NAME}() {
  static constexpr EmbeddedFile files[] = {
${entries}  };
  return files;
}
}  // namespace bouton
")
