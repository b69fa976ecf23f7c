"""What a number is worth, what it measures and what part it plays."""

import pytest

from tests.core.claims.sentences import read, rows, spell

VALUES = """
    # amount | the lowest and highest that it may be
    17 | 17 | 17
    4,870 | 4865 | 4875
    4,871 | 4871 | 4871
    5,000 | 4750 | 5250
    50 | 50 | 50
    2.5 | 2.5 | 2.5
    twelve | 12 | 12
    twenty-three | 23 | 23
    two dozen | 24 | 24
    a thousand | 950 | 1050
    1.5 million | 1450000 | 1550000
    two - million | 1900000 | 2100000
    23m | 22500000 | 23500000
    half a million | 475000 | 525000
    a quarter of a million | 237500 | 262500
    two and a half million | 2450000 | 2550000
    about 500 | 450 | 550
    nearly 500 | 450 | 500
    up to 500 | 450 | 500
    more than 500 | 500 | 560
    more than 4,870 | 4870 | 4890
    80-90 | 80 | 90
    15 to 20 | 15 | 20
    between 5 and 8 | 5 | 8
    2 to 3 million | 2000000 | 3000000
    900,000 to 2 million | 900000 | 2000000
    dozens of | 18 | 180
    hundreds of thousands of | 150000 | 1500000
    minus 17 | -17 | -17
    -17 | -17 | -17
    −17 | -17 | -17
"""


@pytest.mark.parametrize(("amount", "low", "high"), rows(VALUES))
def test_values(amount, low, high):
    (figure,) = read(f"Crews counted {amount} trees.")[0].figures
    assert (figure.low, figure.high) == pytest.approx((float(low), float(high)))


SEPARATE_VALUES = """
    The count rose from 12 to 17. | 12 17
    The count rose 2 to 17. | 2 17
    The count rose by 2 to 17. | 2 17
    The count went up to 130. | 130
    The vote was 88 to 61. | 88 61
    Crews felled 5 and 8 trees. | 5 8
    Of twenty, three were felled. | 20 3
    Crews felled five three-year trees. | 5 3
    In all they felled 5, million trees remain. | 5 1e+06
    -5 was the low. | -5
    Crews saw one tree. | 1
    No one saw one of the trees, or the one beside it. |
    The 3rd tree fell. |
"""


@pytest.mark.parametrize(("text", "values"), rows(SEPARATE_VALUES))
def test_numbers_that_make_no_range(text, values):
    figures = read(text)[0].figures
    assert " ".join(f"{each.value:g}" for each in figures) == values


def test_a_rise_up_to_a_figure_is_no_bound():
    (figure,) = read("The wage went up to 13 crowns.")[0].figures
    assert (figure.low, figure.high, figure.is_change) == (13, 13, False)


@pytest.mark.parametrize(("words", "bound"), [("at least", 1), ("over", 1), ("up to", -1), ("about", 0), ("just", 0)])
def test_bounds(words, bound):
    assert read(f"Crews counted {words} 500 trees.")[0].figures[0].bound == bound


LABELS = """
    The dam broke on Monday. | day | mon
    Monday's flood broke the dam. | day | mon
    The dam broke, police said on Monday. | said | mon
    The dam broke in March. | month | mar
    The dam broke on March 23. | date | 23
    The dam broke on 23 March. | date | 23
    The dam broke on 4/27. | date | 27 4
    The dam broke in 1998. | year | 1998
    Those who were in 1998 killed. | year | 1998
    The dam broke at 7:30. | time | 7:30
    The dam broke at 7 pm. | time | 7
    The dam broke at 7pm. | time | 7pm
    A 34-year-old drowned. | age | 34
    A seven-year-old drowned. | age | 7
    She died aged 91. | age | 91
    Police named Ann Lee, 34, as the driver. | age | 34
    The fire began in ward 4 at night. | ward | 4
    Police seized an AK-47 rifle. | other | 47
    The 3rd dam broke. | other | 3rd
"""


@pytest.mark.parametrize(("text", "kind", "values"), rows(LABELS))
def test_labels_are_no_amounts(text, kind, values):
    (claim,) = read(text)
    assert (claim.labels[kind], claim.figures) == (set(values.split()), [])


