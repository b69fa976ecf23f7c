"""The shapes of requests and answers. docs/api.md explains them."""

from dataclasses import MISSING, fields
from datetime import datetime
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, Field, SkipValidation, StrictBool, StrictInt, create_model

import surebrief
from surebrief_storage.schema import Status
from surebrief_storage.tenants import Limits

MAX_BATCH = 1_000

Item = TypeVar("Item")
Options = dict[str, dict[str, Any]]

if TYPE_CHECKING:
    Summary = dict[str, Any]
else:
    # A summary that an earlier release stored lacks the fields that have been added since.
    _FIELDS = {
        each.name: (each.type, ... if each.default is MISSING else each.default) for each in fields(surebrief.Summary)
    }
    Summary = create_model("Summary", text=str, **_FIELDS)


class GivenDocument(BaseModel):
    text: str
    id: str | int | None = None
    title: str | None = None
    date: str | None = None
    url: str | None = Field(None, description="A label. The server never fetches it.")
    publisher: str | None = None


# The library checks documents, and explains their faults better.
Documents = SkipValidation[list[str | GivenDocument] | str | GivenDocument]


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid")

    def given(self) -> dict[str, Any]:
        """The fields that the client sent."""
        return {name: value for name, value in self if name in self.model_fields_set}


class TopicSettings(_Request):
    query: str | None = None
    words: StrictInt | None = Field(None, ge=1)
    sentences: StrictInt | None = Field(None, ge=1)
    recipe: str | None = None
    language: str | None = None
    use: dict[str, str] | None = None
    options: Options | None = None
    digest: StrictBool | None = Field(None, description="Sort the articles into stories, and brief each.")
    stories: StrictInt | None = Field(None, ge=1, description="The most stories in a digest.")


class NewTopic(TopicSettings):
    name: str


class TopicChanges(TopicSettings):
    name: str | None = None


class NewJob(TopicSettings):
    """The arguments of `surebrief.summarize`, or of `surebrief.digest`."""

    documents: Documents
    history: Documents | None = None


class NewJobs(_Request):
    jobs: list[NewJob] = Field(min_length=1, max_length=MAX_BATCH, fail_fast=True)


class NewArticles(_Request):
    documents: Documents


class Error(BaseModel):
    detail: str


class Health(BaseModel):
    status: str


class Job(BaseModel):
    id: str
    status: Status
    query: str | None
    recipe: str
    topic_id: str | None
    topic_name: str | None
    attempts: int
    created_at: datetime
    started_at: datetime | None
    finished_at: datetime | None
    error: str | None
    summary: Summary | None
    digest: surebrief.Digest | None


class Jobs(BaseModel):
    jobs: list[Job]


class Page(BaseModel, Generic[Item]):
    items: list[Item]
    next: str | None


class Defaults(BaseModel):
    recipe: str
    use: dict[str, str]
    options: Options


class Tenant(BaseModel):
    name: str
    defaults: Defaults
    limits: Limits


class Recipe(BaseModel):
    name: str
    description: str
    use: dict[str, str]
    options: Options


class Component(BaseModel):
    name: str
    kind: str
    description: str
    options: dict[str, Any]


class Catalogue(BaseModel):
    recipes: list[Recipe]
    components: list[Component]


class Topic(BaseModel):
    id: str
    name: str
    query: str | None
    settings: dict[str, Any]
    articles: int
    pending: int
    briefs: int
    created_at: datetime
    last_brief_at: datetime | None


class Brief(BaseModel):
    number: int
    created_at: datetime
    articles: int
    job_id: str | None
    summary: Summary | None
    digest: surebrief.Digest | None


class ListedStory(BaseModel):
    number: int
    headline: str
    articles: int
    updates: int
    last_brief: int


class StoryUpdate(BaseModel):
    brief: int
    created_at: datetime
    story: surebrief.Story


class Article(GivenDocument):
    added_at: datetime
    brief: int | None


class ListedArticle(BaseModel):
    number: int
    id: str
    title: str | None
    date: str | None
    url: str | None
    publisher: str | None
    opening: str
    characters: int
    added_at: datetime
    brief: int | None


class Removed(BaseModel):
    removed: int


class Export(BaseModel):
    format: int
    topic: Topic
    briefs: list[Brief]
    articles: list[Article]
