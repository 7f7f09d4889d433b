"""This machine's addresses, read from its interfaces. No packet is sent."""

from ipaddress import IPv4Address, ip_address

import ifaddr

from game.words import tr

LOOPBACK = "127.0.0.1"
# Containers, virtual machines and tunnels, which a phone in the room cannot reach.
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtual", "tun", "hyper-v")


def own_addresses() -> list[str]:
    """The likeliest for guests in the room come first, and loopback last."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.lower() for word in VIRTUAL)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not (address.is_loopback or address.is_link_local or address.is_unspecified):
                found.append((address.is_global, virtual, not address.is_private, address))
    found.sort(key=lambda ranked: ranked[:3])
    return list(dict.fromkeys([*(str(address) for *_, address in found), LOOPBACK]))


def shown_for(bind: str) -> str:
    """How a link names the address that the server listens on."""
    if bind in ("0.0.0.0", "::"):
        return own_addresses()[0] if bind == "0.0.0.0" else "[::1]"
    return f"[{bind}]" if ":" in bind else bind


def who_can_reach(bind: str) -> str:
    try:
        address = ip_address(LOOPBACK if bind == "localhost" else bind)
    except ValueError:
        address = ip_address("0.0.0.0")
    if address.is_loopback:
        return tr("Only this computer can reach the match.")
    if address.is_global or address.is_unspecified:
        return tr(
            "Anyone who has the link and can reach this computer can join. It is unencrypted."
        )
    return tr("Anyone on your network who has the link can join. It is unencrypted.")
