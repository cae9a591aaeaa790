#!/bin/sh
# Check for the system packages that `build` or `test` needs. As root on Debian or Ubuntu the
# missing ones are installed; otherwise they are named, with the command that installs them.
set -eu
missing=""

program() { command -v "$1" >/dev/null || missing="$missing $2"; }
library() { PATH="$PATH:/sbin" ldconfig -p | grep -q "$1" || missing="$missing $2"; }
python() { "${PYTHON:-python3}" -c "$1" 2>/dev/null || missing="$missing $2"; }

program g++ g++
program npm npm
python "import ensurepip" python3-venv
python "import sysconfig; open(sysconfig.get_path('include') + '/Python.h')" python3-dev
if [ "$1" = test ]; then
    program chromium chromium
    program pulseaudio pulseaudio
    program pactl pulseaudio-utils
    program prusa-slicer prusa-slicer
    program ip iproute2
    library libportaudio.so libportaudio2
    library libEGL.so libegl1
    library libEGL_mesa.so "libegl-mesa0 libgl1-mesa-dri"
    library libGL.so libgl1
    library libGLESv2.so libgles2
    library libglib-2.0.so libglib2.0-0
    library libusb-1.0.so libusb-1.0-0
    find /usr/lib* -maxdepth 3 -name libasound_module_pcm_pulse.so | grep -q . ||
        missing="$missing libasound2-plugins"
fi

if [ -z "$missing" ]; then
    exit 0
elif [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
    apt-get update -qq
    # shellcheck disable=SC2086
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
else
    echo "animaface: system packages are missing; run: sudo apt install$missing" >&2
    exit 1
fi
