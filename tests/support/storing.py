"""A tenant's stored bytes, counted the slow way."""

from sqlalchemy import func, select

from surebrief_storage.schema import articles, briefs, inputs, jobs, results, topics
from surebrief_storage.space import ROW_BYTES


def recounted_bytes(db, tenant_id):
    """Without the topics' indexes, whose size is an estimate."""
    own_jobs, own_topics = jobs.c.tenant_id == tenant_id, topics.c.tenant_id == tenant_id
    sizes = [
        select(ROW_BYTES + 0 * jobs.c.attempts).where(own_jobs),
        select(func.length(inputs.c.arguments)).join(jobs).where(own_jobs),
        select(func.length(results.c.summary)).join(jobs).where(own_jobs),
        select(ROW_BYTES + func.length(topics.c.arguments)).where(own_topics),
        select(ROW_BYTES + func.length(articles.c.document)).join(topics).where(own_topics),
        select(ROW_BYTES + func.length(briefs.c.summary)).join(topics).where(own_topics),
    ]
    with db.read() as connection:
        return sum(sum(connection.scalars(each)) for each in sizes)
