# What the parts of a head weigh, and what its neck's motors hold. None of it has been measured on
# a built head: weigh yours.
format: 1

grams:
  servo: 15             # an MG90S with its lead; an SG90 is lighter
  motor: 390

# g/cm³
density:
  printed: 1.24         # PLA
  silicone: 1.12
  steel: 7.85
  nylon: 1.15
  device: 2.5
  cable: 3.0

# A printed part is solid to this depth in millimetres, and this full within.
wall: 1.2
infill: 0.3

# A 48 mm NEMA 17, in N m with both coils at their rated current.
holding_torque: 0.59
# The least rating over the worst load. Between full steps a microstepped motor holds only 1/√2 of
# its rating, which leaves a fifth to spare.
torque_margin: 1.7

# The spring behind the neck: its rate in N/mm, and by what share a bought one may pull too much
# or too little.
spring_rate: 0.35
spring_tolerance: 0.15
