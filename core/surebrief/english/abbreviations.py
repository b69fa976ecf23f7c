"""English words that decide whether a full stop ends a sentence."""

from surebrief.english.calendar import MONTH_ABBREVIATIONS

# These lead into what follows.
NEVER_FINAL = frozenset(
    """
    Mr Mrs Ms Mx Messrs Mme Mlle Dr Drs Prof Rev Revd Fr Msgr Hon Rt Pres Gov Govs Sen Sens Rep Reps Amb Atty
    Sec Supt Insp Det Gen Col Lt Lieut Maj Capt Cpt Sgt Cpl Pvt Pfc Spc Adm Cmdr Cdr Brig Mt Ft Asst
    MR MRS DR GEN SEN REP GOV v vs Vs cf Cf e.g E.g i.e I.e viz approx Approx incl esp
    """.split()
)
BEFORE_NUMBER = frozenset(
    "a no nos fig figs eq vol vols p pp art ch chap sec para ref tel ext est ca c op rs".split()
) | frozenset(map(str.lower, MONTH_ABBREVIATIONS))
# These end a sentence only if the next word looks like the start of one.
MAYBE_FINAL = MONTH_ABBREVIATIONS | frozenset(
    """
    Inc Corp Co Cos Ltd Plc Bros Jr Sr Esq St Ste Ave Blvd Rd Hwy Dept Univ Assn Govt etc al Ph.D ft lb lbs oz sq
    Mon Tue Tues Thu Thur Thurs Fri INC CORP CO LTD ST
    Ala Ariz Ark Calif Colo Conn Del Fla Ga Ill Ind Kan Ky La Md Mass Mich Minn Miss Mo Mont Neb Nev Okla Ore
    Pa Tenn Tex Va Vt Wash Wis Wyo W.Va
    """.split()
)
SENTENCE_OPENERS = frozenset(
    """
    A About According After All Also Although Among An Analysts And Another Any As At Authorities Because
    Before Both But By Critics Despite Dr During Each Earlier Even Every Everyone Experts Few For From He Her Here
    His How However I If In Instead Investigators It Its Last Later Many Meanwhile More Most Mr Mrs Ms My Neither
    No Nobody None Not Nothing Now Officials On Once One Only Other Others Our Over People Police Researchers
    Residents Several She Since So Some Still Such That The Their Then There These They This Those Though Three To
    Today Two Under Until We What When Where Which While Who Why With Witnesses Yesterday Yet You
    """.split()
)
# A line that ends in one of these goes on in the next.
UNFINISHED = frozenset(
    """
    a an and are as at be been but by for from had has have her his in into is its of on or than that the their to
    was were which who will with would
    """.split()
)
BEFORE_NAME = frozenset(
    """
    Mr Mrs Ms Dr Sir Mayor President Minister Secretary Senator Governor Chancellor Judge Justice Professor Chief
    General Colonel Captain Commissioner Councillor Director Chairman King Queen Prince Pope spokesman spokeswoman
    """.split()
)
