"""The log's headlines. The turn report has the rest, since it can name species and biomes."""

from tangledbank.core.ruleset import Event, FinishAgreed
from tangledbank.drawing.lettering import counted
from tangledbank.drawing.presenter import Cast, Line, Tone, finish_line
from tangledbank.games.genetic.rules import events as e
from tangledbank.games.genetic.rules.body import Trait
from tangledbank.games.genetic.rules.changes import Increase
from tangledbank.games.genetic.rules.moves import Evolve
from tangledbank.games.genetic.table import glossary


def tell(event: Event, cast: Cast) -> Line | None:
    if isinstance(event, FinishAgreed):
        return finish_line("turn", event.round)
    match event:
        case e.TurnBegan(turn, round):
            return Line(f"Turn {turn} · Round {round}", tone=Tone.HEADING)
        case e.DisasterStruck(disaster):
            return Line(f"Disaster: {disaster}! {glossary.DISASTERS[disaster]}", tone=Tone.LOSS)
        case e.MapChanged(_, drift):
            changes = counted(len(drift.changes), "change")
            return Line(f"The plates moved, with {changes} to the map.", tone=Tone.NEWS)
        case e.ChangedHands(_, giver, taker, how):
            words = f"{cast.names[taker]} took over a species from {cast.names[giver]} ({how})."
            return Line(words, taker, Tone.NEWS)
        case e.GameEnded(ending):
            return Line(f"The game ended with {ending}.", tone=Tone.NEWS)
    seat = getattr(event, "seat", None)
    if isinstance(seat, int) and (told := _of_team(event, cast)):
        return Line(f"{cast.names[seat]} {told[0]}.", seat, told[1])
    return None


def _of_team(event: Event, cast: Cast) -> tuple[str, Tone] | None:
    match event:
        case e.Locked():
            return "is ready", Tone.PLAIN
        case e.Evolved(order=Evolve(change=Increase(Trait.INTELLIGENCE, twice))):
            return f"bred a cleverer animal: intelligence +{1 + twice}", Tone.PLAIN
        case e.Earned(_, populations, total=total):
            return f"earned {total:,} EP from {counted(len(populations), 'population')}", Tone.NEWS
        case e.KingdomLost(_, kingdom):
            return f"has lost its last {kingdom}", Tone.LOSS
        case e.Offered(to=to):
            return f"offers a species to {cast.names[to]}", Tone.NEWS
        case e.Joined(_, None):
            return "joins at the end of the round", Tone.NEWS
        case e.Joined(_, int(parent)):
            return f"has split off from {cast.names[parent]}", Tone.NEWS
        case e.MergeFailed():
            return "ordered a Merge that the other team did not, and paid nothing", Tone.LOSS
        case e.CallTied():
            return "called a disaster just as another team did, and keeps it for later", Tone.LOSS
        case e.CallTooLate():
            return "called a disaster after another team, and keeps it for later", Tone.LOSS
    return None
