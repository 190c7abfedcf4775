"""What both examples need: a connection, the token and a retry loop."""

import ipaddress
import os
import random
import sys
import time
from collections.abc import Callable
from typing import TypeVar
from urllib.parse import urlsplit

import grpc

T = TypeVar("T")

TRANSIENT = {
    grpc.StatusCode.UNAVAILABLE,
    grpc.StatusCode.DEADLINE_EXCEEDED,
    grpc.StatusCode.RESOURCE_EXHAUSTED,
    # A lock was contended. A request with an etag or a revision must not be retried on this code.
    grpc.StatusCode.ABORTED,
}


def setting(name: str) -> str:
    return os.environ.get(name, "").strip() or sys.exit(f"set {name}")


def connect() -> grpc.Channel:
    url = urlsplit(setting("COUNTERSIGN_ADDRESS"))
    if url.scheme == "https":
        return grpc.secure_channel(url.netloc, grpc.ssl_channel_credentials())
    if url.scheme == "http" and is_loopback(url.hostname or ""):
        return grpc.insecure_channel(url.netloc)
    sys.exit("COUNTERSIGN_ADDRESS must be an https:// URL, or an http:// URL on loopback")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def bearer() -> tuple[tuple[str, str]]:
    return (("authorization", f"Bearer {setting('COUNTERSIGN_TOKEN')}"),)


def retry(call: Callable[[], T]) -> T:
    """Repeats a call until it is answered or refused. A write needs a request_id for this."""
    while True:
        try:
            return call()
        except grpc.RpcError as error:
            if error.code() not in TRANSIENT:
                sys.exit(f"{error.code().name}: {error.details()}")
        time.sleep(random.uniform(0.25, 1))
