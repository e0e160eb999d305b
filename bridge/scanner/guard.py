"""Opens a scan's connections. The address that is judged is the one dialled, so DNS rebinding has no gap."""

import asyncio
from dataclasses import dataclass
from ipaddress import ip_network

from bridge.config import Networks
from bridge.outbound import addresses, urls

PORTS = (80, *addresses.PORTS)
CONNECT_SECONDS = 12.0

Connection = tuple[asyncio.StreamReader, asyncio.StreamWriter]


class NotConnected(Exception):
    """Its text says why."""


class OutOfReach(NotConnected):
    """No connection was tried."""


@dataclass(frozen=True)
class Guard:
    """Permits public addresses on the web's ports, and the `allowed` networks on any port."""

    allowed: Networks = ()

    async def dial(self, host: str, port: int) -> Connection:
        try:
            found = await asyncio.to_thread(urls.resolve, host, port)
        except (OSError, UnicodeError):
            raise OutOfReach(f"The host name {host} could not be resolved.") from None
        if not (candidates := addresses.permitted(found, port, self.allowed, PORTS)[:4]):
            raise OutOfReach(f"{host}:{port} is an internal address or not a web port, so it was not called.")
        for address in candidates:
            try:
                # Each address gets a share of the time, so that a dead first one cannot use it all.
                async with asyncio.timeout(CONNECT_SECONDS / len(candidates)):
                    return await asyncio.open_connection(address, port)
            except ConnectionRefusedError:
                cause = f"{host}:{port} refused the connection."
            except OSError:
                cause = f"{host}:{port} could not be reached."
        raise NotConnected(cause)


# For the command, whose user may scan whatever their own machine reaches.
ANYWHERE = Guard((ip_network("0.0.0.0/0"), ip_network("::/0")))
