"""Finding a date in a heading, and writing another date in the same way."""

import re
from collections.abc import Sequence
from datetime import date

# Not the `calendar` module's names, which follow the locale.
_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_MONTH = rf"(?:{'|'.join(f'{name}|{name[:3]}' for name in _MONTHS)}|Sept)\b\.?"
_WEEKDAY = rf"(?:(?:{'|'.join(f'{name}|{name[:3]}' for name in _WEEKDAYS)}),? )?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_YEAR = r"(?:19|20)\d\d"
DATE = re.compile(
    rf"(?<![A-Za-z\d.])(?:{_YEAR}(?P<mark>[-/])\d\d?(?P=mark)\d\d?"
    rf"|(?<=[ (]){_YEAR}[. ]\d\d[. ]\d\d(?=\)|$)"
    rf"|\d\d?(?P<other>[-/.])\d\d?(?P=other){_YEAR}"
    rf"|{_YEAR}[- ]{_MONTH}[- ]{_DAY}"
    rf"|{_WEEKDAY}{_DAY}(?:[- ]| of ){_MONTH},?[- ]{_YEAR}"
    rf"|{_WEEKDAY}{_MONTH} +(?:{_DAY},? )?{_YEAR})(?!\d)",
    re.IGNORECASE,
)
_FIELD = re.compile(r"\d+(?:st|nd|rd|th)?|[A-Za-z]{3,}")


def written_like(examples: Sequence[str], day: date) -> str:
    """Write `day` as the first example is written. The others settle what that leaves open."""
    model = examples[0]
    numbers = [re.findall(r"\d+", example) for example in examples]
    small = [each for found in numbers for each in found if len(each) <= 2]
    in_words = bool(re.search(_MONTH, model, re.IGNORECASE))
    padded = next((len(each) == 2 for each in small if int(each) < 10), not in_words)
    if in_words:
        values = [day.day]
    elif len(numbers[0][0]) == 4 or any(len(n) == 3 and int(n[1]) > 12 for n in numbers):
        values = [day.month, day.day]
    else:
        values = [day.day, day.month]

    def field(match: re.Match[str]) -> str:
        text = match[0]
        if text.isalpha():
            is_month = any(name.startswith(text.title()) for name in _MONTHS)
            names = _MONTHS if is_month else _WEEKDAYS
            name = names[day.month - 1 if is_month else day.weekday()]
            name = name[:3] if _is_short(examples, names) else name
            return name.upper() if text.isupper() else name.lower() if text.islower() else name
        if len(text) == 4 and text.isdigit():
            return str(day.year)
        value = values.pop(0)
        return f"{value:0{1 + padded}}" if text.isdigit() else f"{value}{_ordinal(value)}"

    return _FIELD.sub(field, model)


def _is_short(examples: Sequence[str], names: Sequence[str]) -> bool:
    for word in re.findall("[A-Za-z]{3,}", " ".join(examples)):
        if word.title() != "May" and any(name.startswith(word.title()) for name in names):
            return word.title() not in names
    return False


def _ordinal(day: int) -> str:
    return "th" if 11 <= day <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(day % 10, "th")
