"""The casino test is real play with a hidden count. It ends in a report on four skills."""
