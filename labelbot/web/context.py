"""How a view reaches its process's settings, store, App and queue."""

from flask import current_app

from labelbot.jobs.service import Service

EXTENSION = "labelbot"


def current_service() -> Service:
    service: Service = current_app.extensions[EXTENSION]
    return service
