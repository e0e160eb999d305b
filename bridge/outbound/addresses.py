"""Which IP addresses may be dialled. Pure: nothing here opens a socket."""

from collections.abc import Iterable
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from bridge.config import Networks

PORTS = (443, 8443)

# Our own lists, because `is_global` differs between Python versions and admits multicast and tunnels.
_INTERNAL = tuple(
    ip_network(network)
    for network in (
        "0.0.0.0/8",  # this network
        "10.0.0.0/8",
        "100.64.0.0/10",  # carrier-grade NAT
        "127.0.0.0/8",
        "168.63.129.16/32",  # Azure's host agent
        "169.254.0.0/16",  # link-local, and most clouds' metadata
        "172.16.0.0/12",
        "192.0.0.0/24",  # protocol assignments
        "192.0.2.0/24",  # documentation
        "192.88.99.0/24",  # 6to4 relays
        "192.168.0.0/16",
        "198.18.0.0/15",  # benchmarking
        "198.51.100.0/24",  # documentation
        "203.0.113.0/24",  # documentation
        "224.0.0.0/3",  # multicast, reserved, broadcast
        "2001::/23",  # protocol assignments, among them Teredo
        "2001:db8::/32",  # documentation
        "2002::/16",  # 6to4
        "3fff::/20",  # documentation
    )
)
_GLOBAL_UNICAST = ip_network("2000::/3")


def is_public(address: IPv4Address | IPv6Address) -> bool:
    if address.version == 6 and address not in _GLOBAL_UNICAST:
        return False
    return not any(address in network for network in _INTERNAL)


def permitted(addresses: Iterable[str], port: int, allowed: Networks, ports: tuple[int, ...] = PORTS) -> list[str]:
    """Those of a host's addresses that may be dialled on this port, in their order."""
    return [
        address
        for address in addresses
        if any(ip_address(address) in network for network in allowed)
        or (port in ports and is_public(ip_address(address)))
    ]
