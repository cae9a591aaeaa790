"""Find how a built head is wired, one actuator at a time, and save it as its calibration."""
