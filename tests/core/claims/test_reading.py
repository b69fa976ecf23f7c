"""Clauses, who does what in them, and how a sentence stands by what it tells."""

import pytest

import surebrief
from surebrief.english.stances import DENIED, DOUBTED, PLANNED
from tests.core.claims.sentences import read, read_passages, rows, spell

# The brackets of a background clause are round.
CLAUSES = """
    [the dam broke] [police said]
    [the dam broke] (after rain fell)
    [the dam broke] [but the bridge held]
    [police said] [that the dam broke]
    [the dam broke] [and the town was flooded]
    [the dam broke] [and flooding followed]
    [the dam broke] [and 12 people fled]
    [the dam broke] [and twelve cows]
    [the dam broke] (after rain fell) (and snow melted)
    [the dam and the bridge collapsed]
    [the flood hit the dam and the bridge]
    [between 5 and 8 people died]
    [the repair took two and a half years]
    [as many as 200 people fled]
    [the dam broke] (as crews watched the river rose)
    [she resigned as mayor of the town]
    [the road has been shut since monday]
    [police found the boats] (that were stolen)
    [the man] (who set the fire) [was arrested]
    [the man] (who has been held)
    [the man] (who so often has been held)
    [police freed the man] (who the mayor had accused)
    [crews] (when the fire was over were sent home)
"""


@pytest.mark.parametrize("marked", [line for (line,) in rows(CLAUSES)])
def test_clauses(marked):
    text = marked.replace("] [police", ", police").translate(dict.fromkeys(map(ord, "[]()")))
    (claim,) = read(text)
    parts = ((" ".join(claim.wording.words[each.start : each.end]), each) for each in claim.clauses)
    found = " ".join(f"({words})" if each.is_background else f"[{words}]" for words, each in parts)
    assert found == marked


@pytest.mark.parametrize("text", ["The train left at 7:30 on time", "A magnitude - 5 quake hit the town"])
def test_punctuation_in_a_figure_ends_no_clause(text):
    assert len(read(text)[0].clauses) == 1


MAIN_CLAUSES = """
    # sentence | subject | verb | speaker
    The council closed the road. | council | closed |
    The council has recently closed the road. | council | closed |
    The council will not close the road. | council | close |
    The council plans to close the road. | council | close |
    The council has so far closed two roads. | council | closed |
    The closed road will reopen. | closed road | reopen |
    The long-delayed tunnel opened. | long delayed tunnel | opened |
    Cheese sold in shops was recalled. | cheese sold shops | recalled |
    The mayor refused to meet them. | mayor | meet |
    Crews rushed to roads that were flooded. | crews | rushed |
    The bank United Trust failed. | bank united trust | failed |
    The toll is 17 dead. | toll | |
    The plan is a gamble. | plan | |
    There was smoke in the hall. | | |
    After the dam broke, the council closed the road. | council | closed |
    The mayor, a former judge, resigned. | mayor former judge | resigned |
    Police said the dam broke. | dam | broke | police
    The dam broke, police said. | dam | broke | police
    The dam broke, said the mayor. | dam | broke | mayor
    The dam broke, according to engineers hired by the council. | dam | broke | engineers hired council
    The mayor confirmed the dam broke. | dam | broke | mayor
    The mayor said she resigned. | mayor | resigned | mayor
    Ann Lee, the mayor, said early that the dam broke. | dam | broke | ann lee mayor
    The ministry reported 40 cases. | ministry | |
    The ministry announced a sweeping new housing programme. | ministry | |
"""


@pytest.mark.parametrize(("text", "subject", "verb", "speaker"), rows(MAIN_CLAUSES))
def test_the_main_clause(text, subject, verb, speaker):
    (claim,) = read(text)
    found = (claim.main.subject, {claim.main.verb}, claim.speaker)
    assert [spell(claim, each) for each in found] == [subject, verb, speaker]


