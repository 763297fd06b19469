"""The one transport of the table page and the phones: server-sent events down, and JSON in a POST up."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator
from typing import Any, TypeVar

import msgspec

from host.channels.web import serving

STALLED = 10.0  # Seconds that a browser may take over reading an event, or sending a body.

Shape = TypeVar("Shape")


class BadRequest(Exception):
    def __init__(self, status: int, advice: str) -> None:
        self.status, self.advice = status, advice


async def send_events(request: Any, events: AsyncGenerator[bytes, None]) -> Any:
    """Each is one line of JSON. A browser that has gone, or has stopped reading, is dropped."""
    from aiohttp import web

    response = web.StreamResponse(headers={"Content-Type": "text/event-stream", **serving.HEADERS})
    response.force_close()
    try:
        async with contextlib.aclosing(events):
            await response.prepare(request)
            await response.write(b"retry: 500\n\n")
            async for event in events:
                async with asyncio.timeout(STALLED):
                    await response.write(b"data: " + event + b"\n\n")
    except (OSError, TimeoutError):
        if request.transport:
            request.transport.abort()
    return response


async def is_set_within(event: asyncio.Event, seconds: float) -> bool:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    return event.is_set()


async def read_json(request: Any, shape: type[Shape], largest: int, advice: str) -> Shape:
    """Raises `BadRequest`, with the `advice` if the body has another shape."""
    from aiohttp import web

    if request.content_type != "application/json":  # Another site's form can't send this without asking first.
        raise BadRequest(415, "Send application/json.")
    body = b""
    try:
        async with asyncio.timeout(STALLED):
            async for chunk in request.content.iter_any():
                if len(body := body + chunk) > largest:
                    raise BadRequest(413, f"Send at most {largest} bytes.")
        return msgspec.json.decode(body, type=shape)
    except (ValueError, msgspec.DecodeError, RecursionError, OSError, web.RequestPayloadError):
        raise BadRequest(400, advice) from None
