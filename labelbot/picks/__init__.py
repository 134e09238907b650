"""Which of trunk's changes a release branch has, and what is left to do about the rest."""
