"""Phones and a teacher as real WebSocket clients. The benchmark uses these too."""

import asyncio
import json
import secrets

from websockets.asyncio.client import connect


class Client:
    def __init__(self, app, path="join/socket", token=None, **options):
        self.url = app.url.replace("http", "ws") + path
        self.options, self.token = options, token or secrets.token_hex(16)
        self.frames, self.screen, self.state, self._requests = [], None, None, 0

    async def open(self):
        self.socket = await connect(self.url, proxy=None, ping_interval=None, **self.options)
        return self

    async def read(self):
        self.frames.append(await self.socket.recv())
        frame = json.loads(self.frames[-1])
        self.screen, self.state = frame["screen"], frame["state"]
        return frame

    async def ask(self, kind, /, **intent):
        self._requests += 1
        message = {"type": kind, "request": self._requests, "state": self.state, **intent}
        await self.socket.send(json.dumps(message))
        while (frame := await self.read()).get("request") != self._requests:
            pass
        return frame

    async def until(self, condition):
        while not (self.screen and condition(self.screen)):
            await self.read()

    @property
    def activity(self):
        return self.screen["activity"]

    async def act(self, **intent):
        return await self.ask("act", **intent)

    async def hello(self, code):
        return await self.ask("hello", snapshot={"code": code, "token": self.token})

    async def join(self, code, name=None):
        await self.open()
        await self.hello(code)
        if name:
            await self.ask("join", name=name)
        return self


async def teaching(app, code=None):
    teacher = await Client(
        app, "teach/socket", additional_headers={"Cookie": f"flunkern-key={app.key}"}
    ).open()
    await teacher.ask("hello", snapshot={"code": code})
    if not code:
        await teacher.ask("create")
    return teacher


async def seated(app, students, **settings):
    """A class whose tables have just been dealt."""
    teacher = await teaching(app)
    phones = [await Client(app).join(teacher.screen["room"]["code"], f"Kid {n}") for n in range(students)]
    await teacher.ask("start", **{"kind": "tables", "after": 0, "speed": "fast"} | settings)
    await asyncio.gather(*(phone.until(lambda screen: screen["activity"]) for phone in phones))
    return teacher, phones
