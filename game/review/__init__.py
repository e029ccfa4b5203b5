"""This package looks back on rounds that were played: their ledger, story and records."""
