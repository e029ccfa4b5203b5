"""These are the pages and the test of the step that prepares a student for a real casino."""
