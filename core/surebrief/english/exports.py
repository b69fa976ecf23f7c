"""The wording of press databases, in each language of their menus."""

import re

_LINE = re.MULTILINE | re.IGNORECASE


class PressWording:
    HINTS = ("UMENT", "Document", "Dokument", " document", "Документ", "文書", "文件", "·")  # one is in each mark below
    # What stands between two articles.
    LEXIS_START = re.compile(
        r"^(?:\d+ (?:of|van|de|sur|von|di) \d+ DO[CK]UMENT\w{0,2}|Do[ck]ument\w? \d+ (?:de|sur|von|di) \d+)$", _LINE
    )
    NEXIS_END = re.compile(r"^(?:End of Document|Ende des Dokuments|Fin du document|Einde (?:van )?document)$", _LINE)
    FACTIVA_END = re.compile(r"^(?:AN\s+)?(?:Do[ck]umento?|Документ|文書|文件) \w{8}(?:19|20)\d{6}\w{9}$", _LINE)
    EUROPRESSE_END = re.compile(r"^(?:[^\n:]{5,30}: ?)?(?:(?:news|web|report)·\d{8}·\S++ ?){1,2}$", _LINE)

    NEXIS_BODY = re.compile(r"^(?:Body|Corps|Text(?:körper)?|Texte|Hoofdtekst)$", re.MULTILINE)
    LENGTH = re.compile(r"\d[\d,.\s]{0,8}(?:words?|mots?|Wörter|palabras|parole|palavras|woorden|слов\w?|語|字)", _LINE)
    HEAD_FIELD = re.compile(
        r"(?:BYLINE|SECTION|LENGTH|DATELINE|SOURCE|SERIES|NAME|HIGHLIGHT|GUESTS|ANCHORS|AUTEUR|RUBRIQUE|LONGUEUR|ORIGINE"
        r"[\w-]*|ENCART|AUTOR|RUBRIK|LÄNGE|LENGTE|SECTIE) ?:"
    )
    FOOT_FIELD = re.compile(
        r"(?:LOAD-DATE|Load-Date|LANGUAGE|SUBJECT|GRAPHIC|PUBLICATION-TYPE|DOCUMENT-TYPE|JOURNAL-CODE|CORRECTION-DATE"
        r"|SUJET|LANGUE|GRAPHIQUE|DATE-CHARGEMENT|SPRACHE|GRAFIK|THEMA|TAAL) ?:"
        r"|(?:Graphic|Classification|Graphique|Grafik|Klassifizierung)$"
    )
    CORRECTION = re.compile(r"CORRECTION:\s*|Correction$")
    COPYRIGHT = re.compile(r"(?:Copyright\b|©|\(c\))|.{0,120}(?:rights reserved|droits réservés|rechte vorb)", _LINE)
    AUTHOR = re.compile(r"(?:By|Par|Von|Por|Di) ", re.IGNORECASE)
    EUROPRESSE_EXTRAS = re.compile(r"(?:Illustration|Note)\(s\) ?:")
    ISSUE = re.compile(r", no\. \d+$")
