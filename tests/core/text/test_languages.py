import pytest

import surebrief

TEXTS = {
    "fr": "La digue a cédé lundi matin après cinq jours de pluie. Les secours ont évacué des milliers d'habitants.",
    "de": "Der Deich brach am Montag nach fünf Tagen Regen. Die Retter brachten Tausende Bewohner in Sicherheit.",
    "nl": "De dijk is maandag na vijf dagen regen doorgebroken. Duizenden bewoners zijn in veiligheid gebracht.",
    "es": "El dique se rompió el lunes tras cinco días de lluvia. Los equipos evacuaron a miles de vecinos.",
    "ru": "Дамба прорвалась в понедельник после пяти дней дождя. Спасатели эвакуировали тысячи жителей.",
    "zh": "连续五天的大雨之后，堤坝于周一决口。救援人员疏散了数千名居民。",
    "ja": "五日間の大雨の後、月曜日に堤防が決壊した。救助隊は数千人の住民を避難させた。",
}
ENGLISH = "The levee may have failed because of the rain that fell on the hills."


@pytest.mark.parametrize("language", TEXTS)
def test_language_is_detected_and_certainty_is_null(language):
    summary = surebrief.summarize(TEXTS[language], sentences=2)
    assert summary.language == language
    assert [(sentence.certainty, sentence.cues) for sentence in summary.sentences] == [(None, ())] * 2


@pytest.mark.parametrize(
    "text",
    ["Hi.", "Cats purr.", "It may rain.", "Police arrest suspect.", "Café prices rose.", "Toll: 17", "Markets rally. Oil falls. Banks gain. Gold dips. Bonds steady."],
)  # fmt: skip
def test_terse_english_is_english(text):
    assert surebrief.summarize(text).language == "en"


def test_only_the_english_documents_of_a_mixed_collection_are_rated():
    summary = surebrief.summarize([TEXTS["fr"], ENGLISH], sentences=3)
    assert [sentence.certainty is None for sentence in summary.sentences] == [True, True, False]


def test_certainty_takes_no_part_in_ranking_other_languages():
    def scores(weight):
        options = {"pagerank": {"certainty_weight": weight}}
        return [each.score for each in surebrief.summarize(list(TEXTS.values())[:1] * 1, options=options).sentences]

    assert scores(0) == scores(5)


def test_two_ideographs_count_as_a_word():
    assert surebrief.summarize(TEXTS["zh"], "疏散居民", words=9).text == "救援人员疏散了数千名居民。"


def test_a_given_language_is_used_and_checked():
    assert surebrief.summarize(ENGLISH, language="FR-ca").sentences[0].certainty is None
    with pytest.raises(surebrief.ConfigurationError, match=r"Valid: .*\bfr\b"):
        surebrief.summarize(ENGLISH, language="klingon")


def test_wrapped_chinese_reads_as_one_line():
    wrapped = TEXTS["zh"][:14] + "\n" + TEXTS["zh"][14:28] + "\n" + TEXTS["zh"][28:]
    assert surebrief.summarize(wrapped).text == surebrief.summarize(TEXTS["zh"]).text


def test_east_asian_datelines_and_quotations():
    sentence = "首相は「必ず再建する。安心してほしい」と述べた。"
    assert surebrief.summarize(f"【東京＝山田太郎】{sentence}", sentences=1).text == sentence


def test_a_foreign_sentence_among_english_ones_is_not_rated():
    assert [score is None for score in surebrief.certainty([ENGLISH, TEXTS["zh"], ENGLISH])] == [False, True, False]
