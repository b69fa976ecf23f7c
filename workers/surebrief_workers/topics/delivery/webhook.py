"""Posting JSON to a receiver, signed as Standard Webhooks describes."""

import asyncio
from datetime import UTC, datetime
from typing import Any

from standardwebhooks import Webhook

from surebrief_storage.schema import encode
from surebrief_workers.topics.delivery.errors import Gone, Undelivered
from surebrief_workers.topics.network.client import Client, Failure
from surebrief_workers.topics.network.guard import Guard

_GONE = 410


def post(address: str, message: dict[str, Any], delivery_id: str, secret: str | None, guard: Guard | None) -> None:
    """Without a guard, the address is one that the machine's own user named."""
    body, now = encode(message), datetime.now(UTC)
    headers = {"Content-Type": "application/json", "webhook-id": delivery_id}
    if secret:
        signature = Webhook(secret).sign(delivery_id, now, body)
        headers |= {"webhook-timestamp": str(int(now.timestamp())), "webhook-signature": signature}

    async def send() -> None:
        async with Client(guard or Guard()) as client:
            await client.post(address, body.encode(), headers, trusted=None if guard else address)

    try:
        asyncio.run(send())
    except Failure as failure:
        if failure.status == _GONE:
            raise Gone(str(failure)) from None
        raise Undelivered(str(failure), retry_after=failure.retry_after) from None
