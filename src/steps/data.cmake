file(GLOB grammar CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/grammar/*.txt)
bouton_embed(bouton embedded_grammar ${grammar})
file(GLOB models CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/model/*.bin)
bouton_embed(bouton embedded_model ${models})

# Unoptimised or instrumented, the networks' arithmetic would take most of the time of every test.
set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/matrix.cpp
                            ${CMAKE_CURRENT_LIST_DIR}/transformer.cpp
                            PROPERTIES COMPILE_OPTIONS "-O3;-fno-sanitize=all")
