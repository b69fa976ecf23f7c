"""Two invented articles."""

from surebrief import Document

STRIKE = [
    "Ferry crews in Norwick began a strike on Friday, halting all 42 daily crossings to the outer islands.",
    "The union said that 310 workers had walked out after the ferry company froze their pay for a third year.",
    "The harbour authority expects the strike to cost island businesses 1.5 million crowns a day.",
    "Talks between the union and the ferry company resume on Monday at the town hall.",
]
DEAL = [
    "Ferry crews voted on Wednesday to accept a pay rise of 4 percent, ending the five-day strike.",
    "The first boats left Norwick at dawn with 900 passengers and a week of mail on board.",
    "The ferry company said that fares would stay the same until the end of next year.",
    "Island shops lost about 7 million crowns during the stoppage, the chamber of trade said.",
]
TITLE = "Ferry strike halts Norwick harbour"
TEXT = "\n\n".join(STRIKE)
ARTICLES = [
    Document(TEXT, "", TITLE, "2025-03-14", None, "Norwick Post"),
    Document("\n\n".join(DEAL), "", "Crews accept pay deal", "2025-03-19", None, "Island Courier"),
]


def tagged(paragraphs):
    return "".join(f"<p>{each}</p>" for each in paragraphs)
