"""English word classes that the rules of reading share."""


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


REPORTING = word_set(
    """says say reports estimates believes believe claims claim insists insist warns warn suggests suggest shows
    expects expect argues denies deny admits accuses states alleges confirms"""
)
# Verbs that mark a clause as a statement. Other present forms cannot be told from nouns without a parse.
FINITE = REPORTING | word_set(
    """is are was were has have had will would can could may might must should do does did isn't aren't wasn't weren't
    hasn't haven't hadn't won't can't cannot couldn't don't doesn't didn't said remains remain includes include
    continues continue needs means appears seems faces wants lives comes plans hopes intends
    ate beat became began bit blew bore bought broke brought built burnt burst came caught chose cost cut dealt drew
    drove dug fell felt fled flew forgot fought found froze gave got grew heard held hid hit hung hurt kept knew laid
    lay led left lent let lit lost made meant met overcame overran overthrew overtook paid put quit ran rang rode
    rose sang sank sat saw sent set shook shot shrank shut slid sold sought sped spent split spoke spread sprang stole
    stood struck stuck swam swept swore taught thought threw told took tore underwent understood undertook upheld
    went withdrew woke won wore wrote"""
)
ARTICLES = word_set("a an the")
PREPOSITIONS = word_set(
    "of to between by from for on in at against about over with behind near into under after before across like as"
)
# Capitalised in mid-sentence, these show where two texts ran together.
STARTERS = word_set("the a an in on at as up it he she they we this there but if when after with for more some")


def is_finite(word: str) -> bool:
    return word in FINITE or word.endswith("ed")
