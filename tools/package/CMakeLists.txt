# What is installed, and the packages that CPack makes of it.

set(data ${CMAKE_INSTALL_DATADIR}/nightjar)
set(doc ${CMAKE_INSTALL_DATADIR}/doc/nightjar)

install(TARGETS nightjar)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${doc} RENAME copyright)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${doc})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${doc})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/tools/editors DESTINATION ${data})

install(FILES completion.bash RENAME nightjar
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
# Under /usr, Debian's zsh looks only in the second.
foreach(folder site-functions vendor-completions)
  install(FILES completion.zsh RENAME _nightjar DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder})
endforeach()

# The page takes its commands from the program's own help, so it has to run here.
if(NOT CMAKE_CROSSCOMPILING)
  set(page ${CMAKE_CURRENT_BINARY_DIR}/nightjar.6)
  install(CODE "
    set(PROGRAM [[$<TARGET_FILE:nightjar>]])
    set(PAGE [[${page}]])
    include([[${CMAKE_CURRENT_SOURCE_DIR}/WriteManual.cmake]])")
  install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endif()

# A font is copied only with its licence. Without one, the game goes on reading the system's copy.
function(nightjar_install_font variable)
  file(REAL_PATH "${${variable}}" font)
  cmake_path(GET ${variable} FILENAME name)
  cmake_path(GET font PARENT_PATH folder)
  cmake_path(GET folder FILENAME family)
  execute_process(COMMAND dpkg-query --search ${font} OUTPUT_VARIABLE owner ERROR_QUIET)
  string(REGEX MATCH "^[^:]+" package "${owner}")
  file(GLOB licences LIST_DIRECTORIES false "/usr/share/doc/${package}/copyright"
       "${folder}/OFL*" "${folder}/LICEN[CS]E*" "/usr/share/licenses/${family}/*")
  list(PREPEND licences ${${variable}_LICENCE})
  list(POP_FRONT licences licence)
  if(NOT licence)
    message(STATUS "${name} will not be installed: name its licence with ${variable}_LICENCE")
    return()
  endif()
  cmake_path(GET name STEM stem)
  install(FILES ${font} DESTINATION ${data}/assets/fonts RENAME ${name})
  install(FILES ${licence} DESTINATION ${data}/assets/fonts RENAME ${stem}-licence.txt)
endfunction()

if(NOT NIGHTJAR_HEADLESS)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/assets ${PROJECT_SOURCE_DIR}/levels DESTINATION ${data})
  nightjar_install_font(NIGHTJAR_TITLE_FONT)
  nightjar_install_font(NIGHTJAR_TEXT_FONT)
  file(RELATIVE_PATH bin_from_applications ${CMAKE_INSTALL_FULL_DATADIR}/applications
       ${CMAKE_INSTALL_FULL_BINDIR})
  configure_file(nightjar.desktop.in nightjar.desktop @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/nightjar.desktop
          DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES ${PROJECT_SOURCE_DIR}/assets/desktop/nightjar.png
          DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps)
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME nightjar)
set(CPACK_PACKAGE_FILE_NAME
    nightjar-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Nightjar authors <nightjar@example.org>" CACHE STRING
    "Who maintains the packages")
set(CPACK_PACKAGE_DESCRIPTION
"Take the loot and leave unseen, in twenty levels of hexes seen from above.
Levels and replays are text files, which the game can check, solve and verify.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# For levels written in Chinese, Japanese or Korean.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk | fonts-wqy-microhei")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
