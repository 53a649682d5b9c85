"""Hand-ins as a browser writes them, and a markbook that has read some. The benchmarks use these too."""

import io
import json
import zipfile

from flunkern_widgets.course.lesson_file import packaged
from flunkern_widgets.course.lesson_steps import open_lesson
from flunkern_widgets.course.markbook.handins import too_large
from flunkern_widgets.course.markbook.session import MarksSession
from flunkern_widgets.protocol.exchange import exchange


def progress(number=3, seed=1, solve=99, **tries):
    """It has these `tries`, and the first so many other questions are solved at once."""
    lesson = open_lesson(packaged(number), seed)
    for step in lesson.steps.values():
        for name, attempt in step.quiz.attempts.items() if step.quiz else ():
            question = attempt.question
            right = (
                [f"{float(question.answer):.7g}"] if question.guess or (question.scored and solve > 0) else []
            )
            solve -= question.scored and name not in tries
            for text in tries.get(name, right):
                attempt.answer(text)
    lesson.unlock()
    return lesson.snapshot()


def hand_in(name, *lessons, version=2):
    data = json.dumps({"format": "flunkern-course", "version": version, "name": name, "lessons": lessons})
    page = (
        f"<!doctype html>\n<html><meta charset=utf-8><h1>Flunkern · {name}</h1>{'<p>Für Lösungen</p>' * 99}\n"
    )
    script = data.replace("<", "\\u003c")
    return f'{page}<script type="application/json" id="flunkern-course">{script}</script></html>\n'


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(content := io.BytesIO(), "w", method) as archive:
        for name, written in files.items():
            archive.writestr(name, written)
    return content.getvalue()


def tell(session, kind, /, **fields):
    reply = exchange(session, {"type": kind, "state": session.state, **fields})
    assert reply.get("failed", {}).get("key") != "notice.broken"
    while session.busy:
        exchange(session, {"type": "more", "state": session.state})
    return reply


def marked(files, session=None, piece=50_000):
    session, files = session or MarksSession(), {path: as_bytes(content) for path, content in files.items()}
    if "failed" not in tell(
        session, "offer", files=[[path, len(content)] for path, content in files.items()]
    ):
        stream = b"".join(content for path, content in files.items() if not too_large(path, len(content)))
        for at in range(0, len(stream), piece):
            assert tell(session, "bytes", at=at, file=stream[at : at + piece]) == {}
    return session
