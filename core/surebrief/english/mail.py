"""What mail programs write around a message that is passed on or answered."""

import re

FORWARD_PREFIX = re.compile(r"^(?:(?:fwd?|tr|wg|rv):\s*)+", re.IGNORECASE)
FORWARDED_HEADER = re.compile(
    r"-{2,12} ?(?:Forwarded|Original) [Mm]essage|Begin forwarded message|(?:From|Sent|Date|To|Cc|Subject|Reply-To): "
)
# What follows this line is an earlier message.
REPLY_OPENING = re.compile(r"On .{10,200}\swrote:(?s:.*)")
