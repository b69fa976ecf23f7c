"""Which addresses may be connected to."""

import os
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from typing import Any

from surebrief import ConfigurationError

NOT_PUBLIC = "It is not a public address. The operator can allow its range in SUREBRIEF_ALLOW_NETWORKS."
_GLOBAL_UNICAST = IPv6Network("2000::/3")
_NAT64 = IPv6Network("64:ff9b::/96")
# Python calls these global: protocol assignments, 6to4 relays, and Azure's service for its own machines.
_NOT_GLOBAL = tuple(map(IPv4Network, ("192.0.0.0/24", "192.88.99.0/24", "168.63.129.16/32")))


class Refused(OSError):
    """An OSError, so that the next address of the same name is still tried."""

    def __init__(self) -> None:
        super().__init__(NOT_PUBLIC)


@dataclass(frozen=True, slots=True)
class Guard:
    allowed: tuple[IPv4Network | IPv6Network, ...] = ()

    @classmethod
    def from_environment(cls) -> "Guard":
        ranges = os.environ.get("SUREBRIEF_ALLOW_NETWORKS", "").replace(",", " ").split()
        try:
            return cls(tuple(map(ip_network, ranges)))
        except ValueError as error:
            raise ConfigurationError(f"SUREBRIEF_ALLOW_NETWORKS must list ranges like 10.1.0.0/16: {error}.") from None

    def permits(self, written: str) -> bool:
        address = _unwrapped(ip_address(written))
        return _is_public(address) or any(address in network for network in self.allowed)

    def open_socket(self, target: tuple[Any, ...]) -> socket.socket:
        """Given the very address that the socket will connect to, so a name's second answer cannot slip past."""
        family, kind, protocol, _, (address, *_) = target
        if not self.permits(address):
            raise Refused
        return socket.socket(family, kind, protocol)


def _unwrapped(address: IPv4Address | IPv6Address) -> IPv4Address | IPv6Address:
    """Some IPv6 addresses lead to the IPv4 address inside them."""
    if isinstance(address, IPv4Address):
        return address
    if address in _NAT64:
        return IPv4Address(address.packed[-4:])
    return address.ipv4_mapped or address.sixtofour or address


def _is_public(address: IPv4Address | IPv6Address) -> bool:
    if isinstance(address, IPv6Address):
        return address.is_global and address in _GLOBAL_UNICAST
    return address.is_global and not address.is_multicast and not any(address in each for each in _NOT_GLOBAL)
