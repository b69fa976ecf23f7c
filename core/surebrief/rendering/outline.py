"""A digest arranged for reading: its stories under their headlines, then the lone articles."""

from dataclasses import dataclass

from surebrief.rendering.annotation import Brief, Source, annotate, as_source
from surebrief.rendering.display import one_line, spelled_day
from surebrief.stories import Digest, Story

LONE_HEADING = "Also in the news"


@dataclass(frozen=True, slots=True)
class Section:
    story: Story
    brief: Brief

    @property
    def headline(self) -> str:
        return one_line(self.story.headline)

    @property
    def facts(self) -> str:
        """Such as "Continuing · 5 articles · 3 independent sources · 10 Mar 2025 – 12 Mar 2025"."""
        story = self.story
        days = dict.fromkeys(spelled_day(each) for each in (story.first_date, story.last_date) if each)
        counts = [_count(len(story.document_ids), "article"), _count(story.sources, "independent source")]
        return " · ".join(filter(None, ["Continuing" * (story.status == "continuing"), *counts, " – ".join(days)]))


@dataclass(frozen=True, slots=True)
class LoneArticle:
    headline: str
    source: Source | None


@dataclass(frozen=True, slots=True)
class Outline:
    title: str
    sections: list[Section]
    lone_articles: list[LoneArticle]
    notes: list[str]


def outline(digest: Digest) -> Outline:
    sections = [Section(each, annotate(each.summary)) for each in digest.stories if not each.is_lone_article]
    lone = [
        LoneArticle(one_line(each.headline), next((as_source(0, cited) for cited in each.summary.documents), None))
        for each in digest.stories
        if each.is_lone_article
    ]
    return Outline(one_line(digest.query or "Digest"), sections, lone, [*map(one_line, digest.notes)])


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
