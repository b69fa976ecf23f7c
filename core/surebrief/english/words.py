"""Stop words, number words, and the words that mark a text as English."""

STOP_WORDS = frozenset(
    """
    a about above across after again against ago all almost along already also although always am among an
    and another any anyone anything are aren't around as at away be became because become becomes been before
    behind being below between both but by can can't cannot could couldn't did didn't do does doesn't doing
    don't down during each either else enough even ever every few for from further get gets got had hadn't
    has hasn't have haven't having he he'd he'll he's her here hers herself him himself his how however i i'd
    i'll i'm i've if in including into is isn't it it's its itself just least less let's like made make many
    may me might more most mr mrs ms much must my myself neither never no nor not nothing now of off often on
    once one only onto or other others our ours ourselves out over own per perhaps quite rather really s said
    same say saying says several shall she she'd she'll she's should shouldn't since so some someone something
    still such than that that's the their theirs them themselves then there there's therefore these they
    they'd they'll they're they've this those though through throughout thus to together told too toward
    towards under until up upon us very via was wasn't we we'd we'll we're we've well were weren't what
    what's whatever when where whether which while who who's whom whose why will with within without won't
    would wouldn't yet you you'd you'll you're you've your yours yourself yourselves
    """.split()
)

# Frequent in English and no common word in another language.
HALLMARKS = frozenset(
    """
    the and that with this from have were been which they their would said you are not it his she when
    there what about after who could should
    """.split()
)

# Even headlines are full of these. Other languages have a few of them, but not so many.
SMALL_WORDS = HALLMARKS | frozenset("of to for on in is has by as at be its says".split())

NUMBER_WORDS = {
    **dict(
        zip(
            """two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
            seventeen eighteen nineteen""".split(),
            range(2, 20),
            strict=True,
        )
    ),
    **dict(zip("twenty thirty forty fifty sixty seventy eighty ninety".split(), range(20, 100, 10), strict=True)),
}

# Text that tells of past events is full of these.
NARRATING = ("said", "was", "were", "had")
# In capitals, any other stop word is stressed or shouted.
STRESSED = STOP_WORDS - {"who", "us", "it", "am", "can", "ms"}
