"""Fetching a file from a mirror of Project Gutenberg, politely and within limits."""

import os
from contextlib import suppress
from dataclasses import dataclass
from time import sleep

import httpx
from httpx_retries import Retry, RetryTransport

from literary_scrabble.errors import DownloadError, ReadError
from literary_scrabble.files.limits import BOOK_LIMIT
from literary_scrabble.parallel import Progress, no_progress

DEFAULT_MIRROR = "https://gutenberg.pglaf.org"
TRY_ELSEWHERE = "Try again later, or name another mirror in LITERARY_SCRABBLE_MIRROR."
_HEADERS = {"User-Agent": "literary-scrabble"}
_TIMEOUT = httpx.Timeout(20, connect=10)
_PAUSE_SECONDS = 2
_RETRY = Retry(
    total=2,
    status_forcelist=[408, 429, 500, 502, 503, 504],
    backoff_factor=0.5,
    max_backoff_wait=60,
)


class MirrorUnavailableError(DownloadError):
    """The fault is not with one file, so asking for more is pointless."""


class Mirror:
    def __init__(self) -> None:
        self.address = (os.environ.get("LITERARY_SCRABBLE_MIRROR") or DEFAULT_MIRROR).rstrip("/")
        self._asked_before = False

    def fetch(self, path: str, progress: Progress = no_progress) -> bytes:
        if self._asked_before:
            sleep(_PAUSE_SECONDS)  # Project Gutenberg asks this of programs.
        self._asked_before = True
        url = self.address + path
        try:
            retrying = RetryTransport(_WholeDownload(progress), _RETRY)
            reply = retrying.handle_request(httpx.Request("GET", url))
        except (httpx.UnsupportedProtocol, httpx.InvalidURL):
            raise MirrorUnavailableError(
                f"LITERARY_SCRABBLE_MIRROR must be an http or https address, not {self.address!r}."
            ) from None
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError):
            raise MirrorUnavailableError(
                f"Cannot reach {self.address}. Check the network.",
                hint=f"{TRY_ELSEWHERE} `shelf add` takes a file that you already have.",
            ) from None
        except httpx.HTTPError:
            raise DownloadError(
                f"The download of {url} was cut short.", hint=TRY_ELSEWHERE
            ) from None
        except ReadError as error:
            raise DownloadError(f"Cannot download {url}: {error}.") from None
        if not reply.is_success:
            hint = "`shelf search` finds a number." if reply.status_code == 404 else TRY_ELSEWHERE
            raise DownloadError(f"The mirror answered {reply.status_code} for {url}.", hint=hint)
        return reply.content


@dataclass
class _WholeDownload(httpx.BaseTransport):
    """One attempt. It reads the body too, so that a cut download is retried as well."""

    progress: Progress

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        with httpx.stream(
            "GET", request.url, headers=_HEADERS, timeout=_TIMEOUT, follow_redirects=True
        ) as reply:
            if reply.is_success:
                return httpx.Response(reply.status_code, content=self._body(reply))
            with suppress(ValueError):
                wait = _RETRY.parse_retry_after(reply.headers.get("Retry-After", ""))
                if wait > _RETRY.max_backoff_wait:
                    raise MirrorUnavailableError(f"The mirror is busy for {wait:,.0f} seconds.")
            return reply

    def _body(self, reply: httpx.Response) -> bytes:
        expected = int(reply.headers.get("Content-Length", 0))
        body = bytearray()
        BOOK_LIMIT.check(expected)
        for chunk in reply.iter_bytes():
            body += chunk
            BOOK_LIMIT.check(len(body))
            self.progress(reply.num_bytes_downloaded, expected)
        return bytes(body)
