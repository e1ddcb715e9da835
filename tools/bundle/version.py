"""The name and version that Explorer and Finder show for the executable."""

from game import __version__
from game.i18n import LANGUAGES
from tools.run import OLDEST_MACOS

NAME = "Zahlenstein"
_COPYRIGHT = "MIT licence; see LICENCES.txt"
_US_ENGLISH, _UNICODE = 0x0409, 1200

MACOS_INFO = {
    "CFBundleDisplayName": NAME,
    "CFBundleLocalizations": list(LANGUAGES),
    "LSApplicationCategoryType": "public.app-category.educational-games",
    "LSMinimumSystemVersion": OLDEST_MACOS,
    "NSHighResolutionCapable": True,
    "NSHumanReadableCopyright": _COPYRIGHT,
}


def windows_resource() -> str:
    """In the text form that PyInstaller reads."""
    numbers = (*(int(part) for part in __version__.split(".")[:3]), 0)
    strings = {
        "FileDescription": NAME,
        "FileVersion": __version__,
        "LegalCopyright": _COPYRIGHT,
        "OriginalFilename": "zahlenstein.exe",
        "ProductName": NAME,
        "ProductVersion": __version__,
    }
    table = ", ".join(f"StringStruct({key!r}, {value!r})" for key, value in strings.items())
    return f"""VSVersionInfo(
    ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}),
    kids=[
        StringFileInfo([StringTable("{_US_ENGLISH:04X}{_UNICODE:04X}", [{table}])]),
        VarFileInfo([VarStruct("Translation", [{_US_ENGLISH}, {_UNICODE}])]),
    ],
)"""
