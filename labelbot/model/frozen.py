"""A base for frozen dataclasses that are quick to declare.

`@dataclass(frozen=True)` compiles six methods for each class. Every command pays for that at
start-up, for all of the config's sections, and then builds about one instance of each. A class that
is built by the thousand is quicker as a plain dataclass.
"""

from dataclasses import MISSING, Field, FrozenInstanceError, dataclass
from typing import Any, ClassVar, dataclass_transform


@dataclass_transform(frozen_default=True)
class Frozen:
    """Each subclass is a frozen dataclass, whose methods are these."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    def __init_subclass__(cls) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__  # Or one would be made from its signature.
        dataclass(cls, init=False, repr=False, eq=False)

    def __init__(self, *values: object, **named: object) -> None:
        fields = self.__dataclass_fields__
        given = dict(zip(fields, values, strict=False), **named)
        if len(given.keys() & fields.keys()) < len(values) + len(named):
            raise TypeError(f"{type(self).__name__} takes each of these once: {', '.join(fields)}")
        for name, field in fields.items():
            vars(self)[name] = given[name] if name in given else _default(field)
        self.__post_init__()

    def __post_init__(self) -> None:
        """Raise ValueError if the values do not go together."""

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(f"cannot assign to field {name!r}")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and _items(self) == _items(other)

    def __hash__(self) -> int:
        return hash(_items(self))

    def __repr__(self) -> str:
        values = ", ".join(f"{name}={value!r}" for name, value in _items(self))
        return f"{type(self).__name__}({values})"


def _default(field: Field[Any]) -> object:
    if field.default_factory is not MISSING:
        return field.default_factory()
    if field.default is MISSING:
        raise TypeError(f"`{field.name}` is required")
    return field.default


def _items(frozen: Frozen) -> tuple[tuple[str, object], ...]:
    return tuple([(name, getattr(frozen, name)) for name in frozen.__dataclass_fields__])
