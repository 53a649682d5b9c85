// A student's page. It has no kernel: the components that widgets use run on a WebSocket.

import { Identity } from "../live/phone/identity.js";
import { Student } from "../live/phone/student.js";
import { followLanguage, followTheme } from "../page/preferences.js";
import { Link } from "../transport/socket.js";
import { Awake } from "../ui/awake.js";
import { mount } from "../ui/host.js";

followLanguage();
followTheme();
new Awake();

const identity = new Identity();
identity.keep(document.documentElement.dataset.fkCode || identity.code);
const link = new Link({
  path: "join/socket",
  hello: () => (identity.code ? { type: "hello", code: identity.code, token: identity.token } : null),
  resends: true,
  get: (name) => (name === "_texts" ? document.getElementById("fk-texts")?.textContent : null),
});
const el = /** @type {HTMLElement} */ (document.getElementById("fk-cells"));
mount((host) => new Student(host, link, identity), link, el);
