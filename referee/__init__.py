"""A rules referee for 6 nimmt! These names are the public API; the modules are private."""

# They load at their first use, so that the command can take charge of Ctrl-C before anything slow.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from referee.api import (
        Advice,
        ArenaEntry,
        CheckedFile,
        Choice,
        Deal,
        Fault,
        JuniorRules,
        Marker,
        Match,
        Move,
        Play,
        Private,
        Public,
        Refusal,
        Report,
        Rules,
        Seat,
        Special,
        Specials,
        State,
        Turn,
        advise,
        arena,
        audit_game,
        bullheads,
        check_file,
        deal,
        deal_next,
        resolve_turn,
    )

__all__ = [
    "Advice",
    "ArenaEntry",
    "CheckedFile",
    "Choice",
    "Deal",
    "Fault",
    "JuniorRules",
    "Marker",
    "Match",
    "Move",
    "Play",
    "Private",
    "Public",
    "Refusal",
    "Report",
    "Rules",
    "Seat",
    "Special",
    "Specials",
    "State",
    "Turn",
    "advise",
    "arena",
    "audit_game",
    "bullheads",
    "check_file",
    "deal",
    "deal_next",
    "resolve_turn",
]

if not TYPE_CHECKING:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module 'referee' has no attribute {name!r}")
        from referee import api

        return globals().setdefault(name, getattr(api, name))

    def __dir__():
        return sorted({*globals(), *__all__})
