"""One file from the first source that gives it whole. Proxies, retries and certificates are the libraries' work."""

import contextlib
import hashlib
import logging
import math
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
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry, parse_url

from host.messages.faults import Problem
from host.storage import paths

STALL_SECONDS = 20.0
RETRY = Retry(3, read=False, other=0, backoff_factor=0.5, status_forcelist=(408, 500, 502, 503, 504))
RETRY = RETRY.new(raise_on_status=False, respect_retry_after_header=False)  # A server may ask for hours.
FRUITLESS_TRIES, PAUSE_SECONDS = 3, 0.5
RATE_LIMIT_SECONDS = 300.0  # The hub counts requests over five minutes.

_log = logging.getLogger(__name__)


class _RateLimited(Exception):
    def __init__(self, response: requests.Response) -> None:
        self.seconds: float | None = None  # To wait, if the server says.
        with contextlib.suppress(KeyError, InvalidHeader, ValueError, OverflowError):
            self.seconds = RETRY.parse_retry_after(response.headers["Retry-After"])

    @property
    def advice(self) -> str:
        minutes = math.ceil((self.seconds or RATE_LIMIT_SECONDS) / 60)
        return f"too many downloads for now (429): wait {minutes} minute{'s' * (minutes > 1)} and try again"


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
                    _complete(session, source, target, size, progress, patience)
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


def _complete(
    session: requests.Session, source: str, target: Path, size: int, progress: Callable[[int], None], patience: float
) -> None:
    """Goes on for as long as the tries get further."""
    furthest, fruitless = _size(target), 0
    while _size(target) < size:
        cause: Exception | None = None
        try:
            _request(session, source, target, size, progress, _size(target))
        except requests.Timeout as error:
            raise Problem("no answer") from error
        except requests.exceptions.SSLError as error:
            raise Problem(
                "its certificate isn't trusted: check the date, and sign in to the Wi-Fi if it asks"
            ) from error
        except requests.RequestException as error:
            cause = error
        except _RateLimited as limit:
            if fruitless or (limit.seconds or 0) > patience:  # Each further request would only count against us.
                raise Problem(limit.advice) from limit
            time.sleep(limit.seconds or 0)
        if _size(target) > furthest:
            furthest, fruitless = _size(target), 0
        elif (fruitless := fruitless + 1) == FRUITLESS_TRIES:
            raise Problem("the download was cut short") from cause
        time.sleep(PAUSE_SECONDS * fruitless)


def _request(
    session: requests.Session, source: str, target: Path, size: int, progress: Callable[[int], None], start: int
) -> None:
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={start}-"} if start else {})
    with session.get(source, headers=headers, stream=True, timeout=STALL_SECONDS) as response:
        status, its_range = response.status_code, response.headers.get("Content-Range", f"bytes {start}-")
        partial = status == requests.codes.partial_content
        if status == requests.codes.too_many_requests:
            raise _RateLimited(response)
        if start and (status == requests.codes.range_not_satisfiable or (partial and f" {start}-" not in its_range)):
            _request(session, source, target, size, progress, 0)
        elif not response.ok:
            raise Problem(f"refused with {status}")
        elif "html" in response.headers.get("Content-Type", "").casefold():
            raise Problem("it sent a web page in place of the file: sign in to the Wi-Fi if it asks")
        elif (start and partial) or not _size(target):
            _append(response, target, size, progress)
        else:
            _start_again(response, target, size, progress)


def _append(response: requests.Response, target: Path, size: int, progress: Callable[[int], None]) -> None:
    with target.open("ab") as file:
        for chunk in response.iter_content(1 << 16):
            file.write(chunk)
            progress(min(file.tell(), size))
            if file.tell() > size:
                break


def _start_again(response: requests.Response, target: Path, size: int, progress: Callable[[int], None]) -> None:
    """This reply may be an error message, so what is held stays until the reply has proved to be more of the file."""
    (again := target.with_name(f"{target.name}.again")).unlink(missing_ok=True)
    try:
        _append(response, again, size, progress)
    finally:
        is_the_file = _size(again) == size or response.headers.get("Content-Length") == str(size)
        if is_the_file and _size(again) > _size(target):
            paths.rename(again, target)
        again.unlink(missing_ok=True)
