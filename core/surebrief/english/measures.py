"""The words around a number that say what it measures, and how exactly."""

from surebrief.english.calendar import MONTHS
from surebrief.english.grammar import word_set
from surebrief.english.words import NUMBER_WORDS


def _by_word(groups: dict[str, str]) -> dict[str, str]:
    return {word: name for name, words in groups.items() for word in words.split()}


VALUES = {"one": 1, **NUMBER_WORDS}
MULTIPLIERS = {"dozen": 12, "hundred": 1e2, "thousand": 1e3, "million": 1e6, "billion": 1e9, "trillion": 1e12}
FRACTIONS = {"half": 0.5, "quarter": 0.25}
VAGUE = {"tens": 10, "dozens": 12, "hundreds": 1e2, "thousands": 1e3, "millions": 1e6, "billions": 1e9}
AMOUNT_WORDS = frozenset([*VALUES, *MULTIPLIERS, *VAGUE])
SUFFIXES = {"k": 1e3, "m": 1e6, "bn": 1e9, "tn": 1e12}

# Counts of people, by what befell them. All but the crowd only grow as a story runs.
CROWD = "in the crowd"
TOLLS = _by_word(
    {
        "dead": """dead died dies death deaths killed killing kills kill toll fatalities lives bodies perished
            drowned slain crushing""",
        "injured": "injured injuring injures injure injuries wounded wounding hurt",
        "missing": "missing unaccounted",
        "evacuated": "evacuated evacuating evacuees displaced displacing fled flee",
        "homeless": "homeless",
        "arrested": "arrested arresting arrests detained detaining",
        "infected": "infected infecting infections cases diagnosed sickened sickening ill sick",
        "in hospital": "hospital hospitalised hospitalized",
        "rescued": "rescued survivors",
        CROWD: "crowd crowds marched marchers attended attendance gathered rallied demonstrators protesters",
    }
)
RUNNING_TOLLS = frozenset(TOLLS.values()) - {CROWD}
# These take the count as their object, and these follow it as its noun.
TOLL_VERBS = word_set("""killed killing kills kill crushing injured injuring injures wounded wounding hurt evacuated
    evacuating displaced displacing arrested arresting detained detaining infected infecting diagnosed sickened
    sickening hospitalised hospitalized rescued""")
CASUALTIES = word_set("death deaths fatalities lives bodies injuries arrests infections cases")
TOLL_NOUNS = CASUALTIES | word_set("evacuees survivors marchers demonstrators protesters")
# These may stand between a count and its toll: "are now feared to have drowned".
TOLL_LINKS = word_set("""is are was were be been being has have had to now still also already so far since may could
    might will reported confirmed believed thought known feared estimated said presumed pronounced declared listed
    as left lost made found discovered shot burned beaten crushed fell fallen became remain remains taken admitted
    treated in""")
TOLL_PHRASES = {"without homes": TOLLS["homeless"], "their homes": TOLLS["homeless"], "their lives": TOLLS["dead"]}
TALLIES = word_set("toll number count tally list crowd attendance")
POPULATION = "population"
# "Forced 900 people from their homes".
UPROOTING, AWAY = word_set("forced forcing driven drove moved ordered"), word_set("from out leave")
EVERYONE = word_set("people persons person others residents victims villagers individuals patients passengers")
PEOPLE = EVERYONE | word_set("""children child women woman men man civilians soldiers troops officers police policemen
    workers students pupils tourists firefighters miners fighters rebels militants journalists foreigners nationals
    staff crew members prisoners inmates migrants fans guests boys girls adults teenagers""")
# Even in a lead, these need not be all the victims.
SUBGROUPS = word_set("children child women woman civilians foreigners nationals boys girls officers policemen")

# Reports of one count slip between these measures.
KINDRED = (word_set("homeless evacuated people residents"), word_set("jobs posts workers employees staff people"))

