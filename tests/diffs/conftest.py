from types import SimpleNamespace

import pytest

from labelbot.config.settings import Settings
from labelbot.config.tokens import parse_tokens

TOKEN, OTHER_TOKEN = "widgets-token-0123456789", "gadgets-token-0123456789"


class Api:
    """The review system's side of the endpoint. The jobs that it causes run at once."""

    def __init__(self, bot, tokens=f"{TOKEN}=octo/widgets,octo/absent;{OTHER_TOKEN}=octo/gadgets"):
        from labelbot.web.app import create_app  # The queue is slow to import.

        secrets = {"private_key": None, "webhook_secret": "unused"}
        settings = Settings(app_id="1", diff_tokens=parse_tokens(tokens), **secrets)
        service = SimpleNamespace(
            settings=settings, store=bot.store, app=bot.app, enqueue=lambda jobs: bot.run(*jobs)
        )
        self.client = create_app(service).test_client()

    def send(self, method, path, token=TOKEN, repo="octo/widgets", **options):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        url = f"/api/v1/repos/{repo}/{path}"
        return self.client.open(url, method=method, headers=headers, **options)

    def report(self, pull, **fields):
        body = {"id": "D100", "version": 1, "status": "needs_review"} | fields
        return self.send("PUT", f"pulls/{pull.number}/diff", json=body)


@pytest.fixture
def api(bot):
    return Api(bot)
