"""The words that say how a sentence stands by what it tells: as a denial, a plan, a doubt or a correction."""

import re

from surebrief.english.grammar import word_set

DENIED, PLANNED, DOUBTED = 1, 2, 4  # bits

# Each colours the words after it, up to the end of its clause.
STANCES = {
    word: stance
    for stance, words in {
        DENIED: """no not never neither nor none nobody nothing without cannot can't won't isn't aren't wasn't weren't
            don't doesn't didn't hasn't haven't hadn't couldn't wouldn't deny denies denied denying failed fails
            refused refuses declined""",
        PLANNED: """will would shall won't wouldn't plan plans planned planning intends intend intended scheduled slated
            poised expects expect expected aims hopes hoped hoping wants wanted considering proposed proposes proposal
            should must threatened threatens""",
        DOUBTED: """may might could if unless whether perhaps possibly possible probably likely reportedly allegedly
            alleged apparently supposedly rumoured rumored rumour rumor rumours rumors unconfirmed unverified
            feared fear fears suspected accused speculated speculation""",
    }.items()
    for word in words.split()
}
STANCES |= dict.fromkeys(["won't", "wouldn't"], DENIED | PLANNED)
BEFORE_TO = word_set("plan plans proposal failed fails refused refuses declined")  # stances only before "to"
NOT_DENYING = word_set("only just doubt least")  # after "not" or "no"
# What happened in one of these did not happen.
PRETENCES = word_set("""simulation simulations simulated drill drills exercise scenario rehearsal mock dream novel
    fictional hypothetical forecast prediction joke fiction""")
SETTINGS = ("in a", "in an", "during a", "during an")

SAYING = word_set("""said say says saying told tells according reported reports reporting announced announces stated
    added noted wrote statement""")
# A retelling adds or drops these freely. The last are the small words of names.
FILLERS = SAYING | word_set("""meanwhile earlier official officials authorities spokesman spokeswoman spokesperson
    total number currently de del da al bin van von""")
# Stop words that carry a fact.
TELLING = word_set(
    "all up down above below before more less under off again against only most out until till since within except"
)
_OPPOSED = [("from", "to"), ("for", "against"), ("before", "after"), ("above", "below"), ("by", "to")]
_OPPOSED += [(each, "until") for each in ("from", "since", "on")]
OPPOSED_PREPOSITIONS = [*_OPPOSED, *(each[::-1] for each in _OPPOSED)]

# A stance ends at the first kind of word. The second kind starts a clause that it reaches into.
CLAUSE_BREAKS = word_set("""but while after when who whose which because although though where since until before
    despite whereas amid following including as""")
BACKGROUND = (CLAUSE_BREAKS - {"but"}) | {"that"}  # what such a clause tells is not the sentence's news
OPENING_BACKGROUND = word_set("after when while although though because before")
CLAUSE_LINKS = word_set("that and")
# To deny one of these is to leave the matter open: "refused to comment on a report that".
NONCOMMITTAL = word_set("comment confirm confirmed verify verified say discuss know")
RELATIVES = word_set("who which that")
BEING = word_set("is are was were be been being isn't aren't wasn't weren't")
AUXILIARIES = BEING | word_set("has have had hasn't haven't hadn't do does did don't doesn't didn't can cannot can't")
BEFORE_VERBS = word_set("will would shall won't wouldn't may might could should must can cannot did didn't to")
HELPING = (AUXILIARIES | BEFORE_VERBS) - {"to"}
ADVERBS = word_set("far long later")  # others end in "ly", or are stop words
PRONOUNS = word_set("he she it they his her its their")
PERSONAL = word_set("i me my we our you your i'm i've we're we've you're let's")
PLACING = word_set("in at near off outside across")

OWNING_UP = re.compile(
    r"\b(?:now (?:says?|accepts?)|been wrong|mistakenly (?:said|reported)|misspoken?|spoken? too soon"
    r"|(?:was|were|is|are) in fact|changed (?:course|(?:his|her|its|their) minds?))\b|\w after all\b"
)
UNINVOLVED = re.compile(
    r"\b(?:nothing to do with|no (?:part|role|hand|involvement) in|no (?:link|connection)s? (?:to|with))"
)
SECOND_THOUGHTS = word_set("now all fact misspoke misspoken soon course mind minds")  # a quick sign of `OWNING_UP`
# With a word of `ACCOUNTS`, these take back what was said.
FORMERLY = word_set("earlier initial initially previous previously original originally contrary preliminary")
ACCOUNTS = word_set("""claim claims statement statements report reports reported story stories account allegation
    allegations accusation accusations article announcement finding findings study paper assertion remarks testimony
    said stated believed thought suggested announced blamed identified assessment conclusion warning alert
    diagnosis result results test""")
CONTRASTS = word_set("contrary despite not no but now instead rather actually")
# These point to some other event.
ANOTHER = word_set("""similar another again separate previous separately elsewhere second third fourth aftershock
    aftershocks""")
# Stopping or resuming one of these is said of whoever runs it: "Norland Rail withdrew its fleet".
ACTIVITIES = word_set("fleet service services operations operation production flights work trading business plan plans")
# With one of these, a sentence tells how things stand or will be, which a later turn of events can overtake.
STANDING = word_set("is are has have remains remain continues continue")
# A sentence with one of these turns against a part of itself, so shared words prove little.
QUALIFYING = word_set("but despite although though initially revised partially partly")
PARTICLES = word_set("off out down up ahead aside back away")
CIRCUMSTANCES = word_set("in at near for by during with over")  # an object ends at these
NOUNS_OF_STATES = word_set("death deaths toll fatal fatalities killer survivor survivors")  # these assert nothing
KILLING = word_set("kill kills killed killing")  # unlike "died", these befall their object
COMPARING = word_set("many much high low well such")  # beside "as"
# What follows "to" after one of these did happen.
ACHIEVING = word_set("voted led forced forcing prompted prompting managed began started continued continues able")
QUANTIFIERS = word_set("most some many all both several none")
# One of these alone can make news of a known sentence.
MAKING_NEW = ANOTHER | word_set("""new fresh first final former last next extra additional further permanently
    indefinitely formally officially unanimously attempted""")
ALLUDING = ("for the", "about the")
REPORTING_VERBS = (SAYING - {"statement"}) | word_set("denied denies")
ESTIMATING = word_set("put puts estimated estimates counted counts reckoned reckons calculated valued values")
