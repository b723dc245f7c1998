"""Retraining the shipped models."""
