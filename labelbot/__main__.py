"""`python -m labelbot` is the same as `labelbot`."""

from labelbot.cli.main import main

main(prog_name="labelbot")