LAST_SUBJECTS = """
    The bus overturned and caught fire. | bus
    The bus hit a wall as the driver slept, killing 12. | bus
    Police are hunting Carl Dessin, who escaped on Monday. | carl dessin
    Police are hunting Dessin, 41, who escaped on Monday. | dessin
    The bus overturned, police said, and caught fire. | bus
    The bus overturned after a tyre burst, and caught fire. | bus
    The bus overturned, a lorry stopped and caught fire. | lorry
"""


@pytest.mark.parametrize(("text", "subject"), rows(LAST_SUBJECTS))
def test_a_clause_without_a_subject_takes_an_earlier_one(text, subject):
    (claim,) = read(text)
    assert spell(claim, claim.clauses[-1].subject) == subject


VOICES = """
    # sentence | who does it | to whom
    Police arrested the driver. | police | driver
    Police are questioning the driver. | police | driver
    Police are to question the driver. | police | driver
    The driver was arrested. | | driver
    The driver was arrested in town. | | driver
    The driver was arrested by police. | police | driver
    A driver hit by police. | police | driver
"""


@pytest.mark.parametrize(("text", "doer", "done_to"), rows(VOICES))
def test_who_does_what_to_whom(text, doer, done_to):
    (claim,) = read(text)
    assert [spell(claim, claim.main.doer), spell(claim, claim.main.done_to)] == [doer, done_to]


STANCES = """
    # sentence | word | its stance
    The mayor resigned. | resigned |
    The mayor did not resign. | resign | denied
    The mayor will resign. | resign | planned
    The mayor won't resign. | resign | denied planned
    The mayor may resign. | resign | doubted
    The mayor is to resign. | resign | planned
    The mayor was forced to resign. | resign |
    The mayor went to Calder. | calder |
    The mayor went to meetings. | meetings |
    The senate failed to pass the bill. | bill | denied
    The bank failed last week. | week |
    The mayor not only resigned. | resigned |
    The minister Theresa May resigned. | resigned |
    The mayor denied that the dam leaked. | leaked | denied
    The mayor would not confirm that the dam leaked. | leaked | doubted
    The mayor may confirm that the dam leaked. | leaked | doubted
    The mayor will confirm that the dam leaked. | leaked | planned
    The mayor has not resigned and was cheered. | cheered |
    The mayor has not resigned but her deputy fled. | fled |
    The mayor has not returned the boats that were stolen. | stolen |
"""


@pytest.mark.parametrize(("text", "word", "names"), rows(STANCES))
def test_stances(text, word, names):
    (claim,) = read(text)
    sense = claim.wording.senses[claim.wording.words.index(word)]
    bits = {"denied": DENIED, "planned": PLANNED, "doubted": DOUBTED}
    assert claim.stance(sense) == sum(bits[name] for name in names.split())


HEADS = """
    The mayor did not resign over the flood. | resign
    Police found no Calder witnesses. | witnesses
    The firm may allegedly hide losses. | hide
    The firm will have 40 lorries. | lorries
    The storm left homes without power. |
"""


@pytest.mark.parametrize(("text", "heads"), rows(HEADS))
def test_a_stance_is_about_the_first_plain_word_after_it(text, heads):
    (claim,) = read(text)
    assert spell(claim, claim.heads) == heads


def test_names_places_and_weights():
    (claim,) = read("The mayor Ann Lee may take 40 people to a hall in Calder, Norvale.")
    assert (spell(claim, claim.names), spell(claim, claim.places)) == ("ann lee calder norvale", "calder")
    assert (
        spell(claim, {sense for sense, weight in claim.weights.items() if weight == 1})
        == "mayor ann hall calder norvale"
    )
    assert spell(claim, claim.weights) == "mayor ann lee take people hall calder norvale"


OPENINGS = """
    # text | the names in it
    Calder flooded. Rain fell on Calder. | calder
    Ann Lee resigned. | ann lee
    Later, Lee resigned. | lee
    Yesterday Rain fell. | yesterday rain
    Floods hit the town. |
"""


@pytest.mark.parametrize(("text", "names"), rows(OPENINGS))
def test_a_first_word_is_a_name_only_on_evidence(text, names):
    claim = read_passages(text)[0][0]
    assert spell(claim, claim.names) == names


