"""A SCORM 1.2 package is the part of the site that its manifest lists. A guide's page zips the same."""

from collections.abc import Iterable, Mapping
from xml.etree import ElementTree

from ..common.texts import languages, text
from ..course.lesson_file import NUMBERS, packaged
from ..course.lesson_prose import prose_of
from ..pages.render import fill
from .archive import zipped

_ASSETS = (
    "page.css", "lessons.css", "lesson.js", "worker.js", "standard.bin", "sessions.bin", "licences.txt",
)  # fmt: skip


def _manifest_name(number: int, lang: str) -> str:
    return f"lessons/{number}/scorm-{lang}.xml"


def manifests(assets: str, runtime: Iterable[str]) -> dict[str, bytes]:
    shared = [*(assets + name for name in _ASSETS), *runtime]
    return {
        _manifest_name(number, lang): fill(
            "imsmanifest.xml",
            number=number,
            lang=lang,
            title=f"{text('course.lesson', lang, n=number)}: {prose_of(packaged(number)).title[lang]}",
            files=shared,
        ).encode()
        for number in NUMBERS
        for lang in languages()
    }


def package(site: Mapping[str, bytes], number: int, lang: str) -> bytes:
    manifest = site[_manifest_name(number, lang)]
    names = [file.attrib["href"] for file in ElementTree.fromstring(manifest).iterfind(".//{*}file")]
    return zipped({"imsmanifest.xml": manifest} | {name: site[name] for name in names})
