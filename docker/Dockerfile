# From the top of the repository:  docker compose -f docker/compose.yaml build pc   (or jetson)
ARG ROS_DISTRO=jazzy
FROM ros:${ROS_DISTRO}-ros-base

RUN apt-get update && apt-get install -y --no-install-recommends \
        g++ make npm python3-dev python3-venv \
        libegl1 libgl1 libgl1-mesa-dri libgles2 libglib2.0-0 libportaudio2 libusb-1.0-0 \
    && rm -rf /var/lib/apt/lists/*

COPY . /opt/animaface
RUN bash -c 'source /opt/ros/$ROS_DISTRO/setup.bash && make -C /opt/animaface build'

WORKDIR /data
ENTRYPOINT ["/opt/animaface/docker/entrypoint.sh"]
CMD ["ros2", "launch", "animaface", "conversation.launch.py"]
