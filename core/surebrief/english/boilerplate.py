"""The wording of bylines, captions and boilerplate."""

import re

from surebrief.english.calendar import MONTH

_NAME = r"[A-Z][\w.'’-]*(?: (?:and |de |van |al-)?[A-Z][\w.'’-]*){1,6}"
_CREDIT = (
    r"[(\[]?(?:(?:File |AP |AFP |Reuters )?(?i:photo(?:graph)?s?|image|picture|illustration)"
    r"(?: (?i:credit|source))?(?: ?[:/]| by [A-Z]| courtesy)|(?i:credit): |REUTERS/)"
)
_FIGURE = r"(?:Figure|Fig\.|Table) \d+[.:]"

OPENING = re.compile(
    rf"{_CREDIT}|(?i:(?:image |photo )?caption\b|pictured\b|disclaimer|advertisement\W*$|scroll down\b|see also\b)"
    rf"|{_FIGURE}|Copyright\b.{{0,20}}(?:©|\d{{4}})"
    r"|(?i:(?:please )?(?:subscribe|sign (?:up|in) (?:for|to|here|now|today)|share (?:this|on)|follow (?:us|@))\b)"
    r"|Follow .{0,60}(?: on (?:Twitter|X|Facebook)|@)|\(?(?:Additional r|R)eporting by [A-Z]"
    r"|FILE(?: PHOTO)? ?[-–—:]|(?:Above|Below|Left|Right): |Our Standards:|Check back (?:for|later)|Story continues"
    r"|This is a (?:developing|breaking)|Support (?:our|independent|local) journalism|Abonnez-vous|Suscríbete"
    r"|(?i:continue reading\b)"
    r"|(?i:read (?:more|also|next|the full)\b|(?:read|related(?: \w+)?|watch|video|more|sources?|published) ?:)"
    rf"|(?:Last |First |Originally )?(?i:updated|published)(?: on| at|:)? (?:\d|[A-Z][a-z]+day|{MONTH} \d)"
    r"|(?i:this (?:article|story|page) (?:was|has been|is|first|originally|features|contains) "
    r"(?:\w+ )?(?:published|updated|amended|corrected|appeared|modified|reviewed|licensed|journalism))"
)
_OPENING_WORDS = """file ap afp reuters photo photos photograph photographs image images picture illustration credit
    caption pictured disclaimer advertisement scroll see figure fig table copyright please subscribe sign share follow
    additional reporting read related watch video more source sources updated published last first originally this
    continue above below left right our check story support abonnez suscríbete"""
