// A student's page. It has no kernel: the components that widgets use run on a WebSocket.
import { Identity } from "../live/phone/identity.js";
import { outbox, Student } from "../live/phone/student.js";
import { wireHeader } from "../page/header.js";
import { Client } from "../transport/client.js";
import { overSocket } from "../transport/socket.js";
import { Awake } from "../ui/awake.js";
import { mount } from "../ui/host.js";
import { pageCatalogue } from "../ui/texts.js";

wireHeader();
new Awake();

const identity = new Identity();
identity.save({ code: document.documentElement.dataset.fkCode || identity.code });
const client = new Client(overSocket("join/socket"), { memory: identity, outbox });
const el = /** @type {HTMLElement} */ (document.getElementById("fk-cells"));
mount((host) => new Student(host, identity), el, { client, catalogue: pageCatalogue() });
