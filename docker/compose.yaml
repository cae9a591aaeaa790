# docker compose -f docker/compose.yaml run --rm pc
x-common: &common
  # The viewer and ROS 2 stay on loopback, so it must be the host's.
  network_mode: host
  ipc: host
  init: true
  # Parking the head takes a few seconds.
  stop_signal: SIGINT
  stop_grace_period: 20s
  volumes:
    - ${ANIMAFACE_WORK:-..}:/data
    - state:/root/.local/state/animaface # The emergency stop must outlast the container.
    - cache:/root/.cache/animaface
    - /dev/bus/usb:/dev/bus/usb

services:
  pc:
    <<: *common
    image: animaface:pc
    build: { context: .., dockerfile: docker/Dockerfile, args: { ROS_DISTRO: jazzy } }
  jetson:
    <<: *common
    image: animaface:jetson
    # Humble on Ubuntu 22.04, as in JetPack 6. The live graph uses no GPU.
    build: { context: .., dockerfile: docker/Dockerfile, args: { ROS_DISTRO: humble } }
    platform: linux/arm64
    devices: [/dev/i2c-7, /dev/snd, /dev/gpiochip0]
    device_cgroup_rules: ["c 189:* rmw"] # USB, for the Tics

volumes:
  state:
  cache:
