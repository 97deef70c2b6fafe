# What every target of the project has in common.

function(bouton_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF UNITY_BUILD_MODE GROUP)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  # Fused multiply-adds would make seeded results differ between processors.
  target_compile_options(${target} PRIVATE -ffp-contract=off -Wall -Wextra -Wconversion
                         -Wno-missing-field-initializers $<$<BOOL:${BOUTON_WERROR}>:-Werror>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 reports overlaps inside std::string that cannot happen (GCC bug 105329).
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
  if(BOUTON_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=${BOUTON_SANITIZE}
                           -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_link_options(${target} PUBLIC -fsanitize=${BOUTON_SANITIZE})
  endif()
  if(BOUTON_FUZZERS)
    target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
  endif()
endfunction()

# Adds every source under each folder. A unity build compiles a folder as one unit.
function(bouton_add_folders target)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    target_sources(${target} PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${folder})
  endforeach()
endfunction()

# Compiles files in, as `std::span<const EmbeddedFile> bouton::<name>()`.
function(bouton_embed target name)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cmake)
  add_custom_command(OUTPUT ${output} DEPENDS ${script} ${ARGN} VERBATIM
                     COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DOUTPUT=${output}
                             "-DFILES=${ARGN}" -P ${script})
  target_sources(${target} PRIVATE ${output})
  # Link-time optimisation, which packagers turn on, may part assembly from the code that uses it.
  set_source_files_properties(${output} PROPERTIES COMPILE_OPTIONS -fno-lto)
endfunction()
