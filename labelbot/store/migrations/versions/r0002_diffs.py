"""Links to internal diffs, the review system's reports, and landings."""

from alembic import op
from sqlalchemy import JSON, BigInteger, Boolean, Column, Integer, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "labelbot_diff_links",
        Column("repo_id", BigInteger, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("diff_id", Text),
        Column("confirmed", Boolean, nullable=False),
        Column("title", Text),
        Column("summary", Text),
        Column("labels", JSON, nullable=False),
    )
    op.create_table(
        "labelbot_diff_reports",
        Column("repo_id", BigInteger, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("diff_id", Text, primary_key=True),
        Column("version", BigInteger, nullable=False),
        Column("serial", BigInteger, nullable=False),
        Column("status", Text, nullable=False),
        Column("details", JSON, nullable=False),
    )
    op.create_table(
        "labelbot_landings",
        Column("repo_id", BigInteger, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("sha", Text, primary_key=True),
        Column("branch", Text, nullable=False),
        Column("serial", BigInteger, nullable=False),
        Column("diff_id", Text),
        Column("reverted_by", Text),
    )
    for table in ("labelbot_diff_links", "labelbot_diff_reports", "labelbot_landings"):
        op.create_index(f"{table}_by_diff", table, ["repo_id", "diff_id"])
