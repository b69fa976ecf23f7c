"""The sense and the circumstances that `cues` finds for a word, whatever the weights."""

import pytest

import surebrief
from surebrief_plugins.certainty.finding import CIRCUMSTANCES, FoundCues


def found(sentence):
    """By the last word of each cue: its sense, and its circumstances."""
    corpus = surebrief.sentence_corpus([sentence], "en")
    cues = FoundCues.of(corpus)
    spans = cues.matches.spans(cues.at, cues.senses)
    return {
        corpus.text[span.start : span.end].split()[-1]: (
            cues.matches.lexicon.senses[sense].name,
            {name for bit, name in enumerate(CIRCUMSTANCES) if bits >> bit & 1},
        )
        for span, sense, bits in zip(spans, cues.senses, cues.circumstances, strict=True)
    }


@pytest.mark.parametrize(
    "sentence",
    [
        "The expected vote took place.",
        "Planned cuts began on Monday.",
        "They left before Tuesday's expected vote.",
        "The long-expected vote failed.",
        "The senate debated the proposal.",
        "The band Therapy? played in Leeds.",
        "Which? magazine tested ten kettles.",
        "The bill featured Ash and Therapy?",
        "He starred in Are You Being Served?",
        '"Are You Being Served?" ran for years.',
        'He hosted a quiz, "Who Wants to Be a Millionaire?", for years.',
        "He was held on suspicion of fraud.",
        "The heads of states that signed it met.",
        "In that regards the two differ.",
        "He was held pending his trial.",
        "The ferry was supposed to sail.",
        "The port is too damaged to use.",
        "They sent a ton worth of rice.",
        "They settled the last outstanding bill.",
        "He had two outstanding warrants.",
        "The flood claimed more than 300 victims.",
        "She claimed victory.",
        "There were no reports of damage.",
        "Police did not say why.",
        "Police didn't say why.",
        "The preliminary hearing opened.",
        "The law was passed by some states.",
        "She explained her reasons.",
        "The law sets out how councils are to vote.",
    ],
)
def test_what_only_looks_like_a_hedge_is_none(sentence):
    assert found(sentence) == {}


@pytest.mark.parametrize(
    "question",
    [
        "Did he meet Tony Blair?",
        "Who met Tony Blair?",
        "But who met Tony Blair?",
        "So is the winner Tony Blair?",
        "And then what about Tony Blair?",
        "In the end, did he meet Tony Blair?",
        '"Did Bush meet with Tony Blair?"',
        '"Tony Blair?" she asked.',
        "He went to Paris?",
    ],
)
def test_a_question_can_end_in_a_name(question):
    assert surebrief.certainty([question], language="en")[0] < 2.5


