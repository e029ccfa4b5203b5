"""This package lays out and draws a table with several seats."""
