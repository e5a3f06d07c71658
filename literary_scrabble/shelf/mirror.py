"""Fetching a file from a mirror of Project Gutenberg, politely and within limits."""

import os
import time
from collections.abc import Callable
from email.utils import parsedate_to_datetime

import httpx

from literary_scrabble.errors import DownloadError, ReadError
from literary_scrabble.files.limits import check_text_size
from literary_scrabble.parallel import Progress, no_progress

DEFAULT_MIRROR = "https://gutenberg.pglaf.org"
_ATTEMPTS = 3
_TIMEOUT = httpx.Timeout(20, connect=10)
_PAUSE_SECONDS = 2
_LONGEST_WAIT_SECONDS = 60
_PASSING_STATUSES = frozenset([408, 429, 500, 502, 503, 504])
TRY_ELSEWHERE = "Try again later, or name another mirror in LITERARY_SCRABBLE_MIRROR."


class MirrorUnavailableError(DownloadError):
    """The fault is not with one file, so asking for more is pointless."""


class _PassingError(Exception):
    def __init__(self, final: DownloadError, wait: float | None = None) -> None:
        self.final = final
        self.wait = wait


class Mirror:
    def __init__(self, sleep: Callable[[float], None] = time.sleep) -> None:
        self.address = (os.environ.get("LITERARY_SCRABBLE_MIRROR") or DEFAULT_MIRROR).rstrip("/")
        self._sleep = sleep
        self._asked_before = False

    def fetch(self, path: str, progress: Progress = no_progress) -> bytes:
        if self._asked_before:
            self._sleep(_PAUSE_SECONDS)  # Project Gutenberg asks this of programs.
        self._asked_before = True
        attempt = 1
        while True:
            try:
                return self._attempt(self.address + path, progress)
            except _PassingError as error:
                if attempt == _ATTEMPTS:
                    raise error.final from None
                self._sleep(attempt / 2 if error.wait is None else error.wait)
                attempt += 1

    def _attempt(self, url: str, progress: Progress) -> bytes:
        headers = {"User-Agent": "literary-scrabble"}
        try:
            with httpx.stream(
                "GET", url, headers=headers, timeout=_TIMEOUT, follow_redirects=True
            ) as response:
                _check_status(response, url)
                return _body(response, progress)
        except (httpx.UnsupportedProtocol, httpx.InvalidURL):
            raise MirrorUnavailableError(
                f"LITERARY_SCRABBLE_MIRROR must be an http or https address, not {self.address!r}."
            ) from None
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError):
            message = (
                f"Cannot reach {self.address}. Check the network, or name another mirror in "
                "LITERARY_SCRABBLE_MIRROR. `shelf add` takes a file that you already have."
            )
            raise _PassingError(MirrorUnavailableError(message)) from None
        except httpx.HTTPError:
            message = f"The download of {url} was cut short. {TRY_ELSEWHERE}"
            raise _PassingError(DownloadError(message)) from None
        except ReadError as error:
            raise DownloadError(f"Cannot download {url}: {error}.") from None


def _check_status(response: httpx.Response, url: str) -> None:
    status = response.status_code
    if status == httpx.codes.OK:
        return
    if status == httpx.codes.NOT_FOUND:
        raise DownloadError(f"The mirror has no {url} (404). `shelf search` finds a book's number.")
    refusal = f"The mirror answered {status} for {url}."
    if status not in _PASSING_STATUSES:
        raise DownloadError(f"{refusal} {TRY_ELSEWHERE}")
    wait = _retry_after(response.headers.get("Retry-After", ""))
    if wait is not None and wait > _LONGEST_WAIT_SECONDS:
        raise MirrorUnavailableError(f"{refusal} It asks you to try again in {wait:,.0f} seconds.")
    raise _PassingError(DownloadError(f"{refusal} {TRY_ELSEWHERE}"), wait)


def _retry_after(header: str) -> float | None:
    """The header is a number of seconds or a date."""
    if header.isdecimal():
        return float(header)
    try:
        return max(0.0, parsedate_to_datetime(header).timestamp() - time.time())
    except (ValueError, OverflowError):
        return None


def _body(response: httpx.Response, progress: Progress) -> bytes:
    length = response.headers.get("Content-Length", "")
    expected = int(length) if length.isdecimal() else 0
    check_text_size(expected)
    body = bytearray()
    for chunk in response.iter_bytes():
        body += chunk
        check_text_size(len(body))
        progress(response.num_bytes_downloaded, expected)
    return bytes(body)
