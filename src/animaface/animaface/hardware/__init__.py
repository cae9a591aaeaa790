"""Drivers for the servos and steppers, their limits, and simulated devices to run them on."""
