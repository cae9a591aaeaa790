# What a driver has just written to its devices.

std_msgs/Header header                 # When it was written
builtin_interfaces/Time command_stamp  # The stamp of the command taken up; zero if none was new
string mode                            # starting, following, resting, stopped or fault
string[] name
float64[] position                     # Radians from rest, after all limits