_POSITION = r"\((?:(?:far|top|bottom|second|front) )?(?:left|right|cent(?:re|er)|above|inset|L|L-R)\)"
# Each of these is tried only beside one of its words, which keeps the check cheap.
_ANYWHERE = {
    "photo photograph image picture credit": (
        r"[(\[]\s*(?:AP|AFP|Reuters|File) Photo|\((?i:photo|image|credit):|\b[Ff]ile photo\b"
        r"|^In this (?:[\w.,]+ ){0,6}(?:photo|image)\b"
        r"|\b[Tt]his (?:[\w.,]+ ){0,5}(?:photo|photograph|image|picture),? (?:taken|provided|released|shows|made|from)"
    ),
    "getty": r"Getty Images\W*$",
    "pictured": r"ictured(?: here| above| below| left| right|\))|[,(] ?pictured\b",
    "left right centre center above inset l": rf"{_POSITION}|, (?:left|right|cent(?:re|er)), (?:and|with|[a-z]+s) ",
    "reserved redistributed trademark": r"(?i:rights reserved|not be .{0,60}redistributed|registered trademark)",
    "réservés vorbehalten reservados riservati": r"(?i:droits rés|rechte vorb|d\w+os reservados|diritti ris)",
    "载 載": r"不得[转轉][载載]|禁止[转轉][载載]|無断[転複]",
    "reached writer": r"can be reached (?:at|on|by)|^[A-Z][\w .'-]{3,40} is an? (?:staff|freelance) writer",
    "click tap": r"(?i:\b(?:click|tap) (?:here|on the link|to ))",
    "newsletter newsletters app": r"\b[Oo]ur (?:[\w-]+ ){0,3}(?:newsletters?|app)\b",
    "cookies": r"(?i:\b(?:we|(?:this|our) (?:web)?site) uses? cookies|\b(?:use of|accept(?: all)?) cookies)",
    "javascript browser": r"(?i:\benable javascript|\bjavascript (?:is|must)|\byour (?:web )?browser)",
    "editing contributed": r"[Ee]diting by [A-Z]|contributed (?:to this (?:report|story|article)|reporting)"
    r"|(?:writers?|reporters?) .{0,200} contributed\.$",
    "unsubscribe receiving": r"(?i:\bto unsubscribe\b|^unsubscribe\b|\byou(?: are|.re) receiving this)",
    "chars": r"\[\+\d+ chars\]",
    "appeared": r"^The (?:post|article) .{1,300} (?:appeared first|first appeared) on",
    "transcript etext transcriber's": r"(?i:rush transcript|\betext\b|transcriber's note)",
}
PATTERNS = [re.compile(pattern) for pattern in _ANYWHERE.values()]
TRIGGERS = dict.fromkeys(_OPENING_WORDS.split(), 1)
for _number, _words in enumerate(_ANYWHERE, 1):
    TRIGGERS.update({word: TRIGGERS.get(word, 0) | _number << 1 for word in _words.split()})
BYLINE = re.compile(
    rf"(?:Written |Posted |Story )?(?:By|BY|by) {_NAME}(?:,? (?:[A-Z\d|][\w.:,]*|and|for|in|of|staff|writer|reporter"
    r"|correspondent|editor))* ?\.?"
)
FIGURE_LABEL = re.compile(_FIGURE)
CREDIT_LINE = re.compile(_CREDIT)
# A last line with one of these is a sentence that lost its full stop.
TENSED = re.compile(r" (?:has|have|had|was|were|said) ")
# The heading over a press release's standing text.
STANDING_TEXT = re.compile(
    r"(?:About|ABOUT|Über|À propos de) (?:[Tt]he )?(?:[a-z]*[A-Z]|[a-z]+\d)[\w&.,’'®™-]*"
    r"(?: (?:[A-Z&(][\w&.,’'®™)-]*|of|and|for)){0,6}:?"
    r"|(?i:forward[- ]looking statements?|(?:media|press|investor) (?:contacts?|[ei]nquiries)|notes? to editors):?"
)
COMPANY_PROFILE = re.compile(
    r"[^.]{2,60} is (?:a|the) (?:[\w'’-]+,? ){0,2}(?:leading|global|premier) (?:[\w-]+ ){0,3}provider\b"
)
# What a feed puts where it cuts an article short, and what it adds after one.
CUT_MARK = re.compile(r"\[(?:…|\.\.\.|\+\d+ chars)\]|\((?:…|\.\.\.|more…)\)")
FEED_FOOTER = re.compile(
    r"\b(?:The (?:post|article) [^\n]{1,300} (?:appeared first|first appeared) on"
    r"|Der Beitrag [^\n]{1,300} erschien zuerst auf|L.article [^\n]{1,300} est apparu en premier sur"
    r"|La entrada [^\n]{1,300} (?:se publicó|aparece) primero en)\b[^\n]{0,150}$"
    r"|(?:^|(?<=[.!?…\]”\"\n]))\s?[(\[]?(?i:continue reading|keep reading|read the (?:full|rest|entire)|to read this"
    r"|read (?:more|on)(?! (?!at |on |here|about |of this))|lire la suite|weiterlesen|leer más)\b[^\n]{0,200}$"
)


def is_boilerplate(paragraph: str) -> bool:
    return bool(OPENING.match(paragraph)) or any(pattern.search(paragraph) for pattern in PATTERNS)
