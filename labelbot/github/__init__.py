"""The gateway to GitHub. The only importer of PyGithub and PyJWT."""
