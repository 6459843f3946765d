@echo off
title flipdeck
if not exist "%~dp0flipdeck.exe" (
    echo Unpack the ZIP first: right-click it, and choose "Extract All".
    pause
    exit /b 1
)
"%~dp0flipdeck.exe" studio %*
rem The window stays, so that a message can be read.
if errorlevel 1 pause
