"""The senses of `senses.txt`, and how they bear on one another."""

import re
from pathlib import Path

_PARTS = re.split(r"(?m)^== (\w+)\n", Path(__file__).with_suffix(".txt").read_text("utf-8"))
_ENTRIES = [
    (section, line.split())
    for section, lines in zip(_PARTS[1::2], _PARTS[2::2], strict=True)
    for line in lines.splitlines()
    if line and not line.startswith("#")
]
SYNONYMS = [words for _, words in _ENTRIES]  # sense 1 comes first
ACTS = frozenset(number for number, (section, _) in enumerate(_ENTRIES, 1) if section == "acts")
SENSE = {words[0]: number for number, words in enumerate(SYNONYMS, 1)}


def senses(names: str) -> frozenset[int]:
    return frozenset(SENSE[name] for name in names.split())


# Outcomes that exclude each other, when said of one thing.
_STOPPED = "reject veto refuse ban block close halt grounded cancel postpone withdraw recall exclude"
OPPOSITES = [
    (senses(one), senses(other))
    for one, other in [
        ("approve pass allow accept uphold clear proceed resume open launch fit agree", _STOPPED),
        ("uphold reimpose", "overturn"),
        ("reimpose", "lift"),
        ("guilty charge", "acquit clear"),
        ("arrest jail kidnap", "free"),
        ("arrest seize", "escape"),
        ("dead", "alive"),
        ("missing", "find rescue safe alive"),
        ("winner", "lose"),
        ("appoint stay", "resign dismiss withdraw"),
        ("reinstate", "resign dismiss oust remove"),
        ("succeed agree", "fail collapse"),
        ("contain extinguish", "spread"),
        ("accident", "deliberate"),
        ("genuine", "fake"),
        ("legal", "illegal"),
        ("safe", "unsafe contaminate"),
        ("positive", "negative"),
        ("rise strengthen", "fall cut weaken drop"),
        ("buy", "sell"),
        ("solvent", "bankrupt"),
    ]
]
_BOTH_WAYS = [each for sides in OPPOSITES for each in (sides, sides[::-1])]
OPPOSED = {
    meaning: frozenset().union(*(other for own, other in _BOTH_WAYS if meaning in own))
    for side, _ in _BOTH_WAYS
    for meaning in side
}
# These may hold by turns, so only sentences that are otherwise alike clash over them.
PASSING = senses("rise strengthen fall cut weaken drop buy sell winner lose spread")
# These are outcomes even where they are no verb.
STATES = senses("dead alive missing guilty acquit fit accident deliberate genuine fake legal illegal safe unsafe")
STATES |= senses("positive negative contain escape solvent bankrupt")
# These befall the subject, even before other words: "died in hospital".
OF_THE_SUBJECT = STATES | senses("resign stay proceed succeed fail collapse spread")

STOPPING = senses(_STOPPED)
UNDOING = senses("overturn lift drop cancel withdraw strip")  # what was ruled, imposed or planned
# After one of these, what was said of its object may no longer hold.
TURNING = UNDOING | senses("collapse close grounded halt postpone exclude resign dismiss resume acquit ban reject")
ALIKE = [
    senses("approve pass allow accept uphold clear"),
    senses("reject veto refuse block ban"),
    senses("cost pay worth lose"),
]
RISING = senses("rise strengthen reach exceed")
LOWERING = senses("fall cut weaken drop revise correct")
TRENDS = RISING | LOWERING
REACHING = senses("reach exceed")
CHANGES = TRENDS - REACHING  # a figure right after one of these is by how much
ADMITTING = senses("admit apologise")
TAKING_BACK = senses("correct withdraw drop overturn")  # said of a report
SPEAKING = senses("confirm admit deny")
FAULTY = senses("false error fake")  # said of a report
ADMIT, CORRECT, DEAD, DEFEAT, DENY, FALSE, RETRACT, REVISE, WIN = map(
    SENSE.__getitem__, "admit correct dead defeat deny false retract revise winner".split()
)
PEOPLE = senses("people resident")
# Two sentences that share these need not be about the same thing.
JOINING = senses("occur show")
LIGHT = JOINING | senses("people get go come take give leave hold see bring big main entire area begin know reach stay")
LIGHT |= senses("face set because")
RULINGS = senses("ban block halt guilty ruling charge approve fine jail close grounded")  # what can be undone
PHRASAL = frozenset(number for number, words in enumerate(SYNONYMS, 1) if any("-" in word for word in words))
OF_CORRECTING = senses("false retract correct withdraw admit apologise")
NEWSWORTHY = frozenset().union(TURNING, *(one | other for one, other in OPPOSITES), senses("injure cause blame"))
MISHAPS = senses("disaster incident accident")  # these can stand for any event
DECISIVE = NEWSWORTHY - TRENDS | senses("oust buy merge decide sue")  # acts that turn a story
GRAVE = DECISIVE | senses("casualty evacuate destroy infect sentence accuse")  # what makes a sentence news
CAUSING = senses("cause blame")
REMARKS = senses("apologise warn complain thank")  # what they are "for" or "about" is told once, and then alluded to
PACTS = senses("ceasefire agree negotiate")  # these stand until something ends them
