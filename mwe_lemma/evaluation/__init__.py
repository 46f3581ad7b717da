"""Scores, error classes, calibration and plots."""
