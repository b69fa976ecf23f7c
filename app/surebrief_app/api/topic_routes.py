"""`/v1/topics`."""

from typing import Annotated, Any, Literal

import msgspec
from fastapi import APIRouter, Depends, Path, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse

from surebrief_app.api import models
from surebrief_app.api.access import PAGE_SIZE, CurrentTenant, Cursor, Db, IdempotencyKey, Limit, turn_of
from surebrief_app.api.bodies import CountingRoute
from surebrief_app.api.job_routes import accepted
from surebrief_app.api.responses import Json, errors, from_pieces, gathered
from surebrief_app.api.sizes import check_sizes
from surebrief_app.views import (
    article_view,
    brief_json,
    export_topic,
    page_json,
    page_view,
    story_view,
    topic_view,
    update_json,
)
from surebrief_storage import admission, articles, briefs, stories, topics
from surebrief_storage.admission import Idempotency
from surebrief_storage.jobs import Job
from surebrief_storage.paging import Window
from surebrief_workers.policy import brief_arguments, changed_settings

router = APIRouter(prefix="/topics", tags=["topics"], route_class=CountingRoute)


def _own_topic(topic_id: str, tenant: CurrentTenant, db: Db) -> topics.Topic:
    return topics.get(db, tenant.id, topic_id)


OwnTopic = Annotated[topics.Topic, Depends(_own_topic)]
Number = Annotated[int, Path(ge=1, lt=2**31)]


@router.post("", status_code=201, response_model=models.Topic, responses=errors(409, 413, 429))
def create_topic(body: models.NewTopic, tenant: CurrentTenant, db: Db) -> Response:
    check_sizes(body.given())
    settings = changed_settings({}, {**body.given(), "name": None})
    brief_arguments(tenant, settings)
    admission.charge(db, tenant.id)
    return Json(topic_view(topics.create(db, tenant.id, body.name, settings)), 201)


@router.get("", response_model=models.Page[models.Topic])
def list_topics(tenant: CurrentTenant, db: Db, limit: Limit = PAGE_SIZE, cursor: Cursor = None) -> Response:
    return Json(page_view(topics.page(db, tenant.id, Window(limit, cursor)), topic_view))


@router.get("/{topic_id}", response_model=models.Topic, responses=errors(404))
def get_topic(topic: OwnTopic) -> Response:
    return Json(topic_view(topic))


@router.patch("/{topic_id}", response_model=models.Topic, responses=errors(404, 409, 413))
def change_topic(body: models.TopicChanges, topic: OwnTopic, tenant: CurrentTenant, db: Db) -> Response:
    """Change the name and the settings that the body names. Null removes a setting."""

    def change(current: dict[str, Any]) -> dict[str, Any]:
        return changed_settings(current, {**body.given(), "name": None})

    check_sizes(body.given())
    brief_arguments(tenant, change(topic.arguments))
    return Json(topic_view(topics.configure(db, topic, change, body.name)))


@router.delete("/{topic_id}", status_code=204, responses=errors(404))
def delete_topic(topic: OwnTopic, db: Db) -> None:
    """Erase the topic with its articles, briefs and jobs."""
    topics.erase(db, topic)


@router.post("/{topic_id}/articles", response_model=articles.Added, responses=errors(404, 413, 429))
def add_articles(body: models.NewArticles, topic: OwnTopic, tenant: CurrentTenant, db: Db) -> articles.Added:
    """An article that the topic already has counts as a duplicate."""
    check_sizes(body.given())
    documents = articles.checked(body.documents)
    admission.charge(db, tenant.id, admission.count_characters(map(msgspec.to_builtins, documents)))
    return articles.add(db, topic, documents)


@router.get("/{topic_id}/articles", response_model=models.Page[models.ListedArticle], responses=errors(404))
async def list_articles(
    topic: OwnTopic, db: Db, request: Request, limit: Limit = PAGE_SIZE, cursor: Cursor = None
) -> Response:
    """Newest first, each with the opening of its text."""
    return await turn_of(request).read(
        lambda light: Json(page_view(articles.page(db, topic, Window(limit, cursor, light)), article_view))
    )


@router.delete("/{topic_id}/articles", responses=errors(404))
def remove_pending_articles(
    topic: OwnTopic, db: Db, status: Annotated[Literal["pending"], Query(description="Which articles go.")]
) -> models.Removed:
    """Remove all the articles that no brief has covered yet."""
    return models.Removed(removed=articles.remove_pending(db, topic))


@router.delete("/{topic_id}/articles/{number}", status_code=204, responses=errors(404))
def remove_article(topic: OwnTopic, db: Db, number: Number) -> None:
    """A brief that cites the article keeps its own copy."""
    articles.remove(db, topic, [number])


@router.post("/{topic_id}/briefs", status_code=202, response_model=models.Job, responses=errors(404, 409, 413, 429))
async def request_brief(
    topic: OwnTopic, tenant: CurrentTenant, db: Db, request: Request, key: IdempotencyKey = None
) -> Response:
    """Queue a brief of the articles that are pending when it runs, or of the oldest if they are too many."""

    def queue() -> Job:
        arguments = brief_arguments(tenant, topic.arguments)
        return admission.submit(db, tenant.id, [arguments], Idempotency.of(key, None), topic.id)[0]

    return await accepted(request, await run_in_threadpool(queue))


@router.get("/{topic_id}/briefs", response_model=models.Page[models.Brief], responses=errors(404))
async def list_briefs(
    topic: OwnTopic, db: Db, request: Request, limit: Limit = PAGE_SIZE, cursor: Cursor = None
) -> Response:
    """The timeline, newest first."""
    page = await turn_of(request).read(lambda light: briefs.page(db, topic, Window(limit, cursor, light)))
    return from_pieces(page_json(page, lambda brief: brief_json(topic, brief)))


@router.get("/{topic_id}/stories", response_model=models.Page[models.ListedStory], responses=errors(404))
def list_stories(topic: OwnTopic, db: Db, limit: Limit = PAGE_SIZE, cursor: Cursor = None) -> Response:
    """The stories that a topic's digests have told of. The one with the latest article comes first."""
    return Json(page_view(stories.page(db, topic, Window(limit, cursor)), story_view))


@router.get("/{topic_id}/stories/{number}", response_model=models.Page[models.StoryUpdate], responses=errors(404))
async def story_timeline(
    topic: OwnTopic, db: Db, number: Number, request: Request, limit: Limit = PAGE_SIZE, cursor: Cursor = None
) -> Response:
    """What each digest told of one story, newest first."""
    page = await turn_of(request).read(lambda light: stories.timeline(db, topic, number, Window(limit, cursor, light)))
    return from_pieces(page_json(page, lambda update: update_json(topic, update)))


@router.get("/{topic_id}/export", response_model=models.Export, responses=errors(404))
async def export(topic: OwnTopic, db: Db, request: Request) -> Response:
    """The topic with all its briefs and articles, oldest first."""
    await turn_of(request).enter(heavy=True)
    return StreamingResponse(gathered(export_topic(db, topic)), media_type="application/json")