@pytest.mark.parametrize(
    ("sentence", "word", "sense"),
    [
        ("Rebels claimed more than 50 troops died.", "claimed", "perspective.claim"),
        ("The vote is expected.", "expected", "future.prediction"),
        ("The vote expected next week is close.", "expected", "future.prediction"),
        ("The analysts expected losses.", "expected", "future.prediction"),
        ("The vote was expected.", "expected", "future.outlook"),
        ("The projected cost rose.", "projected", "future.outlook"),
        ("The fair will open.", "will", "future.arrangement"),
        ("The fair will also open.", "will", "future.arrangement"),
        ("The fair will take place.", "will", "future.arrangement"),
        ("The fair will be held.", "will", "future.arrangement"),
        ("The fair will ruin the park.", "will", "future.will"),
        ("They had hoped to win.", "hoped", "future.bygone"),
        ("It had been due to sail.", "due", "future.bygone"),
        ("It was scheduled to sail.", "scheduled", "future.bygone"),
        ("He faces prison.", "faces", "future.schedule"),
        ("He would have to leave.", "would", "conditional.would"),
        ("An apparently drunk man left.", "apparently", "explicit.apparent-thing"),
        ("Nearly all left.", "Nearly", "explicit.approximation"),
        ("About ten left.", "About", "explicit.approximation"),
        ("Ten or so left.", "so", "explicit.approximation"),
        ("As many as ten left.", "as", "explicit.bound"),
        ("Up to ten left.", "ten", "explicit.bound"),
        ("Between 10 and 20 left.", "Between", "explicit.bound"),
        ("There is no word on the crew.", "word", "explicit.unknown"),
        ("There is a risk that it fails.", "risk", "explicit.possible-thing"),
        ("He made what he called progress.", "called", "subjective.regard"),
        ("She described the raid as a crime.", "described", "subjective.regard"),
        ("She described the dawn raid as a crime.", "described", "subjective.regard"),
        ("It is time to go.", "time", "subjective.obligation"),
        ("It is now time to go.", "time", "subjective.obligation"),
        ("A law is needed.", "needed", "subjective.obligation"),
        ("They condemned the raid.", "condemned", "subjective.reaction"),
        ("They are committed to peace.", "committed", "subjective.reaction"),
        ("The delay is not acceptable.", "acceptable", "subjective.verdict"),
        ("The raid was a tragedy.", "tragedy", "subjective.evaluation"),
        ("The damage is serious.", "serious", "subjective.evaluation"),
        ("It is totally gone.", "totally", "subjective.emphasis"),
        ('He said the deal was "dead".', '"', "subjective.quoted-words"),
        ("She admitted that it fell.", "admitted", "perspective.speech"),
        ("She reaffirmed the ban.", "reaffirmed", "perspective.speech"),
        ("She pointed out the crack.", "out", "perspective.speech"),
        ("They heard from the crew.", "heard", "perspective.speech"),
        ("She voiced her dismay.", "voiced", "perspective.speech"),
        ("She left, saying it was late.", "saying", "perspective.participle"),
        ("She left after noting that it was late.", "noting", "perspective.participle"),
        ("A group claimed responsibility.", "responsibility", "perspective.announcement"),
        ("By all accounts it fell.", "accounts", "perspective.hearsay"),
        ("It is seen by some as a loss.", "some", "perspective.vague"),
        ("We are already hearing about looting.", "hearing", "perspective.hearsay"),
        ("They used anecdotal figures.", "anecdotal", "explicit.estimate"),
        ("They signed the so called roadmap.", "called", "subjective.emphasis"),
        ("It lists the steps envisioned for the port.", "envisioned", "future.bygone"),
        ("Witnesses said it fell.", "Witnesses", "perspective.outlet"),
    ],
)
def test_a_word_gets_its_sense(sentence, word, sense):
    assert found(sentence)[word][0] == sense


@pytest.mark.parametrize(
    ("sentence", "circumstances"),
    [
        ("The dam may fail.", set()),
        ("Divers found a crack and it may grow.", {"after-event"}),
        ("The council rejected a plan and it may fail.", {"after-event"}),
        ("Even dams that they talk about are old and may fail.", set()),
        ("The damaged dam may fail.", set()),
        ("A dam built by the army may fail.", set()),
        ("The dam being built may fail.", set()),
        ("The old stone dam at the top of the long valley may fail.", {"late"}),
        ("The head of the water board of the long valley said it may fail.", set()),
        ("Despite talk it may fail, the dam stands.", {"aside"}),
        ("The dam stands, prompting talk it may fail.", {"aside"}),
        ("The dam stands because engineers said it may fail.", {"aside"}),
        ("It rains and that may help.", set()),
        ("She told the Daily Post that the dam may fail.", set()),
        ("A paper reported that a blog states that it may fail.", {"second-hand"}),
        ("A paper reported that a blog that backs the army states that it may fail.", {"second-hand", "aside"}),
        ("The union said it stands, but the army said it may fail.", set()),
        ("One report says it may fail.", set()),
    ],
)
def test_a_cue_gets_its_circumstances(sentence, circumstances):
    assert found(sentence)["may"][1] == circumstances
