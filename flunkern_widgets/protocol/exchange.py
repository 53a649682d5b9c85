"""The one way from a browser's message to a session, and back."""

import logging
from collections.abc import Mapping

from ..common.errors import Refusal
from .screens.frames import Frame, Reply
from .session import Intent, Session, notice


def exchange(session: Session, message: object) -> Reply:
    """Checks a message, applies it, and says what came of it. It never raises.

    A message is `hello` with a `snapshot`, a query, or else `more` or an intent with the `state` that it
    answers. Its `request` comes back in the reply.
    """
    said: Intent = message if isinstance(message, Mapping) else {}
    request = said.get("request")
    reply: Reply = {"request": request} if isinstance(request, int | float) else {}
    try:
        return reply | _apply(session, said)
    except ValueError as error:
        failed = session.explain(error)
    except Exception:
        # Without a reply, the browser would send the message again for ever.
        logging.getLogger(__name__).exception("Flunkern failed on a message of type %r", said.get("type"))
        failed = notice("notice.broken", {})
    # The browser words a damaged snapshot itself, as it has to set that aside.
    if said.get("type") != "hello":
        session.show(failed)
    return reply | {"failed": failed}


def _apply(session: Session, message: Intent) -> Reply:
    kind = message.get("type")
    if not isinstance(kind, str):
        raise Refusal("notice.malformed")
    if kind == "hello" and session.kept_in_browser:
        if (snapshot := message.get("snapshot")) is not None:
            session.restore(snapshot)
        return {}
    if kind in session.queries:
        return {"answer": session.answer(message)}
    if kind != "more" and kind not in session.intents:
        raise Refusal("notice.malformed")
    if type(state := message.get("state")) is not int or state != session.state:
        return {"stale": True}
    if kind != "more":
        session.act(message)
    elif session.busy:
        session.work()
    else:
        return {"stale": True}
    session.changed()
    return {}


def frame(session: Session, reply: Reply | None = None) -> Frame:
    """Apart from `exchange`, so that a host can save first, or send only the latest of many screens."""
    made: Frame = {"screen": session.screen(), "state": session.state, "busy": session.busy}
    if session.kept_in_browser:
        made["snapshot"] = session.snapshot()
    made.update(reply or {})  # type: ignore[typeddict-item]  # A frame is a reply.
    return made
