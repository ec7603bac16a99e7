"""Trainers, solvers and generators, which write files of the product and are not shipped."""
