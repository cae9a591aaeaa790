#!/bin/bash
set -e
source /opt/animaface/.venv/bin/activate
source /opt/animaface/install/setup.bash
exec "$@"