MAGNITUDE = "magnitude"
SCALES = _by_word({MAGNITUDE: "magnitude richter", "category": "category", "level": "level"})
CURRENCY_SIGNS = {"$": "dollars", "£": "pounds", "€": "euros", "¥": "yen", "₹": "rupees"}
CURRENCIES = _by_word(
    {
        "dollars": "dollar dollars usd",
        "pounds": "pound pounds gbp",
        "pence": "pence p",
        "cents": "cents",
        "euros": "euro euros eur",
        **{name: name for name in "yen rupees yuan crowns francs pesos roubles rubles kronor kroner dinars".split()},
    }
)
PERCENT = "percent"
# What a sum or a share can be of. Two figures beside different ones measure different things.
QUANTITIES = word_set("""profit profits revenue revenues sales wage wages debt debts tax taxes income dividend budget
    deficit surplus exports imports inflation unemployment turnout fine fines reward bail bonus pension rent rents fares
    assets reserves shares savings spending investment aid loan loans compensation damages""")
SCOPES = _by_word(
    {
        "home": "domestic domestically nationwide nationally",
        "abroad": "overseas abroad internationally",
        "world": "worldwide globally global",
        "day": "daily",
        "week": "weekly",
        "month": "monthly",
        "quarter": "quarterly",
        "year": "annual annually yearly",
    }
)
DURATIONS = word_set("year years month months week weeks day days hour hours minute minutes seconds decades nights")
DISTANCES = _by_word({"kilometres": "km kilometres kilometers", "miles": "miles", "metres": "metres meters"})
HOURLY, SPEED = ("an hour", "per hour"), "{} an hour"
SINGULAR_UNITS = word_set("year month week day hour minute km")
# A story has many figures in these units.
COMMONPLACE = DURATIONS.union(
    DISTANCES, "yards feet block points goals runs games rebounds assists wickets times".split()
)
IN_A_SERIES = word_set("first second third fourth latest strongest another further aftershock aftershocks")
# The fewer things in one story are measured in a unit, the more points it gives to two figures being of one thing.
TELLING_UNITS = {"category": 4, "level": 2} | dict.fromkeys(
    """magnitude hectares acres tonnes tons litres liters gallons barrels megawatts mph kph knots degrees kilograms
    kilos kg""".split(),
    1,
)

# The share by which the true value may lie below and above the one given.
ROUGH, LESS, MORE = (0.1, 0.1), (0.1, 0.0), (0.0, 0.12)
BOUNDS = {
    **dict.fromkeys("about around some roughly approximately estimated".split(), ROUGH),
    **dict.fromkeys(["nearly", "almost", "under", "up to", "close to", "less than", "fewer than"], LESS),
    **dict.fromkeys(["over", "above", "more than", "upwards of", "excess of", "surpassed", "topped", "passed"], MORE),
}
BEFORE_AMOUNTS = word_set("""about around some roughly approximately estimated nearly almost under over more than least
    at a an just only many much as high""")

# Beside these, a number is a date, a time or a label.
CLOCK = word_set("a.m p.m am pm gmt utc bst o'clock")
LABELLING = MONTHS | word_set("""aged age flight route stage no type article chapter day week part section phase round
    room ward district zone grade item sentence report platform terminal unit reactor pier station""")
# "Five of the dead", "including five", "five more".
PART_BEFORE = word_set("including among another additional further extra other whom them")
PART_AFTER = word_set("more other additional further new")
WHOLES = word_set("them whom those these the its their which")
# "Up from 12", "not 12", "rather than 12".
REPLACED = word_set("from not rather previous earlier initial original")
TOWARDS = word_set("to into")
RAISING = word_set("raise raises raised raising")  # what follows is a sum collected, and no change
DIRECTIONS = word_set("up down")
RUNNING = word_set("toll count now stands far latest total bringing brings brought already updated")
FIRST_WORD = word_set("initial initially preliminary early")
