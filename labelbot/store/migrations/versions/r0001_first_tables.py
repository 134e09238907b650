"""Repositories, pull requests, documents and the queue's shared state."""

from alembic import op
from sqlalchemy import JSON, BigInteger, Boolean, Column, Double, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "labelbot_repositories",
        Column("repo_id", BigInteger, primary_key=True, autoincrement=False),
        Column("full_name", Text, nullable=False),
        Column("installation_id", BigInteger),
        Column("since", Double, nullable=False),
    )
    op.create_table(
        "labelbot_heads",
        Column("repo_id", BigInteger, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("sha", Text, nullable=False),
        Column("open", Boolean, nullable=False),
    )
    op.create_index("labelbot_heads_by_sha", "labelbot_heads", ["repo_id", "sha"])
    op.create_table(
        "labelbot_label_acts",
        Column("repo_id", BigInteger, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("folded", Text, primary_key=True),
        Column("label", Text, nullable=False),
        Column("present", Boolean, nullable=False),
        Column("cause", Text, nullable=False),
        Column("actor", Text),
        Column("reason", Text, nullable=False),
        Column("at", Double, nullable=False),
    )
    op.create_table(
        "labelbot_documents",
        Column("repo_id", BigInteger, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("kind", Text, primary_key=True),
        Column("value", JSON, nullable=False),
        Column("expires_at", Double),
    )
    op.create_index("labelbot_documents_by_expiry", "labelbot_documents", ["expires_at"])
    op.create_table(
        "labelbot_workers",
        Column("worker_id", Text, primary_key=True),
        Column("alive_until", Double, nullable=False),
    )
    op.create_table(
        "labelbot_paces",
        Column("installation_id", BigInteger, primary_key=True),
        Column("name", Text, primary_key=True),
        Column("busy_until", Double, nullable=False),
    )
    op.create_table(
        "labelbot_samples",
        Column("name", Text, primary_key=True),
        Column("label", Text, primary_key=True),
        Column("value", Double, nullable=False),
    )
