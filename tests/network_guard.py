"""Makes any connection or name look-up that would leave loopback raise."""

import functools
import ipaddress
import socket
import sys

_LOOK_UPS = {"socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"}
_DIALS = {"socket.connect", "socket.sendto", "socket.sendmsg"}


class LeftLoopback(RuntimeError):
    """Not an OSError, which network code would swallow and retry."""


def is_local(address):
    """Whether a socket address stays on this machine; a bare path is a Unix socket."""
    if not isinstance(address, tuple):
        return True
    host = address[0].decode(errors="replace") if isinstance(address[0], bytes) else address[0]
    if not host or host.lower() == "localhost":
        return True
    try:
        ip = ipaddress.ip_address(host)
    except ValueError:
        return False
    return (getattr(ip, "ipv4_mapped", None) or ip).is_loopback


def check(event, args):
    """Raise if an audit event is about to reach past loopback."""
    if event in _DIALS:
        address = args[1]
    elif event in _LOOK_UPS:
        address = args[:1]
    elif event == "socket.getnameinfo":
        address = args[0]
    else:
        return
    if not is_local(address):
        raise LeftLoopback(f"{event} to {address[0]!r} would leave loopback")


@functools.cache
def install():
    """Guard this process for the rest of its life."""
    sys.addaudithook(check)
    # These resolve a host name before they raise their audit event, so they are checked earlier.
    for name in ("connect", "connect_ex", "sendto"):
        setattr(socket.socket, name, _checked(getattr(socket.socket, name)))


def _checked(method):
    def dial(self, *args):
        check("socket.connect", (self, args[-1]))
        return method(self, *args)

    return dial
