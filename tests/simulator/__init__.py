"""Many tables, two processes and every kind of bad luck, on one seed.

The tables, the timekeeper and the repository are the real ones. `scheduler` decides the time and
the order of everything, `crowd` acts, `simulation` brings the trouble, and `model` says what is
wrong.
"""
