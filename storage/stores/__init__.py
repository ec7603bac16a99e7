"""All SQL, one module for each subject. It is written once for both databases."""
