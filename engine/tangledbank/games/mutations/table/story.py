"""Events in words."""

from tangledbank.core.ruleset import Event, FinishAgreed
from tangledbank.drawing.lettering import counted, listed
from tangledbank.drawing.presenter import Cast, Line, Tone, finish_line
from tangledbank.games.mutations.rules import events
from tangledbank.games.mutations.rules.events import Cause, Origin, Token
from tangledbank.games.mutations.rules.species import Who
from tangledbank.games.mutations.rules.traits import HARMFUL, Trait
from tangledbank.games.mutations.table import glossary

_ORIGINS = {
    Origin.ANNOUNCED: "{owner} starts a new species, {name}.",
    Origin.DIVERGENCE: "{owner}’s {name} diverges from {parent}.",
    Origin.HOMELESS: "No species can take it, so it becomes {name}.",
    Origin.SHED: "The shed card becomes {name}.",
    Origin.SIMPLIFICATION: "A card turns face down and becomes {name}.",
}
_MEALS = {
    Trait.SCAVENGER: "scavenges 1 food",
    Trait.BARK_BEETLE: "eats a shelter, as Bark Beetle makes it",
    Trait.OBLIGATE_CARNIVOROUS: "is fed by the kill",
}


def owned(who: Who, cast: Cast) -> str:
    return f"{cast.names[who.seat]}’s {cast.species(*who)}"


def words(event: Event, cast: Cast) -> str:
    line = tell(event, cast)
    return line.text if line else ""


def tell(event: Event, cast: Cast) -> Line | None:
    if isinstance(event, FinishAgreed):
        return finish_line("round", event.round)
    return _development(event, cast) or _feeding(event, cast) or _extinction(event, cast)


def _of(who: Who, cast: Cast, deed: str, tone: Tone = Tone.PLAIN) -> Line:
    return Line(f"{owned(who, cast)} {deed}.", who.seat, tone)


def _development(event: Event, cast: Cast) -> Line | None:
    match event:
        case events.RoundBegan(number, first, last):
            heading = f"Round {number}{', the last' * last}: {cast.names[first]} leads"
            return Line(heading, tone=Tone.HEADING)
        case events.Founded(who, origin, parent) if origin in _ORIGINS:
            text = _ORIGINS[origin].format(
                owner=cast.names[who.seat],
                name=cast.species(*who),
                parent=parent and cast.species(*parent),
            )
            return Line(text, who.seat)
        case events.Born(who, population, by):
            return _of(who, cast, f"grows to {population} animals" + (f", by {by}" if by else ""))
        case events.Paid(who):
            return _of(who, cast, "is an Extremophile: one more card is discarded")
        case events.Flipped():
            return _flip(event, cast)
        case events.Kept(who, trait):
            return _of(who, cast, f"keeps {trait}")
        case events.Removed(who, trait, simplified):
            return _of(who, cast, f"{'loses' if simplified else 'sheds'} {trait}")
        case events.Passed(seat, cards):
            deed = f"passes, keeping {counted(cards, 'card')}" if cards else "is out of cards"
            return Line(f"{cast.names[seat]} {deed}.", seat)
        case events.Renamed(was, who):
            return _of(was, cast, f"is now called {who.name}")
    return None


def _flip(flip: events.Flipped, cast: Cast) -> Line:
    face = "Anglerfish, which counts as Carnivorous" if flip.face is Trait.ANGLERFISH else flip.face
    text = f"{cast.names[flip.seat]} flips {face}"
    if flip.slides:
        past = [
            f"{cast.species(*each.who)} ({glossary.slide_reason(each)})" for each in flip.slides
        ]
        text += f". It slides past {listed(past)}"
    if flip.landed:
        text += f"{',' * (flip.face is Trait.ANGLERFISH)} onto {cast.species(*flip.landed)}"
    return Line(f"{text}.", flip.seat, Tone.LOSS if flip.face in HARMFUL else Tone.PLAIN)


def _feeding(event: Event, cast: Cast) -> Line | None:
    match event:
        case events.ClimateRolled((food, parasites, shelters)):
            brought = [
                f"{food.total} food",
                counted(shelters.total, "shelter"),
                counted(parasites.total, "parasite"),
            ]
            text = f"The dice bring {listed(brought)}."
            text += f" Aedificators made {food.change} of the food." * bool(food.change)
            text += " The box has no more parasites." * bool(parasites.change)
            return Line(text, tone=Tone.NEWS)
        case events.Placed(seat, Token.PARASITE, who):
            return Line(f"{cast.names[seat]} puts a parasite on {owned(who, cast)}.", seat)
        case events.Placed(_, token, who):
            return _of(who, cast, f"takes {token}")
        case events.Ate(who, _, amount, by):
            return _of(who, cast, _MEALS.get(by, f"gets {amount} food from the kill"))
        case events.Grazed(seat, amount):
            return Line(f"{cast.names[seat]}’s grazers destroy {amount} food.", seat)
        case events.Attacked(hunter, prey, instinct):
            deed = f"attacks {owned(prey, cast)}{', by Instinct' * instinct}"
            return _of(hunter, cast, deed, Tone.NEWS)
        case events.Ignored(hunter, _, traits):
            return _of(hunter, cast, f"ignores {listed(traits)}")
        case events.Ran(who, roll, escaped):
            return _of(
                who, cast, f"runs, rolls {roll} and {'escapes' if escaped else 'is too slow'}"
            )
        case events.Redirected(mimic, prey):
            return _of(mimic, cast, f"uses Mimicry: the attack turns on {cast.species(*prey)}")
        case events.Ambushed(fish, attacker, strikes):
            deed = f"{'strikes at' if strikes else 'cannot reach'} {owned(attacker, cast)}"
            return _of(fish, cast, f"is an Anglerfish! It stops the attack and {deed}", Tone.NEWS)
    return None


def _extinction(event: Event, cast: Cast) -> Line | None:
    match event:
        case events.FeedingEnded():
            return Line("Feeding is over. Extinction follows.", tone=Tone.NEWS)
        case events.Died(who, cause, count, population, _, by):
            killer = cast.species(*by) if by and cause is Cause.ATTACK else cause
            deed = f"loses {counted(count, 'animal')} to {killer}"
            return _of(who, cast, deed + " and is extinct" * (not population), Tone.LOSS)
        case events.Dealt(seat, count, owed, restart) if count:
            text = f"{cast.names[seat]} {'starts afresh with' if restart else 'is dealt'} "
            short = f" of the {owed} owed" * (count < owed)
            return Line(f"{text}{counted(count, 'card')}{short}.", seat)
        case events.RolledOff(rolls):
            thrown = listed([f"{cast.names[seat]} rolls {roll}" for seat, roll in rolls])
            return Line(f"Dice settle the tie: {thrown}.", tone=Tone.NEWS)
    return None
