"""Links as people write them."""

import re
from urllib.parse import urljoin

_BARE_ADDRESS = re.compile(r"(?:[^\W_][\w-]{0,62}\.){1,6}[^\W\d_]{2,24}(?::\d{1,5})?(?:[/?#]\S*)?")
_WEB_ADDRESS = re.compile(r"https?://\S+", re.IGNORECASE)


def full_address(link: str | None, base: str | None = None) -> str | None:
    """Resolve a link against the address of its page or feed. Without one, `news.example/a` gains its scheme."""
    link = (link or "").strip()
    if not link:
        return None
    if base and not link.startswith("www."):
        try:
            return urljoin(base, link)
        except ValueError:
            return link
    bare = link.removeprefix("//")
    return f"https://{bare}" if _BARE_ADDRESS.fullmatch(bare) else link


def is_address(text: str) -> bool:
    """Whether the text is one link. "Amazon.com" may be a name, so a link without a scheme needs a path or "www."."""
    is_bare = bool(_BARE_ADDRESS.fullmatch(text)) and ("/" in text or text.startswith("www."))
    return is_bare or bool(_WEB_ADDRESS.fullmatch(text))
