"""Reads and cuts the links between 64-bit Linux libraries. No code in them is moved or changed."""

import struct
from collections.abc import Callable, Iterator
from typing import NamedTuple

_DYNAMIC, _SYMBOLS, _VERSIONS_NEEDED, _SYMBOL_VERSIONS = 6, 11, 0x6FFFFFFE, 0x6FFFFFFF
_NEEDED, _COUNT_OF_VERSIONS_NEEDED = 1, 0x6FFFFFFF
_WEAK, _ANY_VERSION, _LOAD = 2, 1, 1
_LINK, _SYMBOL, _NEED = struct.Struct("<qQ"), struct.Struct("<LBxH16x"), struct.Struct("<HHLLL")


class _Section(NamedTuple):
    kind: int
    start: int
    size: int
    strings: int


class Elf:
    def __init__(self, content: bytes) -> None:
        self.content = bytearray(content)
        start, size, count = struct.unpack_from("<40xQ10xHH", content)
        self._headers = [start + index * size for index in range(count)]
        self._sections = [_Section(*struct.unpack_from("<4xL16xQQL", content, at)) for at in self._headers]

    @property
    def is_loadable(self) -> bool:
        """Whether every segment lies in the file as it will lie in its pages of memory."""
        start, size, count = struct.unpack_from("<32xQ14xHH", self.content)
        segments = (struct.unpack_from("<L4xQQ24xQ", self.content, start + at * size) for at in range(count))
        return all((address - at) % page == 0 for kind, at, address, page in segments if kind == _LOAD)

    @property
    def needed(self) -> list[str]:
        return [self._text(_DYNAMIC, value) for tag, value in self._links() if tag == _NEEDED]

    @property
    def exported(self) -> set[str]:
        return {name for _, name, is_defined in self._symbols() if is_defined}

    def do_without(self, is_left_out: Callable[[str], bool], their_symbols: set[str]) -> None:
        """It then loads without those libraries, and their functions are null pointers."""
        symbols, versions = self._section(_SYMBOLS), self._section(_SYMBOL_VERSIONS)
        for index, name, is_defined in self._symbols():
            if name and not is_defined and name in their_symbols:
                binding = symbols.start + index * _SYMBOL.size + 4
                self.content[binding] = _WEAK << 4 | self.content[binding] & 0xF
                struct.pack_into("<H", self.content, versions.start + 2 * index, _ANY_VERSION)
        versioned = self._drop_versions(is_left_out)
        links = b"".join(
            _LINK.pack(tag, versioned if tag == _COUNT_OF_VERSIONS_NEEDED else value)
            for tag, value in self._links()
            if not (tag == _NEEDED and is_left_out(self._text(_DYNAMIC, value)))
        )
        self._rewrite(_DYNAMIC, links)

    def _drop_versions(self, is_left_out: Callable[[str], bool]) -> int:
        """Gives the number of libraries of which versions are still demanded."""
        section = self._section(_VERSIONS_NEEDED)
        at, step, kept = section.start, 1, []
        while step:
            form, count, file, first, step = _NEED.unpack_from(self.content, at)
            if not is_left_out(self._text(_VERSIONS_NEEDED, file)):
                kept.append((form, count, file, self.content[at + first : at + first + count * _NEED.size]))
            at += step
        chain = b"".join(
            _NEED.pack(form, count, file, _NEED.size, (_NEED.size + len(versions)) * (number < len(kept)))
            + versions
            for number, (form, count, file, versions) in enumerate(kept, 1)
        )
        self._rewrite(_VERSIONS_NEEDED, chain)
        struct.pack_into("<L", self.content, self._headers[self._sections.index(section)] + 44, len(kept))
        return len(kept)

    def _section(self, kind: int) -> _Section:
        return next(section for section in self._sections if section.kind == kind)

    def _read(self, kind: int) -> bytearray:
        section = self._section(kind)
        return self.content[section.start : section.start + section.size]

    def _rewrite(self, kind: int, content: bytes) -> None:
        section = self._section(kind)
        self.content[section.start : section.start + section.size] = content.ljust(section.size, b"\0")

    def _text(self, kind: int, offset: int) -> str:
        start = self._sections[self._section(kind).strings].start + offset
        return self.content[start : self.content.index(0, start)].decode()

    def _links(self) -> list[tuple[int, int]]:
        return list(_LINK.iter_unpack(self._read(_DYNAMIC)))

    def _symbols(self) -> Iterator[tuple[int, str, bool]]:
        for index, (name, _, home) in enumerate(_SYMBOL.iter_unpack(self._read(_SYMBOLS))):
            yield index, self._text(_SYMBOLS, name), home != 0
