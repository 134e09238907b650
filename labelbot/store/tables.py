"""Our tables. Times are Unix seconds.

Every table with a `repo_id` column is emptied of a repository when it is uninstalled.
"""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    MetaData,
    Select,
    Table,
    Text,
    bindparam,
    select,
)

metadata = MetaData()

repositories = Table(
    "labelbot_repositories",
    metadata,
    Column("repo_id", BigInteger, primary_key=True, autoincrement=False),
    Column("full_name", Text, nullable=False),
    Column("installation_id", BigInteger),
    Column("since", Double, nullable=False),
)

heads = Table(
    "labelbot_heads",
    metadata,
    Column("repo_id", BigInteger, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("sha", Text, nullable=False),
    Column("open", Boolean, nullable=False),
    Index("labelbot_heads_by_sha", "repo_id", "sha"),
)

label_acts = Table(
    "labelbot_label_acts",
    metadata,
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

documents = Table(
    "labelbot_documents",
    metadata,
    Column("repo_id", BigInteger, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("value", JSON, nullable=False),
    Column("expires_at", Double),
    Index("labelbot_documents_by_expiry", "expires_at"),
)

workers = Table(
    "labelbot_workers",
    metadata,
    Column("worker_id", Text, primary_key=True),
    Column("alive_until", Double, nullable=False),
)

paces = Table(
    "labelbot_paces",
    metadata,
    Column("installation_id", BigInteger, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("busy_until", Double, nullable=False),
)

samples = Table(
    "labelbot_samples",
    metadata,
    Column("name", Text, primary_key=True),
    Column("label", Text, primary_key=True),
    Column("value", Double, nullable=False),
)

links = Table(
    "labelbot_diff_links",
    metadata,
    Column("repo_id", BigInteger, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("diff_id", Text),
    Column("confirmed", Boolean, nullable=False),
    Column("title", Text),
    Column("summary", Text),
    Column("labels", JSON, nullable=False),
    Index("labelbot_diff_links_by_diff", "repo_id", "diff_id"),
)

reports = Table(
    "labelbot_diff_reports",
    metadata,
    Column("repo_id", BigInteger, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("diff_id", Text, primary_key=True),
    Column("version", BigInteger, nullable=False),
    Column("serial", BigInteger, nullable=False),
    Column("status", Text, nullable=False),
    Column("details", JSON, nullable=False),
    Index("labelbot_diff_reports_by_diff", "repo_id", "diff_id"),
)

landings = Table(
    "labelbot_landings",
    metadata,
    Column("repo_id", BigInteger, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("sha", Text, primary_key=True),
    Column("branch", Text, nullable=False),
    Column("serial", BigInteger, nullable=False),
    Column("diff_id", Text),
    Column("reverted_by", Text),
    Index("labelbot_landings_by_diff", "repo_id", "diff_id"),
)


def of_pull(table: Table) -> Select[Any]:
    """Select one PR's rows, given the parameters `repo_id` and `number`."""
    key = table.c.repo_id == bindparam("repo_id"), table.c.number == bindparam("number")
    return select(table).where(*key)
