"""The controls that lie one tap deeper. `Tab.tap` and `probes.do` take that tap on their way."""

_BEHIND = {
    "open:more": (
        *(
            "open:rules",
            "play-preset",
            "open:ladder",
            "go:questions",
            "open:your-record",
            "go:workshop",
        ),
        *("go:saved-games", "open:import", "open:settings", "open:confirm-leave:credits"),
    ),
    "open:menu": ("open:seats",),
    "open:share": ("open:embed", "open:challenge", "export"),
}


def door_to(action):
    for door, hidden in _BEHIND.items():
        if any(f"{action}:".startswith(f"{one}:") for one in hidden):
            return door
    return None
