"""The named rule sets, each as its changes from classic."""

from zilch.core.rules import Preset

PRESETS = {
    "classic": Preset(title="Classic", blurb="Six dice, and the nerve to roll again.", changes={}),
}
