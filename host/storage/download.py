"""One file from the first source that gives it whole. Proxies, retries and certificates are the libraries' work."""

import hashlib
import logging
import socket
import ssl
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import requests
import truststore
from requests.adapters import HTTPAdapter
from urllib3.util import Retry, parse_url

from host.messages.faults import Problem

STALL_SECONDS = 20.0
RETRY = Retry(3, read=False, other=0, backoff_factor=0.5, status_forcelist=(408, 429, 500, 502, 503, 504))
RETRY = RETRY.new(raise_on_status=False, respect_retry_after_header=False)  # A server may ask for hours.
FRUITLESS_TRIES, PAUSE_SECONDS = 3, 0.5

_log = logging.getLogger(__name__)


class _SystemTrust(HTTPAdapter):
    """Trusts the system's certificates as well as those that come with Requests."""

    def build_connection_pool_key_attributes(self, request: Any, verify: Any, cert: Any = None) -> Any:
        host, pool = super().build_connection_pool_key_attributes(request, verify, cert)
        return host, {**pool, "ssl_context": truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)}


def matches(file: Path, sha256: str) -> bool:
    if not file.is_file():
        return False
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest() == sha256


def download(
    sources: Sequence[str], target: Path, size: int, sha256: str, progress: Callable[[int], None], patience: float
) -> None:
    """What `target` already holds is kept and continued. `patience` is the seconds allowed for reaching a source."""
    failures = []
    with requests.Session() as session:
        for scheme in "http://", "https://":
            session.mount(scheme, _SystemTrust(max_retries=RETRY))
        for source in sources:
            try:
                _reach(source, patience)
                # If old bytes spoil the checksum, the source deserves a try from nothing.
                for _ in range(2 if _size(target) else 1):
                    _complete(session, source, target, size, progress)
                    if matches(target, sha256):
                        return
                    target.unlink()
                raise Problem("the checksum is wrong")
            except Problem as problem:
                _log.warning("%s: %s (%s)", source, problem, problem.__cause__)
                failures.append(f"{urlsplit(source).hostname}: {problem}")
    raise Problem("; ".join(failures))


def _size(file: Path) -> int:
    return file.stat().st_size if file.exists() else 0


def _reach(source: str, seconds: float) -> None:
    """Tells no network from a slow server. In a thread, because no timeout covers a name lookup that hangs."""
    reached: Future[None] = Future()

    def connect() -> None:
        try:
            first = parse_url(requests.utils.select_proxy(source, requests.utils.get_environ_proxies(source)) or source)
            socket.create_connection(
                (first.host, first.port or (443 if first.scheme == "https" else 80)), seconds
            ).close()
            reached.set_result(None)
        except (OSError, ValueError) as error:
            reached.set_exception(error)

    threading.Thread(target=connect, daemon=True).start()
    try:
        reached.result(seconds)
    except (OSError, ValueError) as error:
        raise Problem(f"can't be reached, {getattr(error, 'strerror', None) or str(error) or 'timed out'}") from error


def _complete(session: requests.Session, source: str, target: Path, size: int, progress: Callable[[int], None]) -> None:
    """Goes on for as long as the tries get further."""
    furthest, fruitless = _size(target), 0
    while _size(target) < size:
        cause: Exception | None = None
        try:
            _append(session, source, target, size, progress)
        except requests.Timeout as error:
            raise Problem("no answer") from error
        except requests.exceptions.SSLError as error:
            raise Problem(
                "its certificate isn't trusted: check the date, and sign in to the Wi-Fi if it asks"
            ) from error
        except requests.RequestException as error:
            cause = error
        if _size(target) > furthest:
            furthest, fruitless = _size(target), 0
        elif (fruitless := fruitless + 1) == FRUITLESS_TRIES:
            raise Problem("the download was cut short") from cause
        time.sleep(PAUSE_SECONDS * fruitless)


def _append(session: requests.Session, source: str, target: Path, size: int, progress: Callable[[int], None]) -> None:
    headers = {"Accept-Encoding": "identity"}
    if held := _size(target):
        headers["Range"] = f"bytes={held}-"
    with session.get(source, headers=headers, stream=True, timeout=STALL_SECONDS) as response:
        if not response.ok:
            raise Problem(f"refused with {response.status_code}")
        with target.open("ab" if response.status_code == requests.codes.partial_content else "wb") as file:
            for chunk in response.iter_content(1 << 16):
                file.write(chunk)
                progress(min(file.tell(), size))
                if file.tell() > size:
                    break