MEASURES = """
    # Money, shares and scales.
    The bridge cost $5 million. | dollars
    The bridge cost $1998. | dollars
    The bridge cost 5 million euros. | euros
    The bid is 690p a share. | pence
    Prices rose 5%. | percent
    Prices rose 5 per cent. | percent
    A magnitude 6 quake hit. | magnitude
    The quake had a magnitude of 6.1. | magnitude
    The quake measured 6.1 on the Richter scale. | magnitude
    A 6.1 earthquake hit. | magnitude
    The magnitude of the 40 quakes is unknown. | quakes
    A magnitude-5.2 quake hit. | magnitude
    Mira is a Category 4 storm. | category
    The train ran at 80 km an hour. | kilometres an hour
    The train ran 80 km on time. | km
    The train carried 80 tourists an hour. | tourists
    # Counts.
    Crews felled 40 old oak trees. | trees
    Crews felled 40 more trees. | trees
    Crews found 8 suspected leaks. | leaks
    Then 8 trees blocked roads. | trees
    Then one tree blocked roads. | tree
    A 5 year plan failed. | year
    The 2,000-year-old ship sank. | year
    Crews moved 2000 people. | people
    Crews felled about 2000 trees. | trees
    Crews felled 1200 trees. | trees
    In March 400 trees fell. | trees
    In March, 40 trees fell. | trees
    Then 40 march on. | march
    At that stage 40 people left. | people
    At that stage forty trees fell. | trees
    At that stage, 40 trees fell. | trees
    In Calder, 40 trees fell. | trees
    Of the trees, 40, all oaks, fell. |
    The number of troops rose to 900. | troops
    Britons donated 15m. | donated
    The index rose 40. |
    The index is at 40. |
    # Tolls.
    The flood killed 12. | dead
    The flood killed 2000. | dead
    The flood killed up to 12 skiers. | dead
    The flood claimed 12 lives. | dead
    The flood left 2000 dead. | dead
    Then 12 skiers died. | dead
    Then 12 people are now feared to have drowned. | dead
    Then 12 people were seriously hurt. | injured
    Then 12 people from the village died. | dead
    Then 12 Britons from the village died. | dead
    Then 12 shops near the people died. | shops
    Then 12 people lost their lives. | dead
    Then 12 people lost their homes. | homeless
    Then 12 people were left without homes. | homeless
    Then 12 dead people were buried. | dead
    Doctors confirmed 12 cases. | infected
    Then 12 cases were missing. | infected
    Then 200 protesters were arrested. | arrested
    Then 200 protesters blocked the road. | in the crowd
    The fire forced 900 people from their homes. | evacuated
    The fire forced 900 people to wait. | people
    The fire drew 900 people from their homes. | people
    The death toll rose to 12. | dead
    The death toll rose to 2000. | dead
    The flood has a toll of 12. | dead
    The number of people injured stands at 12. | injured
    It brought to 14 the number of civilians killed. | dead
    The toll is high in a town of 20,000. |
    He was arrested seven times. | times
    Jurors split with nine for the death penalty. |
    The wounded thanked 12 people. | people
"""


@pytest.mark.parametrize(("text", "measure"), rows(MEASURES))
def test_measures(text, measure):
    assert [each.measure for each in read(text)[0].figures] == [measure]


KINDS = """
    The flood killed 12 people. |
    The flood caused 12 deaths. |
    The flood killed 12 young skiers. | skiers
    The flood killed 12 Dutch people. | dutch
    Crews felled 40 oak trees. | oak
"""


@pytest.mark.parametrize(("text", "kind"), rows(KINDS))
def test_what_narrows_the_things_counted(text, kind):
    (claim,) = read(text)
    assert spell(claim, claim.figures[0].kind) == kind


ROLES = """
    # sentence | the role of its last figure
    Prices rose to 5 percent. |
    Prices reached 5 percent. |
    Prices rose 5 percent. | change
    Prices rose about 5 percent. | change
    The bank cut rates by 5 percent. | change
    Prices were up 5 percent. | change
    She won by 5 votes. |
    Troops shot down 5 drones. |
    The appeal raised 5 million euros. |
    The toll is 17, up from 12. | replaced
    The toll is 17 instead of 12. | replaced
    The dead number 17, including 5 children. | part
    Then five of them died. | part
    Then 5 percent of voters stayed away. |
    Then five more died. | part
    Then another five died. | part
    Then 12 died and another five drowned. | part
    Then 12 died and another five were hurt. |
    Then 12 shops shut and another five people died. | part
    Then 12 died and five more were hurt. | part
    A man and two children died. | part
    The flood killed a man and two children were hurt. |
    The road shut and two children died. |
    Police gave the women two boats. |
    The crew (five in all) fled. | part
    The road runs 5 km (3 miles). | part converted
    Police held 23 (12 men in the first boat). | part
    The crew (five) fled. | part
"""


@pytest.mark.parametrize(("text", "roles"), rows(ROLES))
def test_roles(text, roles):
    figure = read(text)[0].figures[-1]
    found = [role for role in ("change", "replaced", "part", "converted") if getattr(figure, f"is_{role}")]
    assert found == roles.split()


FOREIGN = """
    Es starben 12 Menschen. | 12 | menschen
    Es starben 12.000 Menschen. | 12000 | menschen
    Es starben 12 000 Menschen. | 12000 | menschen
    Es stieg um 2,5 Prozent. | 2.5 | prozent
    Es stieg um 5 %. | 5 | %
    Es waren -5 Grad. | -5 | grad
    Es kamen 12 der Gäste. | 12 | der
"""


@pytest.mark.parametrize(("text", "value", "unit"), rows(FOREIGN))
def test_figures_in_other_languages(text, value, unit):
    assert [(each.value, each.unit) for each in read(text, language="de")[0].figures] == [(float(value), unit)]


@pytest.mark.parametrize(
    ("text", "values"), [("Es kamen 12, 300 blieben.", [12, 300]), ("Am 5 12 kamen 3er.", [5, 12])]
)
def test_neighbouring_numbers_in_other_languages_stay_apart(text, values):
    assert [each.value for each in read(text, language="de")[0].figures] == values


def test_a_year_in_another_language_measures_nothing():
    assert [each.unit for each in read("Seit 1998 steht der Damm.", language="de")[0].figures] == [0]


@pytest.mark.parametrize("amount", ["5" + " trillion" * 40, "billions of " * 40, "9" * 400])
def test_absurd_amounts_stay_finite(amount):
    assert all(each.high < 1e40 for each in read(f"Crews counted {amount} trees.")[0].figures)
