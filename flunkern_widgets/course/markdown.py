"""A notebook's markdown as HTML. Formulas become MathML, so a page needs no script to typeset them."""

from functools import cache, lru_cache

import mistune
from latex2mathml.converter import convert

from ..common.texts import Words


def _formula(_renderer: object, latex: str) -> str:
    return f'<div class="fk-formula">{convert(latex, display="block")}</div>'


@cache
def _markdown() -> mistune.Markdown:
    markdown = mistune.create_markdown(escape=True, plugins=["math"])
    assert markdown.renderer
    markdown.renderer.register("block_math", _formula)
    markdown.renderer.register("inline_math", lambda _, latex: convert(latex))
    return markdown


@lru_cache(maxsize=1024)
def as_html(source: str) -> str:
    return str(_markdown()(source))


def words_as_html(prose: Words) -> Words:
    return Words({lang: as_html(text) for lang, text in prose.items()})
