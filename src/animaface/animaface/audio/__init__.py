"""Sound in and out: files, devices and resampling."""
