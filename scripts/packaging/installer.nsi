# Installs Skerry for one user, which needs no administrator. native.sh defines VERSION, ICON and
# OUTPUT; TREE, the folder to install; and REMOVALS, the commands that remove its files.
Target amd64-unicode
SetCompressor /SOLID lzma
# Large enough to store the second program as a copy of the first.
SetCompressorDictSize 48
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off

!include LogicLib.nsh
!include MUI2.nsh
!include WinMessages.nsh
!include WordFunc.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Skerry"
!define OPEN_WITH_KEY "Software\Classes\Applications\skerry-explorer.exe"

Name "Skerry ${VERSION}"
OutFile "${OUTPUT}"
BrandingText " "
InstallDir "$LOCALAPPDATA\Programs\Skerry"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_FUNCTION OpenExplorer
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

# Adds the folder to the user's PATH with "+", or takes it out with "-". A PATH that is too long for
# NSIS's strings is left alone, since it would be cut short.
!macro ChangePath SIGN
  # Its size in bytes, which stays 0 if there is none.
  System::Call 'advapi32::RegGetValueW(p 0x80000001, w "Environment", w "Path", i 0x1000FFFF, p 0, p 0, *i 0 r1)'
  StrLen $2 "$INSTDIR"
  IntOp $1 $1 / 2
  ${If} "${SIGN}" == "+"
    IntOp $1 $1 + $2
  ${EndIf}
  IntOp $1 $1 + 4
  ${If} $1 >= ${NSIS_MAX_STRLEN}
    MessageBox MB_ICONINFORMATION "Your PATH is too long for this installer to change safely, so it is as it was. Skerry's folder is $INSTDIR." /SD IDOK
  ${Else}
    ReadRegStr $0 HKCU Environment Path
    ${WordReplace} ";$0;" ";$INSTDIR;" ";" "+" $0
    StrCpy $0 $0 -1 1
    StrCpy $1 $0 1 -1
    ${If} "${SIGN}" == "+"
    ${AndIf} $0 == ""
      StrCpy $0 "$INSTDIR"
    ${ElseIf} "${SIGN}" == "+"
    ${AndIf} $1 == ";"
      StrCpy $0 "$0$INSTDIR;"
    ${ElseIf} "${SIGN}" == "+"
      StrCpy $0 "$0;$INSTDIR"
    ${EndIf}
    ${If} $0 == ""
      DeleteRegValue HKCU Environment Path
    ${Else}
      WriteRegExpandStr HKCU Environment Path $0
    ${EndIf}
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
  ${EndIf}
!macroend

# A program that is running cannot be opened for writing.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL "Skerry is still running. Close it, and try again." /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

Function OpenExplorer
  SetOutPath "$DOCUMENTS"
  Exec '"$INSTDIR\skerry-explorer.exe"'
FunctionEnd

Section "The explorer, the command line and the library"
  SectionIn RO
  !insertmacro WaitUntilClosed skerry-explorer.exe
  !insertmacro WaitUntilClosed skerry.exe
  # An earlier version may have files that this one lacks.
  ${If} ${FileExists} "$INSTDIR\uninstall-skerry.exe"
    ExecWait '"$INSTDIR\uninstall-skerry.exe" /S _?=$INSTDIR'
  ${EndIf}
  SetOutPath "$INSTDIR"
  File /r "${TREE}\*"
  WriteUninstaller "$INSTDIR\uninstall-skerry.exe"

  # The shortcut starts in this folder, and so the first save and export go there.
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\Skerry.lnk" "$INSTDIR\skerry-explorer.exe"
  WriteRegStr HKCU "${OPEN_WITH_KEY}\shell\open\command" "" '"$INSTDIR\skerry-explorer.exe" "%1"'
  WriteRegStr HKCU "${OPEN_WITH_KEY}\SupportedTypes" ".json" ""

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Skerry
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\skerry-explorer.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall-skerry.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall-skerry.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section "Put skerry on the PATH, for terminals"
  !insertmacro ChangePath "+"
SectionEnd

# Recipes, exports and settings stay.
Section Uninstall
  !insertmacro WaitUntilClosed skerry-explorer.exe
  !insertmacro WaitUntilClosed skerry.exe
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall-skerry.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Skerry.lnk"
  DeleteRegKey HKCU "${OPEN_WITH_KEY}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  !insertmacro ChangePath "-"
SectionEnd
