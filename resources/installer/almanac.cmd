@echo off
rem The command line of an installed Almanac: the app's own runtime, run as Node.
setlocal
set ELECTRON_RUN_AS_NODE=1
rem It writes UTF-8 whatever the code page, so the console is set to match and then put back.
rem chcp would swallow piped input if it were not given NUL.
for /f "tokens=2 delims=:." %%p in ('chcp ^<NUL') do set ALMANAC_CODE_PAGE=%%p
if defined ALMANAC_CODE_PAGE chcp 65001 <NUL >NUL
"%~dp0..\..\Almanac.exe" "%~dp0..\app.asar\out\main\cli.js" %*
set ALMANAC_EXIT_CODE=%ERRORLEVEL%
if defined ALMANAC_CODE_PAGE chcp %ALMANAC_CODE_PAGE% <NUL >NUL
exit /b %ALMANAC_EXIT_CODE%
