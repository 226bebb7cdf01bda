@echo off
rem The command line of an installed Almanac: the app's own runtime, run as Node.
setlocal
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\..\Almanac.exe" "%~dp0..\app.asar\out\main\cli.js" %*
