@echo off
rem Double-click this file to play on Windows.
setlocal
title Emerald Skulls
pushd "%~dp0"
if not exist scripts\launcher\bootstrap.py goto not_extracted

rem Each Python is tried by running it, because the Microsoft Store's stub exists but only fails.
call :try py -3
call :try python
call :try python3
rem The installer from python.org leaves Python off the PATH unless a box is ticked.
for /l %%V in (19,-1,11) do call :try "%LocalAppData%\Programs\Python\Python3%%V\python.exe"
if not defined found goto no_python

call %found% scripts\launcher\bootstrap.py
if "%errorlevel%"=="0" exit /b 0
goto failed

:try
if defined found exit /b
call %* -c "import sys; sys.exit(sys.version_info < (3, 11))" <nul >nul 2>nul
if "%errorlevel%"=="0" set found=%*
exit /b

:no_python
chcp 65001 >nul
type scripts\launcher\get-python.txt
goto failed

:not_extracted
chcp 65001 >nul
echo The game's other files are missing. Right-click the ZIP file, choose "Extract All",
echo and start the game from the new folder.
echo 找不到游戏的其他文件。请右键点击 ZIP 压缩包，选“全部解压缩”，再从新文件夹里启动。

:failed
echo.
pause
exit /b 1