@pytest.mark.parametrize(
    ("second", "subject"),
    [
        ("She resigned.", "mayor"),
        ("Both resigned.", "mayor"),
        ("The 34-year-old resigned.", "mayor"),
        ("Both roads closed.", ""),
        ("Rain fell.", ""),
    ],
)
def test_a_pronoun_points_to_the_subject_before(second, subject):
    ((first, claim),) = read_passages(f"The mayor spoke. {second}")
    assert spell(first, claim.antecedent) == subject


def test_a_pronoun_points_to_no_other_article():
    assert read_passages("The mayor spoke.", "She resigned.")[1][0].antecedent == frozenset()


def test_a_long_run_of_pronouns_is_not_followed_to_its_start():
    corpus = surebrief.build_corpus(surebrief.as_documents("The mayor spoke. " + "She waited. " * 2000))
    assert corpus.readings.claim(2000).antecedent == frozenset()


OUTCOMES = """
    # sentence | outcome | what it befalls
    The council closed the road in Calder. | closed | road
    The council called off the match. | called | match
    The road was closed for repairs. | closed | road
    The road was closed last night. | closed | road
    The council is closing the road. | closing | road
    The road closed for repairs. | closed | road
    The mayor resigned last night. | resigned | mayor
    The blast killed the driver. | killed | driver
    The driver is alive. | alive | driver
    A leak forced the reactor to close. | close | reactor
    Norland Rail withdrew its fleet. | withdrew | norland rail fleet
    The council met and quickly closed the road. | closed | road
    The council is to close the road. | close | road
    Protesters urged the mayor to resign. | |
    The council had closed the road. | |
    The council defended the ban. | |
    Drivers used a closed road. | |
    Police mourned his death. | |
    Missing records worry police. | |
    Drivers waited after the council closed the road. | |
    The mayor visited Guilty Creek. | |
"""


@pytest.mark.parametrize(("text", "outcome", "theme"), rows(OUTCOMES))
def test_outcomes(text, outcome, theme):
    (claim,) = read(text)
    found = [(spell(claim, {each.sense}), spell(claim, each.theme)) for each in claim.outcomes]
    assert found == ([(outcome, theme)] if outcome else [])


CORRECTIONS = """
    The journal retracted the study. | yes
    The agency said it had been wrong to blame the farm. | yes
    Norvale will send a team after all. | yes
    After all, the team is young. | no
    The paper admitted that its photograph was false. | yes
    Searchers conceded that none of the debris is from the boat. | yes
    The driver admitted speeding near the school, and did not stop. | no
    The driver gave a false name. | no
    Searchers said that none of the debris is from the boat. | no
    Police withdrew their claim about the captain. | yes
    The ministry rescinded its announcement. | yes
    Troops withdrew from the hills, according to a statement. | no
    The Department of Corrections report names him. | no
    Contrary to earlier reports, the captain was sober. | yes
    Earlier reports named the captain. | no
    The captain was not named in reports. | no
    The story was false. | yes
    A clerk's error was found in the report. | no
    The witness said the driver was mistaken. | no
    The story was long. | no
    The mayor spoke at Retract Hall. | no
"""


@pytest.mark.parametrize(("text", "answer"), rows(CORRECTIONS))
def test_corrections(text, answer):
    assert read(text)[0].is_correction == (answer == "yes")


REMARKS = """
    The plan is a gamble. | yes
    A delay would hurt trade. | yes
    When the dam broke, the town was a lake. | yes
    The plan is a gamble, the mayor said. | no
    The plan is a gamble for 40 firms. | no
    The plan is a gamble in 2030. | no
    The fire was an accident. | no
    There is a queue at the bank. | no
    The council has a plan. | no
    The council met. | no
    A gamble. | no
"""


@pytest.mark.parametrize(("text", "answer"), rows(REMARKS))
def test_a_remark_tells_of_no_event(text, answer):
    assert read(text)[0].is_remark == (answer == "yes")
