"""With the real model, which the first run downloads."""

import importlib.util
import shutil

import pytest
from huggingface_hub import hf_hub_download

import surebrief
from surebrief import ConfigurationError
from surebrief.reading import read
from surebrief_plugins.deep import encoder

ANSWER = "Residents of the valley were without electricity for nine hours."
TEXT = (
    f"A storm crossed Norland on Monday. Farmers lost part of the apple harvest. {ANSWER} Schools will open as usual."
)
QUESTION = "Were there any blackouts?"


def deep(text=TEXT, query=QUESTION, **options):
    return surebrief.summarize(text, query, recipe="deep", options={"meaning": options})


@pytest.fixture
def folder(tmp_path):
    for name in ("onnx/model_quantized.onnx", "tokenizer.json"):
        shutil.copy(hf_hub_download(encoder.HUB_MODEL, name), tmp_path)
    return tmp_path


def test_it_finds_the_answer_that_words_miss():
    assert surebrief.summarize(TEXT, QUESTION).unanswered
    first = deep().sentences[0]
    assert (first.text, first.is_answer) == (ANSWER, True)


@pytest.mark.parametrize("query", ["Tesla recall", "Who won the chess final at Wimbledon?"])
def test_a_question_on_something_else_is_unanswered(query):
    assert deep(list(read("examples/story")), query).unanswered


@pytest.mark.parametrize(
    ("text", "query"), [(TEXT, None), (TEXT, "What happened?"), ("Le pont est fermé depuis lundi matin.", "le pont")]
)
def test_no_model_is_loaded_where_it_cannot_help(text, query, tmp_path):
    assert deep(text, query, model=str(tmp_path)).text == surebrief.summarize(text, query).text


def test_a_large_job_embeds_only_its_shortlist(monkeypatch):
    sizes, encode = [], encoder.Encoder.encode
    monkeypatch.setattr(encoder.Encoder, "encode", lambda self, texts: sizes.append(len(texts)) or encode(self, texts))
    filler = " ".join(f"Ward {number} swept its streets." for number in range(500))
    assert deep(f"{filler} {ANSWER}", "Did the valley have blackouts?", shortlist=20).sentences[0].text == ANSWER
    assert sizes == [1 + 20, 1]  # the query is read a second time, in its setting


def test_a_folder_serves_instead_of_the_hub_and_is_read_once(folder, monkeypatch):
    expected = deep().sentences
    monkeypatch.setenv(encoder.FOLDER_VARIABLE, str(folder))
    assert deep().sentences == expected
    shutil.rmtree(folder)
    assert deep().sentences == expected


def test_an_unusable_folder_is_explained(folder):
    with pytest.raises(ConfigurationError, match=r"must hold tokenizer\.json"):
        deep(model=str(folder / "elsewhere"))
    (folder / "model_quantized.onnx").write_bytes(b"cut short")
    with pytest.raises(ConfigurationError, match="failed to load"):
        deep(model=str(folder))


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    with pytest.raises(ConfigurationError, match="'deep' extra"):
        deep()


def test_any_characters_can_be_embedded():
    assert deep(f"{TEXT} The sign read \ud800 and \0 in {'red' * 2000} paint.").sentences[0].text == ANSWER


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("How many were saved?", "rescued"),
        ("Has the hole been fixed?", "sealed the breach"),
        ("Are they getting the water out?", "pumps"),
        ("Are other dikes being checked?", "212 levees"),
        ("Where are people sleeping?", "spend the night"),
        ("Did the boss quit?", "resigned"),
    ],
)
def test_the_example_story_is_answered_in_other_words(question, answer):
    assert answer in deep(list(read("examples/story")), question).sentences[0].text


def test_not_knowing_is_no_answer():
    given = ["It is not yet clear why the ferry sank.", "An open cargo door caused the loss of the ferry."]
    assert deep([*given, *read("examples/story/later")], "Why did the ferry sink?").sentences[0].text == given[1]


def test_a_sentence_far_from_the_question_does_not_follow_the_answer():
    assert "pumps" not in deep(list(read("examples/story")), "Is it safe to use the taps again?").text


def test_an_answer_found_by_meaning_alone_is_the_latest_word():
    texts = [
        "The flood killed 12 people in Port Calder, police said.",
        "The death toll in Port Calder has risen to 17.",
    ]
    given = [surebrief.Document(text, date=f"2025-03-1{day}") for day, text in enumerate(texts)]
    assert deep([*given, TEXT], "Did anybody drown?").sentences[0].text == texts[1]
