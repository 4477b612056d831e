# Joins the page's files into one text, as the C++ constant `page_text`. The modules become one by
# losing their imports and exports, so their top-level names must all differ.
set(folder ${CMAKE_CURRENT_LIST_DIR}/page)
file(READ ${folder}/index.html page)
file(READ ${folder}/style.css style)
foreach(module IN LISTS modules)
  file(READ ${module} code)
  string(REGEX REPLACE "\nimport [^\n]*" "" code "\n${code}")
  string(REPLACE "\nexport " "\n" code "${code}")
  string(APPEND script "${code}")
endforeach()
string(REPLACE [[<link rel="stylesheet" href="style.css">]] "<style>\n${style}</style>" page "${page}")
string(REPLACE [[ src="main.js">]] ">${script}" page "${page}")
file(WRITE page_text.cpp "namespace gavotte::teach {
extern const char* const page_text;
const char* const page_text = R\"gavotte(${page})gavotte\";
}
")
