"""`/v1/topics`."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import StreamingResponse

from surebrief_app.api import models
from surebrief_app.api.access import PAGE_SIZE, CurrentTenant, Cursor, Db, IdempotencyKey, Limit
from surebrief_app.api.job_routes import accepted
from surebrief_app.api.responses import Json, errors
from surebrief_app.policy import brief_arguments, changed_settings
from surebrief_app.views import brief_view, export_topic, page_view, topic_view
from surebrief_storage import admission, briefs, topics
from surebrief_storage.admission import Idempotency

router = APIRouter(prefix="/topics", tags=["topics"])


def _own_topic(topic_id: str, tenant: CurrentTenant, db: Db) -> topics.Topic:
    return topics.get(db, tenant.id, topic_id)


OwnTopic = Annotated[topics.Topic, Depends(_own_topic)]


@router.post("", status_code=201, response_model=models.Topic, responses=errors(409, 413, 429))
def create_topic(body: models.NewTopic, tenant: CurrentTenant, db: Db) -> Response:
    settings = changed_settings({}, {**body.given(), "name": None})
    brief_arguments(tenant, settings)
    admission.charge(db, tenant.id)
    return Json(topic_view(topics.create(db, tenant.id, body.name, settings)), 201)


@router.get("", response_model=models.Page[models.Topic])
def list_topics(tenant: CurrentTenant, db: Db, limit: Limit = PAGE_SIZE, cursor: Cursor = None) -> Response:
    return Json(page_view(topics.page(db, tenant.id, limit, cursor), topic_view))


@router.get("/{topic_id}", response_model=models.Topic, responses=errors(404))
def get_topic(topic: OwnTopic) -> Response:
    return Json(topic_view(topic))


@router.patch("/{topic_id}", response_model=models.Topic, responses=errors(404, 413))
def change_topic(body: models.TopicSettings, topic: OwnTopic, tenant: CurrentTenant, db: Db) -> Response:
    """Change the settings that the body names. Null removes one."""
    settings = changed_settings(topic.arguments, body.given())
    brief_arguments(tenant, settings)
    return Json(topic_view(topics.configure(db, topic, settings)))


@router.delete("/{topic_id}", status_code=204, responses=errors(404))
def delete_topic(topic: OwnTopic, db: Db) -> None:
    """Erase the topic with its articles, briefs and jobs."""
    topics.erase(db, topic)


@router.post("/{topic_id}/articles", response_model=topics.Added, responses=errors(404, 413, 429))
def add_articles(body: models.NewArticles, topic: OwnTopic, tenant: CurrentTenant, db: Db) -> topics.Added:
    """An article that the topic already has counts as a duplicate."""
    documents = topics.checked_articles(body.documents)
    admission.charge(db, tenant.id, sum(len(each.text) for each in documents))
    return topics.add_articles(db, topic, documents)


@router.post("/{topic_id}/briefs", status_code=202, response_model=models.Job, responses=errors(404, 409, 429))
def request_brief(
    topic: OwnTopic, tenant: CurrentTenant, db: Db, request: Request, key: IdempotencyKey = None
) -> Response:
    """Queue a brief of the articles that are pending when it runs."""
    arguments = brief_arguments(tenant, topic.arguments)
    (job,) = admission.submit(db, tenant.id, [arguments], Idempotency.of(key, None), topic.id)
    return accepted(request, job)


@router.get("/{topic_id}/briefs", response_model=models.Page[models.Brief], responses=errors(404))
def list_briefs(topic: OwnTopic, db: Db, limit: Limit = PAGE_SIZE, cursor: Cursor = None) -> Response:
    """The timeline, newest first."""
    return Json(page_view(briefs.page(db, topic, limit, cursor), brief_view))


@router.get("/{topic_id}/export", response_model=models.Export, responses=errors(404))
def export(topic: OwnTopic, db: Db) -> Response:
    """The topic with all its briefs and articles, oldest first."""
    return StreamingResponse(export_topic(db, topic), media_type="application/json")
