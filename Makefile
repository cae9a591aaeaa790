# `make run` plays the sample conversation; `make run ARGS="audio:=talk.wav"` passes arguments.
PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
# A sourced ROS 2 is used as it is. Without one, the extra `ros` brings wheels.
ifdef ROS_DISTRO
VENV_OPTIONS := --system-site-packages
EXTRAS := test
IN_WORKSPACE := . install/setup.sh &&
else
EXTRAS := ros,test
endif
WORKSPACE_FILES := $(wildcard src/animaface_interfaces/*/* src/*/package.xml launch/*.py) src/animaface/setup.py

.PHONY: run talk test lint build

run: build
	$(IN_WORKSPACE) $(BIN)/animaface run $(ARGS)

talk: build $(VENV)/.talk
	$(IN_WORKSPACE) $(BIN)/animaface run audio:=mic engine:=local $(ARGS)

test: build
	@tools/system_packages.sh test
ifdef ARGS
	$(IN_WORKSPACE) $(BIN)/python -m pytest $(ARGS)
else
	$(IN_WORKSPACE) OMP_NUM_THREADS=1 $(BIN)/python -m pytest -m "not real_time" -n auto --maxprocesses 4 --dist loadfile
	$(IN_WORKSPACE) $(BIN)/python -m pytest -m real_time
endif

lint: $(VENV)/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

build: install/.built

$(BIN)/python:
	@tools/system_packages.sh build
	$(PYTHON) -m venv $(VENV_OPTIONS) $(VENV)
	$(BIN)/pip install --quiet --upgrade pip

$(VENV)/.installed: pyproject.toml src/animaface/animaface/viewer/web/package-lock.json | $(BIN)/python
	$(BIN)/pip install --editable ".[$(EXTRAS)]"
	$(BIN)/python -m compileall -q src/animaface/animaface
	@touch $@

$(VENV)/.lint: $(VENV)/.installed
	$(BIN)/pip install --quiet --editable ".[lint]"
	@touch $@

# colcon needs the older setuptools.
$(VENV)/.talk: $(VENV)/.installed
	$(BIN)/pip install torch==2.13.0 "setuptools<80"
	$(BIN)/pip install --editable ".[talk]"
	@touch $@

# With the wheels, the interfaces are built into the environment, as for a pip-installed copy.
install/.built: $(VENV)/.installed $(WORKSPACE_FILES)
ifdef ROS_DISTRO
	$(BIN)/python -m colcon build --base-paths src --symlink-install
else
	$(BIN)/python -m animaface.graph.ros_install
	. $(VENV)/local_setup.sh && $(BIN)/python -m colcon build --base-paths src/animaface --symlink-install
endif
	@touch $@
