"""A rules referee for 6 nimmt! These names are the public API; the modules are private."""

# They load at their first use, so that the command can take charge of Ctrl-C before anything slow.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from referee.api import deal, deal_next, resolve_turn
    from referee.engine.deal import Deal
    from referee.engine.faults import Fault, Refusal
    from referee.engine.state import Choice, Marker, Play, Rules, State
    from referee.words.turn import Turn

__all__ = [
    "Choice",
    "Deal",
    "Fault",
    "Marker",
    "Play",
    "Refusal",
    "Rules",
    "State",
    "Turn",
    "deal",
    "deal_next",
    "resolve_turn",
]

if not TYPE_CHECKING:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module 'referee' has no attribute {name!r}")
        from referee import api
        from referee.engine import faults, state

        home = next(module for module in (api, faults, state) if hasattr(module, name))
        return globals().setdefault(name, getattr(home, name))

    def __dir__():
        return sorted({*globals(), *__all__})
