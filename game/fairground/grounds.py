"""One child's fairground, as it is stored.

Every number in it only ever rises. Two copies are thus joined by taking every key and the higher number,
in any order and any number of times.
"""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from .prizes import PRICE_OF_ALL, PRIZE_BY_ID, PRIZES, Prize

Count = Annotated[int, Meta(ge=0)]

_PURSES_KEPT_APART = 300
_WON, _ADMIRED = 1, 2
_NO_WISH = ""
_HANDED_OVER = "handed-over"


class Grounds(Struct, frozen=True):
    """`earned` holds a purse of tickets for each run of the game, and `paid` what each owned prize cost.

    `forgiven` covers tickets that were spent twice, on two computers. The highest of the `wishes` holds.
    `awards` tells won trophies from those already admired. `moves` is read by `plots`.
    """

    earned: dict[str, Count] = {}
    paid: dict[str, Count] = {}
    forgiven: Count = 0
    wishes: dict[str, Count] = {}
    awards: dict[str, Count] = {}
    moves: dict[str, Count] = {}

    @property
    def tickets(self) -> int:
        return max(0, self._balance)

    @property
    def _balance(self) -> int:
        return sum(self.earned.values()) + self.forgiven - sum(self.paid.values())

    @property
    def owned(self) -> list[Prize]:
        return [prize for prize in PRIZES if self.owns(prize)]

    @property
    def wish(self) -> Prize | None:
        latest = max(self.wishes, key=lambda name: (self.wishes[name], name), default=_NO_WISH)
        return next((prize for prize in PRIZES if prize.id == latest and not self.owns(prize)), None)

    @property
    def next_prize(self) -> Prize | None:
        """The one wished for, or else the cheapest that is missing. None once all are owned."""
        return self.wish or next((prize for prize in PRIZES if not self.owns(prize)), None)

    @property
    def trophies(self) -> frozenset[str]:
        return frozenset(trophy for trophy, state in self.awards.items() if state >= _WON)

    @property
    def new_trophies(self) -> frozenset[str]:
        return frozenset(trophy for trophy, state in self.awards.items() if state == _WON)

    @property
    def has_bought(self) -> bool:
        return any(self.paid.get(prize.id) for prize in PRIZES)

    @property
    def first_prize_waits(self) -> bool:
        """The next prize can be had, by somebody who has never bought one."""
        return self.next_prize is not None and self.can_buy(self.next_prize) and not self.has_bought

    def may_wear(self, item: str) -> bool:
        """An animal or a hat that is no prize is everybody's."""
        return item in self.paid or item not in PRIZE_BY_ID

    def owns(self, prize: Prize) -> bool:
        return prize.id in self.paid

    def can_buy(self, prize: Prize) -> bool:
        return not self.owns(prize) and self.tickets >= prize.price

    def with_tickets(self, tickets: int, purse: str) -> "Grounds":
        """Nobody else may add to this `purse`. New tickets never go to pay off a debt."""
        if tickets < 0:
            raise ValueError(f"cannot earn {tickets} tickets")
        if tickets == 0:
            return self
        if purse not in self.earned and self._has_purses_enough:
            purse = min(self.earned)
        earned = self.earned | {purse: self.earned.get(purse, 0) + tickets}
        return replace(self, earned=earned, forgiven=self.forgiven + max(0, -self._balance))

    @property
    def _has_purses_enough(self) -> bool:
        """A shared purse can lose tickets in a merge, so it waits until they would buy everything anyway."""
        return len(self.earned) >= _PURSES_KEPT_APART and sum(self.earned.values()) >= PRICE_OF_ALL

    def with_bought(self, prize: Prize) -> "Grounds":
        """Unchanged if the prize is owned already, or too dear."""
        return replace(self, paid=self.paid | {prize.id: prize.price}) if self.can_buy(prize) else self

    def without_tickets(self) -> "Grounds":
        """They were handed over to somebody else."""
        if not self.tickets:
            return self
        return replace(self, paid=self.paid | {_HANDED_OVER: self.paid.get(_HANDED_OVER, 0) + self.tickets})

    def with_gifts(self, prize_ids: Iterable[str]) -> "Grounds":
        return replace(self, paid=dict.fromkeys(prize_ids, 0) | self.paid)

    def with_wish(self, prize: Prize | None) -> "Grounds":
        latest = max(self.wishes.values(), default=0) + 1
        return replace(self, wishes=self.wishes | {prize.id if prize else _NO_WISH: latest})

    def with_trophy(self, trophy: str) -> "Grounds":
        return self if trophy in self.trophies else replace(self, awards=self.awards | {trophy: _WON})

    def with_admired(self, trophies: Iterable[str]) -> "Grounds":
        return replace(self, awards=self.awards | dict.fromkeys(self.new_trophies & {*trophies}, _ADMIRED))
